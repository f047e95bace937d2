// The level's mirror-polished balls. Their probes follow those of the sigils.

import type { Level } from '../levels/format.ts';
import { linearColour } from '../../engine/math/colour.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { ORB } from '../../engine/view/billboards.ts';
import type { PropContext } from './context.ts';

const centre = vector();
/** The tints of the orbs that were last drawn. */
let known: Level['orbs'];
let tints: Vec3[] = [];

export function addOrbs(context: PropContext): void {
  const { orbs, sigils } = context.world.level;
  if (!orbs) return;
  if (orbs !== known) tints = orbs.map(({ tint }) => linearColour(tint));
  known = orbs;
  for (let i = 0; i < orbs.length; i++) {
    centre.set(orbs[i].at);
    context.addBall((sigils?.length ?? 0) + i, centre, orbs[i].radius, tints[i], 1, ORB);
  }
}
