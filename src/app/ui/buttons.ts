// The game's buttons: those with words, and the round ones with a drawing.

import { h, icon, type Child } from '../dom.ts';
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

/** CSS pixels that a finger may slide off a button and still press it. */
const SLIP = 16;

export const button = (label: Child, click: () => unknown, kind?: string): HTMLButtonElement =>
  h('button', { class: kind, click }, label);

/** A row of lesser buttons and links. */
export const links = (...children: Child[]): HTMLElement => h('div', { class: 'links' }, ...children);

export const closeButton = (label: string, click: () => void): HTMLButtonElement =>
  h('button', { class: 'tool', 'aria-label': label, click }, icon(ICONS.close));

export function toolButton(name: keyof typeof TOOLS, command: (command: Command) => void): HTMLButtonElement {
  const label = TOOLS[name];
  const act = () => command(name);
  return h(
    'button',
    {
      class: `tool ${name}`,
      'aria-label': label,
      title: label,
      // A click needs a lone finger, and in play two others are usually down.
      touchend(event: TouchEvent) {
        const { left, top, right, bottom } = (event.currentTarget as Element).getBoundingClientRect();
        const onIt = ({ clientX: x, clientY: y }: Touch) =>
          x > left - SLIP && x < right + SLIP && y > top - SLIP && y < bottom + SLIP;
        if (event.cancelable) event.preventDefault();
        if ([...event.changedTouches].some(onIt)) act();
      },
      // The focus stays where it was, so that Space goes on jumping.
      mousedown: (event: Event) => event.preventDefault(),
      click: act,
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
