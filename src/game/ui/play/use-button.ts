// The prompt for Use: an arrow for each way that the thing in reach can go, with the one that it would go lit, and the
// key. Each arrow is also a button for its own way. A click is Use too, while the mouse looks.

import { h } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listen } from '../../../platform/dom.ts';
import { onLeaving } from '../../../platform/input/device.ts';
import { keyLabel } from '../../input/bindings.ts';
import type { Way } from '../../rules/mechanisms/state.ts';
import { nextStop } from '../../rules/mechanisms/use.ts';
import type { Run } from '../../rules/run.ts';
import { ICONS } from '../symbols.ts';
import type { Ui } from '../ui.ts';
import { icon, type UiProps, type View } from '../widgets.ts';
import { useRunValue } from './hooks.ts';

const CLOCKWISE = 'M20.2 7.3A9.5 9.5 0 1 0 21.4 13.5M20.7 2.8v4.8h-4.8';
const THINGS = {
  heliostat: 'M9.5 7.5h5v7h-5zm2.5 7V17m-2 0h4',
  gnomon: 'M7.5 15h9M9.5 15a2.5 2.5 0 0 1 5 0M12 8.5V10m-4 .5 1 1m7-1-1 1',
};
const LABELS = {
  heliostat: ['Turn the mirror anticlockwise', 'Turn the mirror clockwise'],
  gnomon: ['Wind the hour back', 'Wind the hour forward'],
};
const WAYS = [-1, 1] as const;
const COACHING = 'Look left or right of it to choose the way';
const PAD_BUTTONS = { use: 'RT', hint: 'LT' };

/** `free` is whether it can go anticlockwise, and clockwise. */
type Prompt = { kind: keyof typeof THINGS; way: Way; free: boolean[] } | 'finish' | null;

function promptOf({ world, state, watching }: Run): Prompt {
  if (watching || state.won) return null;
  if (state.innerRadius !== null) return 'finish';
  const reach = state.mechanisms?.reach;
  return reach
    ? { ...reach, free: WAYS.map((way) => nextStop(world.level, state, { ...reach, way }) !== null) }
    : null;
}

/** The key or the pad's button for an action, on the device in use. */
export function keyCap({ controls, game }: Ui, action: keyof typeof PAD_BUTTONS): View {
  const [key] = game.settings.keys[action];
  if (controls.device === 'gamepad') return h('kbd', null, PAD_BUTTONS[action]);
  return controls.device === 'keyboard' && key && h('kbd', null, keyLabel(key));
}

export function UseButton({ ui }: UiProps): View {
  const { controls, game } = ui;
  const prompt = useRunValue(game, promptOf);
  const [held] = useState(() => controls.hold());

  // The line of coaching goes once both ways have been used.
  const [waysTried] = useState(() => new Set<number>());

  function press(way: Way | 0): void {
    controls.way = way;
    held.set('use', 1);
    controls.press('use');
  }

  useEffect(() => {
    const { signal } = game;
    const release = (): void => held.clear();
    // Not pointerdown, which a second button of a mouse does not send.
    listen(ui.viewport.stage, 'mousedown', signal, ({ button }: MouseEvent) => {
      if (controls.mouse.locked && button === 0) press(0);
    });
    listen(window, 'mouseup', signal, release);
    onLeaving(signal, release);
    game.events.on('step', ({ watching, state: { mechanisms } }) => {
      if (!watching && mechanisms?.reach && mechanisms.repeatIn !== null) waysTried.add(mechanisms.reach.way);
    });
  }, []);
  useEffect(() => {
    if (!prompt) held.clear();
  }, [!prompt]);
  if (!prompt) return null;

  const cancel = (event: Event): void => event.preventDefault();
  function wayButton(label: string, classes: string, picture: string, way: Way | 0): View {
    const attributes = {
      class: classes,
      'aria-label': label,
      tabIndex: -1,
      onPointerDown(event: PointerEvent) {
        cancel(event);
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        press(way);
      },
      onLostPointerCapture: () => held.clear(),
      onContextMenu: cancel,
      onTouchStart: cancel,
    };
    return h('button', attributes, icon(picture));
  }
  const bar = (...parts: View[]): View => h('div', { class: 'use' }, ...parts, keyCap(ui, 'use'));
  if (prompt === 'finish') return bar(wayButton('Rise in the light', 'chosen', ICONS.sun, 0));

  const [back, on] = WAYS.map((way, i) => {
    const classes = [way < 0 && 'back', way === prompt.way && 'chosen', !prompt.free[i] && 'spent'];
    return wayButton(LABELS[prompt.kind][i], classes.filter(Boolean).join(' '), CLOCKWISE, way);
  });
  return [
    bar(back, icon(THINGS[prompt.kind], { class: 'thing' }), on),
    h('i', { class: 'sight' }),
    waysTried.size < 2 && h('p', { class: 'coach' }, COACHING),
  ];
}
