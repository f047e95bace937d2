// The game's buttons: those with words, and the round ones with a drawing.

import { h, icon, type Child } from '../../platform/dom.ts';
import type { Command } from '../input/bindings.ts';
import { ICONS } from './symbols.ts';

export const TOOLS = {
  pause: 'Pause',
  map: 'Map',
  rain: 'Rain',
  sun: 'Sun study',
  restart: 'Restart',
  screenshot: 'Screenshot',
  mute: 'Mute',
} as const;

export const button = (label: Child, click: () => unknown, kind?: string): HTMLButtonElement =>
  h('button', { class: kind, click }, label);

/** A row of lesser buttons and links. */
export const links = (...children: Child[]): HTMLElement => h('div', { class: 'links' }, ...children);

export const closeButton = (label: string, click: () => void): HTMLButtonElement =>
  h('button', { class: 'tool', 'aria-label': label, click }, icon(ICONS.close));

export function toolButton(name: keyof typeof TOOLS, command: (command: Command) => void): HTMLButtonElement {
  const label = TOOLS[name];
  return h(
    'button',
    {
      class: `tool ${name}`,
      'aria-label': label,
      title: label,
      // The focus stays where it was, so that Space goes on jumping.
      mousedown: (event: Event) => event.preventDefault(),
      click: () => command(name),
    },
    icon(ICONS[name]),
  );
}

/** Sets every mute button inside `root`. */
export function showMuted(root: Element, muted: boolean): void {
  for (const button of root.querySelectorAll('.mute')) {
    button.setAttribute('aria-pressed', `${muted}`);
    button.querySelector('path')!.setAttribute('d', muted ? ICONS.muted : ICONS.mute);
  }
}
