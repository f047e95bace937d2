// The devices that few players have. Their code is downloaded once play can begin.

import { clamp } from '../../engine/math/vector.ts';
import { addGamepad, type MenuMove } from '../../platform/input/gamepad.ts';
import { Tilt } from '../../platform/input/tilt.ts';
import type { Focus } from './focus.ts';
import type { Ui } from './ui.ts';

/** A gamepad crosses a slider in at most this many presses. */
const SLIDER_PRESSES = 60;

/** Steps a slider or a list. Returns false for any other control. */
function adjust(control: Element | null, by: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = clamp(control.selectedIndex + by, 0, control.length - 1);
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    const steps = (Number(control.max) - Number(control.min)) / Number(control.step);
    control.stepUp(by * Math.ceil(steps / SLIDER_PRESSES));
  } else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function steerMenu(ui: Ui, focus: Focus, move: MenuMove): void {
  if (move === 'choose') return focus.choose();
  if (move === 'back') return focus.scope ? ui.back() : undefined;
  const by = move === 'up' || move === 'left' ? -1 : 1;
  if ((move === 'left' || move === 'right') && adjust(ui.viewport.shadow.activeElement, by)) return;
  focus.move(by);
}

/** `onGesture` hears the pad in the menus. The sensors need a gesture too, so this returns what to call on each. */
export function addPadAndTilt(ui: Ui, focus: Focus, onGesture: () => void): () => void {
  const { game, controls } = ui;
  const { events, settings, signal } = game;
  addGamepad(controls, {
    listening: () => focus.isInGame && !document.hidden,
    inMenu: () => !!focus.scope,
    move(move) {
      onGesture();
      steerMenu(ui, focus, move);
    },
    unplugged() {
      if (controls.device === 'gamepad') game.pause();
    },
  });

  let tilt: Tilt | undefined;
  function followSetting(): void {
    if (settings.tilt) tilt ??= new Tilt(signal, (right, up) => settings.tilt && controls.turn(right, up));
  }
  followSetting();
  events.on('change', followSetting);
  return () => tilt?.askOnce();
}
