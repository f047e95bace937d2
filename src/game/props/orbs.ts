// The level's mirror-polished balls. Their probes follow those of the sigils.

import type { Level } from '../levels/format.ts';
import { linearColour } from '../../engine/math/colour.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { ORB } from '../../engine/view/billboards.ts';
import type { Stage } from './stage.ts';

const centre = vector();
/** The tints of the orbs that were last drawn. */
let known: Level['orbs'];
let tints: Vec3[] = [];

export function addOrbs(stage: Stage): void {
  const { orbs, sigils } = stage.world.level;
  if (!orbs) return;
  if (orbs !== known) tints = orbs.map(({ tint }) => linearColour(tint));
  known = orbs;
  stage.gain = 1;
  for (let i = 0; i < orbs.length; i++) {
    centre.set(orbs[i].at);
    stage.radius = orbs[i].radius;
    stage.addBall((sigils?.length ?? 0) + i, centre, tints[i], ORB);
  }
}
