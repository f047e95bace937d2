// Carries a point along a straight line, through any portals and wells on the way. The player, the eye and
// the birds all cross links by this one function.

import { vec3 } from 'gl-matrix';
import { moveDirection, moveHeading, movePoint } from '../math/transform.ts';
import { cosDegrees, sinDegrees } from '../math/trig.ts';
import { vector, type Vec3 } from '../math/vector.ts';
import { normalAt, type Surface } from './surface.ts';
import { Hit, trace } from './trace.ts';
import type { World } from './world.ts';

export interface Traveller {
  readonly position: Vec3;
  heading: number;
  /** The sum of its moves since this was last cleared, turned by every link that it has crossed. */
  readonly travel: Vec3;
}

/** Metres. Nothing stops closer to a link than this, so rounding never decides which side it is on. */
export const SKIN = 1e-7;
const MAX_CROSSINGS = 8;

const rest = vector();
const direction = vector();
const normal = vector();
const hit = new Hit();

export const createTraveller = (): Traveller => ({ position: vector(), heading: 0, travel: vector() });

export function copyTraveller(out: Traveller, from: Traveller): void {
  vec3.copy(out.position, from.position);
  vec3.copy(out.travel, from.travel);
  out.heading = from.heading;
}

/** The level unit vector along a compass heading. */
export function aim(out: Vec3, { heading }: { heading: number }): Vec3 {
  out[0] = sinDegrees(heading);
  out[1] = cosDegrees(heading);
  out[2] = 0;
  return out;
}

/** True for a portal or a well. */
export const isPassage = (surface: Surface): boolean => surface.link !== null && !surface.mirror;

/** Moves the traveller. Solids are the caller's business: they do not stop it. */
export function carry(world: World, traveller: Traveller, by: Vec3): void {
  const { position, travel } = traveller;
  vec3.add(travel, travel, by);
  vec3.copy(rest, by);
  for (let crossings = 0; world.hasLinks && crossings < MAX_CROSSINGS; crossings++) {
    const length = Math.sqrt(rest[0] * rest[0] + rest[1] * rest[1] + rest[2] * rest[2]);
    if (length === 0) break;
    vec3.normalize(direction, rest);
    if (!trace(world, position, direction, length + SKIN, hit, false) || !isPassage(hit.surface)) break;

    const link = hit.surface.link!;
    normalAt(normal, hit.surface, hit.point);
    movePoint(position, link, vec3.scaleAndAdd(position, hit.point, normal, -SKIN) as Vec3);
    const left = Math.max(0, length - hit.distance);
    for (let axis = 0; axis < 3; axis++) rest[axis] = direction[axis] * left;
    moveDirection(rest, link, rest);
    moveDirection(travel, link, travel);
    traveller.heading = moveHeading(link, traveller.heading);
  }
  vec3.add(position, position, rest);
}
