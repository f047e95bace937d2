// Which receivers the sun falls on. Rays decide it, and not the shadow map, so a replay agrees on every machine.

import { cosDegrees, sinDegrees } from '../../../engine/math/trig.ts';
import { vector, type Vec3 } from '../../../engine/math/vector.ts';
import { sunlightAt, sunPaths, type SunPath } from '../../../engine/world/sun-paths.ts';
import type { World } from '../../levels/format.ts';
import { DEFAULTS, type Receiver } from '../../levels/mechanisms.ts';

/** Metres that its face stands out from its `at`, which may so lie on a wall or a floor. */
export const PROUD = 0.03;
/** The share of the full sun that turns one on. Less is light that only grazes it. */
const THRESHOLD = 0.02;
/** The points that are tried, across and up its face, in radii. */
const SAMPLES = [
  [0, 0],
  [0.6, 0],
  [-0.6, 0],
  [0, 0.6],
  [0, -0.6],
];

export interface Disc {
  readonly centre: Vec3;
  readonly radius: number;
  /** Unit vectors. The normal is right × up. */
  readonly normal: Vec3;
  readonly right: Vec3;
  readonly up: Vec3;
}

export function discOf({
  at,
  facing = 'up',
  radius = DEFAULTS.receiverRadius,
}: Omit<Receiver, 'name'>): Disc {
  const isLevel = facing === 'up';
  const normal = isLevel ? vector(0, 0, 1) : vector(sinDegrees(facing), cosDegrees(facing), 0);
  return {
    centre: normal.map((part, axis) => at[axis] + PROUD * part),
    radius,
    normal,
    right: isLevel ? vector(1, 0, 0) : vector(-normal[1], normal[0], 0),
    up: isLevel ? vector(0, 1, 0) : vector(0, 0, 1),
  };
}

const point = vector();

/** The points of a receiver's face that sense the sun. Each is good until the next. */
export function* samplesOf({ centre, radius, right, up }: Disc): Generator<Vec3> {
  for (const [across, high] of SAMPLES) {
    for (let axis = 0; axis < 3; axis++)
      point[axis] = centre[axis] + radius * (across * right[axis] + high * up[axis]);
    yield point;
  }
}

export function isLit(world: World, paths: readonly SunPath[], disc: Disc): boolean {
  for (const sample of samplesOf(disc))
    if (sunlightAt(world, paths, sample, disc.normal) > THRESHOLD) return true;
  return false;
}

/** One for each of the level's receivers. `sun` points towards it. */
export function litReceivers(world: World, sun: Vec3): boolean[] {
  const { receivers = [] } = world.level;
  const paths = receivers.length > 0 ? sunPaths(world, sun) : [];
  return receivers.map((receiver) => isLit(world, paths, discOf(receiver)));
}
