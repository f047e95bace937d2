// Where the eye is between two steps. It retraces the last step from its end, so the eye is on the right
// side of any portal or well that the step, or the body's own height, passes through.

import { wrapDegrees } from '../../engine/math/trig.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { moveThroughLinks, Traveller } from '../../engine/world/travel.ts';
import type { World } from '../levels/format.ts';
import { EYE_HEIGHT, PLAYER } from './player.ts';
import type { State } from './state.ts';

export interface Eye {
  readonly position: Vec3;
  heading: number;
  pitch: number;
}

const head = new Traveller();
const offset = vector();

/** A `blend` of 1 is the state as it stands, and 0 is a step earlier. */
export function eyeAt(world: World, { player }: State, blend: number, out: Eye): void {
  const back = 1 - blend;
  head.position.set(player.position);
  head.position[2] += PLAYER.step;
  head.heading = player.heading - back * player.turned;
  offset[0] = -back * player.travel[0];
  offset[1] = -back * player.travel[1];
  offset[2] = 0;
  moveThroughLinks(world, head, offset);
  offset[0] = offset[1] = 0;
  offset[2] = EYE_HEIGHT - PLAYER.step + blend * player.lag + back * (player.lastLag - player.travel[2]);
  moveThroughLinks(world, head, offset);
  out.position.set(head.position);
  out.heading = wrapDegrees(head.heading);
  out.pitch = player.pitch - back * player.tilted;
}
