// The level's mirror-polished balls. Their probes follow those of the sigils.

import { vec3 } from 'gl-matrix';
import type { Level } from '../../level/format.ts';
import { linearColour } from '../../math/colour.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import { ORB } from '../props.ts';
import { resize, type Stage } from './stage.ts';

const centre = vector();
/** The tints of the orbs that were last drawn. */
let known: Level['orbs'];
let tints: Vec3[] = [];

export function addOrbs(stage: Stage): void {
  const { orbs, sigils } = stage.scenery.world.level;
  if (!orbs) return;
  if (orbs !== known) tints = orbs.map(({ tint }) => linearColour(tint));
  known = orbs;
  for (let i = 0; i < orbs.length; i++) {
    centre.set(orbs[i].at);
    const orb = stage.addBall((sigils?.length ?? 0) + i, centre, ORB);
    resize(orb, orbs[i].radius);
    vec3.copy(orb.colour, tints[i]);
  }
}
