// Keeps a frame's sunbeams, and packs them as layout.ts describes. They are cast here and not in a worker, so that a
// beam turns in the same frame as its mirror. Only the links that the shadow map found in the sun are looked at.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../math/vector.ts';
import { aperturesOf } from '../world/sun-paths.ts';
import type { World } from '../world/world.ts';
import { castBeams, type Beam, type Opening } from './beam-cast.ts';
import type { Frame } from './frame.ts';
import { BEAM_TEXELS, MAX_BEAMS } from './layout.ts';
import type { ShadowMap } from './shadow-map.ts';
import { sunAxes } from './sun-view.ts';

/** Radians that the sun moves before the beams follow: 4 mm at the end of one of 20 m. */
const SUN_STEP = 2e-4;

export const NO_BEAMS: readonly Beam[] = [];

/** Whether the level has things that are there to make beams. */
export const expectsBeams = ({ level: { heliostats, shafts, skylights } }: World): boolean =>
  Boolean(heliostats?.length || shafts?.length || skylights?.length);

function windowAround(corners: Vec3[], normal: Vec3): Opening {
  const centre = vec3.lerp(vector(), corners[0], corners[3], 0.5) as Vec3;
  return { corners, centre, normal, radius: vec3.distance(centre, corners[0]) };
}

const windowsOf = ({ level: { shafts = [], skylights = [] } }: World): Opening[] => [
  ...shafts.map(({ pane: { left, right, bottom }, height }) =>
    windowAround(
      [bottom, bottom + height].flatMap((z) => [vector(...left, z), vector(...right, z)]),
      vec3.normalize(vector(), [right[1] - left[1], left[0] - right[0], 0]) as Vec3,
    ),
  ),
  ...skylights.map(({ at: [x, y, z], radius }) =>
    windowAround(
      [x - radius, x + radius].flatMap((east) => [vector(east, y - radius, z), vector(east, y + radius, z)]),
      vector(0, 0, 1),
    ),
  ),
];

/** How much of the picture a beam is likely to be, from near this point. */
function weightOf({ corners, area }: Beam, point: Vec3): number {
  const [start, end] = [0, 4].map((i) => vec3.lerp(vector(), corners[i], corners[i + 3], 0.5));
  const [way, offset] = [end, point].map((to) => vec3.subtract(vector(), to, start));
  const along = Math.max(0, Math.min(1, vec3.dot(offset, way) / vec3.squaredLength(way)));
  return area / (area + vec3.squaredLength(vec3.scaleAndAdd(offset, offset, way, -along)));
}

function beamsOf(world: World, sun: Vec3, { reach, centre }: ShadowMap): readonly Beam[] {
  // A heliostat may have turned to the sun since the map was cast.
  const fixed = (world.moving?.fixed ?? world).surfaces.length;
  const links = aperturesOf(world).filter(
    ({ surface: { id }, normal }) => (id >= fixed || reach[id]) && vec3.dot(normal, sun) > 0.01,
  );
  const windows = windowsOf(world).filter(({ normal }) => Math.abs(vec3.dot(normal, sun)) > 0.01);
  const axes = sunAxes(sun);
  const beams = [...links, ...windows].flatMap((opening) => castBeams(world, axes, opening));
  if (beams.length > MAX_BEAMS) beams.sort((a, b) => weightOf(b, centre) - weightOf(a, centre));
  return beams.length > 0 ? beams.slice(0, MAX_BEAMS) : NO_BEAMS;
}

export class Beams {
  private list = NO_BEAMS;
  /** What they were cast for. */
  private world: World | null = null;
  private reach: ShadowMap['reach'] | null = null;
  private readonly sun = vector();

  /** The same array for as long as they need not be cast again. */
  follow({ world, resources: { nextShadow } }: Frame, sun: Vec3, isExact: boolean): readonly Beam[] {
    if (sun[2] <= 0 || !(world.hasLinks || expectsBeams(world))) return NO_BEAMS;
    const hasMoved = vec3.distance(sun, this.sun) > (isExact ? 0 : SUN_STEP);
    if (hasMoved || world !== this.world || nextShadow.reach !== this.reach) {
      this.list = beamsOf(world, sun, nextShadow);
      this.world = world;
      this.reach = nextShadow.reach;
      this.sun.set(sun);
    }
    return this.list;
  }
}

export function packBeams({ beams, texels, origin, uniforms }: Frame): void {
  uniforms.firstBeam = texels.count;
  uniforms.beamRows = beamRowsFor(beams.length);
  for (const { projection, toSun, colour, core } of beams) {
    const at = texels.reserve(BEAM_TEXELS);
    const { floats, words } = texels;
    floats.set(projection, at);
    for (let row = 0; row < 12; row += 4)
      floats[at + row + 3] = projection[row + 3] + vec3.dot(origin, projection.subarray(row));
    floats.set([toSun[0], toSun[1]], at + 12);
    words[at + 14] = colour.reduce((bits, share, i) => bits | ((1023 * share + 0.5) << (10 * i)), 0);
    words[at + 15] = (0xffff * core[0]) | ((0xffff * core[1]) << 16);
  }
}

/** The beams' shadow maps lie two to a row in one texture, which grows by doubling. */
export const beamRowsFor = (count: number): number => 2 ** Math.ceil(Math.log2(Math.max(1, count / 2)));
