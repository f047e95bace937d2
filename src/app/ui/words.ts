// Wording that more than one screen uses.

import type { Level } from '../../level/format.ts';
import { goalOf } from '../../sim/goal.ts';
import { keyLabel, type Action, type Bindings } from '../input/bindings.ts';
import type { Device } from '../input/source.ts';

export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** As `1:07`. */
export const durationOf = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

/** What to do once every sigil is taken. */
export const lastTaskOf = (level: Level): string =>
  goalOf(level) === 'beam' ? 'Stand in the sunbeam' : 'Find the way to the goal';

export function briefOf(level: Level): string {
  const goal = goalOf(level);
  const count = level.sigils?.length ?? 0;
  if (goal === 'none') return 'A free visit, under the sun of any day of the year.';
  if (count === 0) return `${lastTaskOf(level)}.`;
  const sigils = count === 1 ? 'the sigil' : `the ${count === 7 ? 'seven' : count} sigils`;
  return `Take ${sigils}${goal === 'sigils' ? '' : `, then ${lastTaskOf(level).toLowerCase()}`}.`;
}

export const BEGIN_HINTS: Record<Device, string> = {
  keyboard: 'Press Enter, or click anywhere',
  touch: 'Tap anywhere',
  gamepad: 'Press A',
};

export function playHint(device: Device, keys: Bindings, leftHanded: boolean, locked: boolean): string {
  if (device === 'gamepad') return 'Left stick to walk · Right stick to look · A to jump · Y for the map';
  if (device === 'touch') {
    return leftHanded
      ? 'Left thumb to look · Right thumb to walk'
      : 'Left thumb to walk · Right thumb to look';
  }
  const key = (...actions: Action[]) => actions.map((action) => keyLabel(keys[action][0] ?? '–')).join(' ');
  const look = locked ? 'Mouse to look' : 'Click to look with the mouse';
  return `${key('forward', 'left', 'back', 'right')} to walk · ${look} · ${key('jump')} to jump · ${key('map')} for the map`;
}
