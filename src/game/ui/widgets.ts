// The small pieces that the screens are made of.

import { h, type ComponentChildren } from 'preact';
import { ICONS } from './symbols.ts';
import type { Ui } from './ui.ts';

export type View = ComponentChildren;

export interface UiProps {
  ui: Ui;
}

export const TOOLS = {
  pause: 'Pause',
  map: 'Map',
  rain: 'Rain',
  sun: 'Sun study',
  restart: 'Restart',
  screenshot: 'Screenshot',
  mute: 'Mute',
} as const;

export type Tool = keyof typeof TOOLS;

/** A line drawing on a 24-unit square, in the colour of the text around it. */
export const icon = (d: string, attributes?: object): View =>
  h('svg', { viewBox: '0 0 24 24', 'aria-hidden': true, ...attributes }, h('path', { d }));

export const button = (label: View, act: () => unknown, attributes?: object): View =>
  h('button', { onClick: () => act(), ...attributes }, label);

/** The button that Enter presses while no other has the focus. */
export const primaryButton = (label: string, act: () => unknown): View =>
  button(label, act, { class: 'primary' });

export const closeButton = (label: string, act: () => void): View =>
  button(icon(ICONS.close), act, { class: 'tool', 'aria-label': label });

export function toolButton(ui: Ui, name: Tool): View {
  const muted = name === 'mute' ? ui.game.settings.muted : undefined;
  return button(icon(ICONS[muted ? 'muted' : name]), () => ui.controls.command(name), {
    class: `tool ${name}`,
    'aria-label': TOOLS[name],
    'aria-pressed': muted,
    title: TOOLS[name],
    // The focus stays where it was, so that Space goes on jumping.
    onMouseDown: (event: Event) => event.preventDefault(),
  });
}

/** A row of lesser buttons and links. */
export const links = (...children: View[]): View => h('div', { class: 'links' }, ...children);

/** A dialog with another label is another element, which takes the focus and so is read out. */
export const dialog = (kind: string, label: string, ...children: View[]): View =>
  h('section', { key: label, class: kind, role: 'dialog', 'aria-label': label, tabindex: -1 }, ...children);

export const panel = (ui: Ui, title: string, ...children: View[]): View =>
  dialog(
    'panel',
    title,
    h(
      'header',
      null,
      h('h2', null, title),
      closeButton('Close', () => ui.back()),
    ),
    h('div', { class: 'body', tabindex: 0, role: 'document', 'aria-label': title }, ...children),
  );

export const problem = (text: string): View => h('p', { class: 'problem', role: 'alert' }, text);

export const notices = (ui: Ui): View =>
  h(
    'div',
    { class: 'notices', role: 'status' },
    [ui.game.outage, ...ui.notices.keys()].map((text) => text && h('p', { key: text }, text)),
  );
