// Wording that more than one screen uses.

import type { Level } from '../levels/format.ts';
import { goalOf } from '../rules/goal.ts';
import type { Replay } from '../rules/recorder.ts';
import type { Run } from '../rules/run.ts';
import type { Settings } from '../storage/settings.ts';
import type { Controls } from '../input/controls.ts';
import { keyLabel, type Action } from '../input/bindings.ts';
import type { Device } from '../../platform/input/device.ts';

export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** As `1:07`. */
export const durationOf = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

/** As `2:07, 3 sigils`. */
export const summaryOf = ({ result: { seconds, sigils } }: Replay): string =>
  durationOf(seconds) + (sigils === 0 ? '' : `, ${sigils} ${sigils === 1 ? 'sigil' : 'sigils'}`);

/** What to do once every sigil is taken. */
export const lastTaskOf = (level: Level): string =>
  level.task ?? (level.goal === 'beam' ? 'Stand in the sunbeam' : 'Find the way to the goal');

export function briefOf(level: Level): string {
  const goal = goalOf(level);
  const count = level.sigils?.length ?? 0;
  if (goal === 'none') return 'A free visit, under the sun of any day of the year.';
  if (count === 0) return `${lastTaskOf(level)}.`;
  const sigils = count === 1 ? 'the sigil' : `the ${count === 7 ? 'seven' : count} sigils`;
  if (level.receivers?.length) return `Open the doors with sunlight, and take ${sigils}.`;
  return `Take ${sigils}${goal === 'sigils' ? '' : `, then ${lastTaskOf(level).replace(/./, (first) => first.toLowerCase())}`}.`;
}

export const BEGIN_HINTS: Record<Device, string> = {
  keyboard: 'Press Enter, or click anywhere',
  touch: 'Tap anywhere',
  gamepad: 'Press A',
};

export function playHint(run: Run, controls: Controls, { keys, leftHanded }: Settings): string {
  if (run.watching) return 'Replay';
  const extra = goalOf(run.world.level) === 'none' ? 'sun' : 'map';
  const purpose = extra === 'sun' ? 'for the sun study' : 'for the map';
  if (controls.device === 'touch')
    return leftHanded ? 'Left thumb looks, right thumb walks' : 'Left thumb walks, right thumb looks';
  if (controls.device === 'gamepad') {
    return `Left stick to walk · Right stick to look · A to jump · ${extra === 'sun' ? 'LB' : 'Y'} ${purpose}`;
  }
  const key = (...actions: Action[]) => actions.map((action) => keyLabel(keys[action][0] ?? '–')).join(' ');
  const look = controls.mouse.locked ? 'Mouse to look' : 'Click to look with the mouse';
  return `${key('forward', 'left', 'back', 'right')} to walk · ${look} · ${key('jump')} to jump · ${key(extra)} ${purpose}`;
}
