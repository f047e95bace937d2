// Carries a point along a straight line, through any portals and wells on the way. Bodies, the camera and
// anything that flies all cross links this way.

import { vec3 } from 'gl-matrix';
import { moveDirection, moveHeading, movePoint } from '../math/transform.ts';
import { cosDegrees, sinDegrees } from '../math/trig.ts';
import { vector, type Vec3 } from '../math/vector.ts';
import { solidOf } from './solid.ts';
import { normalAt, type Surface } from './surface.ts';
import { Hit, trace } from './trace.ts';
import type { World } from './world.ts';

/** A point and a heading that links transform. */
export class Traveller {
  readonly position: Vec3 = vector();
  heading = 0;
  /** The sum of its moves since this was last cleared, turned by every link that it has crossed. */
  readonly travel: Vec3 = vector();
}

/** Metres. Nothing stops closer to a link than this, so rounding never decides which side it is on. */
export const SKIN = 1e-7;
/** Metres that a ray goes on past the end of a move, so that a surface at the very end is found. */
const OVERREACH = 1e-3;
const MAX_CROSSINGS = 8;

const rest = vector();
const direction = vector();
const normal = vector();
const hit = new Hit();

export function copyTraveller(out: Traveller, from: Traveller): void {
  vec3.copy(out.position, from.position);
  vec3.copy(out.travel, from.travel);
  out.heading = from.heading;
}

/** The horizontal unit vector along a compass heading. */
export function aim(out: Vec3, { heading }: Traveller): Vec3 {
  out[0] = sinDegrees(heading);
  out[1] = cosDegrees(heading);
  out[2] = 0;
  return out;
}

/** True for a portal or a well. */
export const isPassage = (surface: Surface): boolean => surface.link !== null && !surface.mirror;

/** Moves the traveller the whole way, and tells whether the way was clear of solids. */
export function traceMove(world: World, traveller: Traveller, by: Vec3): boolean {
  const { position, travel } = traveller;
  vec3.add(travel, travel, by);
  vec3.copy(rest, by);
  let clear = true;
  for (let crossings = 0; crossings < MAX_CROSSINGS; crossings++) {
    const length = Math.sqrt(rest[0] * rest[0] + rest[1] * rest[1] + rest[2] * rest[2]);
    if (length === 0) break;
    vec3.normalize(direction, rest);
    clear =
      !trace(solidOf(world), position, direction, length + OVERREACH, hit, false) ||
      hit.distance > length + SKIN;
    if (clear || !isPassage(hit.surface)) break;

    const link = hit.surface.link!;
    normalAt(normal, hit.surface, hit.point);
    const left = Math.max(0, length - hit.distance);
    for (let axis = 0; axis < 3; axis++) {
      position[axis] = hit.point[axis] - normal[axis] * SKIN;
      rest[axis] = direction[axis] * left;
    }
    movePoint(position, link, position);
    moveDirection(rest, link, rest);
    moveDirection(travel, link, travel);
    traveller.heading = moveHeading(link, traveller.heading);
    clear = true;
  }
  vec3.add(position, position, rest);
  return clear;
}

/** As `traceMove`, but without regard to solids, so a level with no links needs no ray. */
export function moveThroughLinks(world: World, traveller: Traveller, by: Vec3): void {
  if (world.hasLinks) traceMove(world, traveller, by);
  else {
    vec3.add(traveller.position, traveller.position, by);
    vec3.add(traveller.travel, traveller.travel, by);
  }
}
