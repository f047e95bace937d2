// The devices that few players have. Their code is downloaded once play can begin.

import { addGamepad } from '../../platform/input/gamepad.ts';
import { Tilt } from '../../platform/input/tilt.ts';
import type { Focus } from './focus.ts';
import type { Ui } from './ui.ts';

/** `onGesture` hears the pad in the menus. The sensors need a gesture too, so this returns what to call on each. */
export function addPadAndTilt({ game, controls }: Ui, focus: Focus, onGesture: () => void): () => void {
  const { events, settings, signal } = game;
  addGamepad(controls, {
    listening: () => focus.isInGame && !document.hidden,
    inMenu: () => !!focus.scope,
    move(move) {
      onGesture();
      focus.onPad(move);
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
