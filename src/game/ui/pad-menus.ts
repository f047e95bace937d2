// Lets a gamepad work the menus: it moves the focus, presses buttons, and turns sliders and lists.

import { clamp } from '../../engine/math/vector.ts';
import type { Game } from '../game.ts';
import { addGamepad, type MenuMove } from '../../platform/input/gamepad.ts';

/** A slider is crossed in at most this many presses. */
const SLIDER_PRESSES = 60;

/** Returns false if the control has no value to turn. */
function turn(control: Element | null, by: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = clamp(control.selectedIndex + by, 0, control.length - 1);
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    const steps = (Number(control.max) - Number(control.min)) / Number(control.step);
    control.stepUp(by * Math.ceil(steps / SLIDER_PRESSES));
  } else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

export function connectGamepad(game: Game): void {
  const { shell, controls, extras } = game;
  const menu = () => shell.top ?? (extras.studying ? extras.study!.element : null);

  function move(move: MenuMove): void {
    extras.onGesture();
    if (move === 'choose') return shell.choose();
    if (move === 'back') return menu() ? shell.back() : undefined;
    const by = move === 'up' || move === 'left' ? -1 : 1;
    if ((move === 'left' || move === 'right') && turn(shell.shadow.activeElement, by)) return;
    shell.moveFocus(by, menu());
  }

  addGamepad(controls, {
    listening: () => shell.hasFocus && !document.hidden,
    inMenu: () => !!menu(),
    move,
    unplugged() {
      if (controls.device === 'gamepad') game.pause();
    },
  });
}
