// The beams that mirrors, portals and wells send on, each as one ray from where it leaves to where it lands.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../../engine/math/vector.ts';
import { withMovers } from '../../../engine/world/movers.ts';
import { sunPaths, type SunPath } from '../../../engine/world/sun-paths.ts';
import { Hit, trace } from '../../../engine/world/trace.ts';
import type { World } from '../../levels/format.ts';
import type { Run } from '../../rules/run.ts';

export type Ray = readonly [from: Vec3, to: Vec3];

/** Metres: off the link that a ray leaves, and the furthest that it is followed. */
const CLEAR = 1e-3;
const REACH = 200;

const hit = new Hit();

/** From the middle of the path's window, or else from near a corner: the first that the sun reaches. */
function rayOf(world: World, { window, toSun }: SunPath, sun: Vec3): Ray[] {
  const middle = vector();
  for (const corner of window) vec3.scaleAndAdd(middle, middle, corner, 1 / window.length);
  const onwards = toSun.map((part) => -part);
  for (const towards of [middle, ...window]) {
    const from = middle.map((part, axis) => part + 0.6 * (towards[axis] - part) + CLEAR * onwards[axis]);
    if (trace(world, from, toSun, Infinity, hit) || vec3.squaredDistance(hit.direction, sun) > 1e-12)
      continue;
    trace(world, from, onwards, REACH, hit, false);
    return [[from, hit.point.slice()]];
  }
  return [];
}

const known = new WeakMap<World, { sun: Vec3; rays: Ray[] }>();

export function beamsOf({ world, state }: Run): Ray[] {
  const moved = withMovers(world, state.mechanisms?.movers);
  const sun = state.sun.direction;
  const last = known.get(moved);
  if (last && vec3.exactEquals(last.sun, sun)) return last.rays;
  const rays = sunPaths(moved, sun).flatMap((path) => (path.link ? rayOf(moved, path, sun) : []));
  known.set(moved, { sun: sun.slice(), rays });
  return rays;
}
