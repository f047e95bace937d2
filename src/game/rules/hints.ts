// Which of the level's hints a player who asks would get. Asking changes nothing in the run.

import { vec3 } from 'gl-matrix';
import type { Level } from '../levels/format.ts';
import type { State } from './state.ts';

/** The hint whose circle the feet are deepest in, and the earlier of two that are equal. -1 if there is none. */
export function hintAt({ hints = [], receivers = [] }: Level, { player, mechanisms }: State): number {
  let best = -1;
  let least = 1;
  hints.forEach(({ at, radius, until }, index) => {
    const share = vec3.squaredDistance(at, player.position) / (radius * radius);
    if (share >= least || mechanisms?.lit[receivers.findIndex(({ name }) => name === until)]) return;
    [best, least] = [index, share];
  });
  return best;
}
