// Where the shaft of sunlight lands: the ray from the sun through the middle of the oculus.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../math/vector.ts';
import { Hit, trace } from './trace.ts';
import type { World } from './world.ts';

/** Metres: farther than any level reaches. */
const REACH = 10_000;

const origin = vector();
const down = vector();
const hit = new Hit();

/** False if the level has no oculus, or the sun does not shine through it. */
export function shaftCentre(world: World, sun: Vec3, out: Vec3): boolean {
  const { oculus } = world.level;
  if (!oculus || sun[2] <= 0) return false;
  origin.set(oculus.at);
  if (trace(world, origin, sun, REACH, hit)) return false;
  vec3.negate(down, sun);
  if (!trace(world, origin, down, REACH, hit)) return false;
  out.set(hit.point);
  return true;
}
