// What birds need to know of a level, measured once from its data: the hall beneath the oculus, which
// flocks can be reached through it, and the links that a player might be seen through.

import type { Flock, World } from '../../levels/format.ts';
import type { Transform } from '../../../engine/math/transform.ts';
import { cosDegrees, sinDegrees } from '../../../engine/math/trig.ts';
import { vector, type Vec3 } from '../../../engine/math/vector.ts';
import { Hit, lineOfSight, trace } from '../../../engine/world/trace.ts';
import { isPassage } from '../../../engine/world/travel.ts';
import { solidOf } from '../../../engine/world/solid.ts';

/** In sight of the oculus from below, under open sky, or neither. */
export type Shelter = 'hall' | 'open' | 'enclosed';

export interface Airspace {
  /** The middle of the oculus and its radius. Without one: above the middle of the level, and 0. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly opening: number;
  /** The floor beneath it, and the radius that is free above half way up. */
  readonly floor: number;
  readonly hall: number;
  /** The height that clears everything. */
  readonly roofs: number;
  readonly flocks: readonly (Flock & { shelter: Shelter })[];
  readonly passages: readonly Transform[];
}

/** Metres. */
const WIDEST_HALL = 30;
const FAR = 1000;

const UP = vector(0, 0, 1);
const DOWN = vector(0, 0, -1);
const from = vector();
const to = vector();
const hit = new Hit();
const known = new WeakMap<World, Airspace>();

export function shelterAt(world: World, feet: Vec3): Shelter {
  const { oculus } = world.level;
  from.set(feet);
  from[2] += 0.3;
  if (oculus && from[2] < oculus.at[2]) {
    to.set(oculus.at);
    to[2] -= (to[2] - from[2]) / 8;
    if (lineOfSight(solidOf(world), from, to)) return 'hall';
  }
  return trace(solidOf(world), from, UP, FAR, hit, false) ? 'enclosed' : 'open';
}

function measure(world: World): Airspace {
  const { min, max, level } = world;
  const [x, y, z] = level.oculus?.at ?? [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2, max[2]];
  const floor = trace(world, vector(x, y, z), DOWN, FAR, hit, false) ? hit.point[2] : min[2];
  let hall = WIDEST_HALL;
  for (let heading = 0; heading < 360; heading += 15) {
    const origin = vector(x, y, floor + 0.6 * (z - floor));
    if (
      level.oculus &&
      trace(world, origin, vector(sinDegrees(heading), cosDegrees(heading)), hall, hit, false)
    )
      hall = hit.distance;
  }
  return {
    x,
    y,
    z,
    opening: level.oculus?.radius ?? 0,
    floor,
    hall,
    roofs: Math.max(z, max[2]),
    flocks: (level.flocks ?? []).map((flock) => {
      // A flock's middle may be inside a monument, so points to each side are tried too.
      const [east, north, radius] = flock.circle;
      const shelters = [0, 0.6, -0.6].map((off) =>
        shelterAt(world, vector(east + off * radius, north, flock.z)),
      );
      return { ...flock, shelter: shelters.find((shelter) => shelter !== 'enclosed') ?? 'enclosed' };
    }),
    passages: world.surfaces.filter(isPassage).map(({ link }) => link!),
  };
}

export function airspaceOf(world: World): Airspace {
  let airspace = known.get(world);
  if (!airspace) known.set(world, (airspace = measure(solidOf(world))));
  return airspace;
}
