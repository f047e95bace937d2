// The sun's view of the level, as a depth map. It is the same walk as the camera's, from an eye so far away
// that its columns are parallel; each column's spans are then written out as one row of depths.

import { vec3 } from 'gl-matrix';
import { clamp, vector, type Vec3 } from '../math/vector.ts';
import { meet } from '../world/meet.ts';
import type { World } from '../world/world.ts';
import { SURFACE_MASK } from './layout.ts';
import { ABOVE, NEARNESS, TAG, TOP } from './pieces.ts';
import { Walk } from './walk.ts';

export interface ShadowMap {
  /** SHADOW_SIZE² depths, 0 nearest the sun. */
  readonly depths: Uint16Array;
  /** Three rows of four, from a point to its x and y on the map and its depth, each from 0 to 1. */
  readonly projection: Float32Array;
  /** For each prism, 1 if the sun reaches it other than through the oculus. Most of an interior needs no shadows at all. */
  readonly sunlit: Uint8Array;
}

export const SHADOW_SIZE = 1536;
/** Metres to the sun's eye. Its rays are then parallel to within a centimetre over the level. */
const AWAY = 1e6;
/** Texels between the depths that are worked out on a curved roof. */
const CURVE_STEP = 4;
/** Metres that a point is lifted towards the sun, so that it does not shade itself. */
const DEPTH_BIAS = 0.03;
/** The sine of the altitude below which the oculus makes no beam. */
export const LOWEST_BEAM = 0.1;
const DEEPEST = 0xffff;

const walk = new Walk();
const bottoms = new Float64Array(SHADOW_SIZE);
const tops = new Float64Array(SHADOW_SIZE);

export function castShadows(
  world: World,
  sunDirection: Vec3,
  depths = new Uint16Array(SHADOW_SIZE ** 2),
): ShadowMap {
  // A sun that has set casts no light, and one straight overhead has no columns.
  const sin = clamp(sunDirection[2], 0.02, 0.9999);
  const cos = Math.sqrt(1 - sin * sin);
  const forward = vec3.normalize(vector(), [-sunDirection[0], -sunDirection[1] || 1e-9, 0]) as Vec3;
  const right = vector(forward[1], -forward[0], 0);
  const up = vector(forward[0] * sin, forward[1] * sin, cos);
  const down = vector(forward[0] * cos, forward[1] * cos, -sin);
  const centre = vec3.lerp(vector(), world.min, world.max, 0.5) as Vec3;
  const [tall, wide, deep] = [up, right, down].map((axis) =>
    axis.reduce((sum, share, i) => sum + Math.abs(share) * (world.max[i] - world.min[i]), 0.5),
  );

  const slopeAt = (height: number): number => (height * cos - AWAY * sin) / (height * sin + AWAY * cos);
  const texelAt = (slope: number): number =>
    ((AWAY * (slope * cos + sin)) / (cos - slope * sin) / tall + 0.5) * SHADOW_SIZE;
  const position = vec3.scaleAndAdd(vector(), centre, down, -AWAY) as Vec3;
  bottoms.fill(slopeAt(-tall / 2));
  tops.fill(slopeAt(tall / 2));
  walk.run(
    world,
    { position, fans: 1, columns: SHADOW_SIZE, fanFocal: (SHADOW_SIZE * AWAY * cos) / wide, bottoms, tops },
    forward,
  );

  const { reals, links, lowest } = walk.columns.pieces;
  const sunlit = new Uint8Array(world.prisms.length);
  const { oculus } = world.level;
  const opening = vec3.subtract(vector(), oculus?.at ?? centre, centre);
  const reach = oculus && sin > LOWEST_BEAM ? oculus.radius + 0.1 : 0;
  const ray = { start: vector(), direction: down, distance: 0 };
  for (let row = 0; row < SHADOW_SIZE; row++) {
    const across = ((row + 0.5) / SHADOW_SIZE - 0.5) * wide;
    const line = depths.subarray(row * SHADOW_SIZE, (row + 1) * SHADOW_SIZE);
    const aside = across - vec3.dot(opening, right);
    const chord = (sin * Math.sqrt(reach * reach - aside * aside) * SHADOW_SIZE) / tall;
    const middle = (vec3.dot(opening, up) / tall + 0.5) * SHADOW_SIZE;
    let first = 0;
    for (let span = lowest[row]; span; span = links[span + ABOVE]) {
      const end = links[span + ABOVE]
        ? clamp(Math.ceil(texelAt(reals[span + TOP]) - 0.5), first, SHADOW_SIZE)
        : SHADOW_SIZE;
      const surface = world.surfaces[links[span + TAG] & SURFACE_MASK];
      if (!(first >= middle - chord - 1 && end <= middle + chord + 1)) sunlit[surface.prism.index] = 1;
      const wall = 1 / reals[span + NEARNESS] - AWAY * cos;
      const depthAt = (texel: number): number => {
        const height = ((texel + 0.5) / SHADOW_SIZE - 0.5) * tall;
        if (surface.face === 'wall') ray.distance = (wall - height * sin) / cos;
        else {
          for (let i = 0; i < 3; i++) ray.start[i] = centre[i] + right[i] * across + up[i] * height;
          meet(ray, surface);
        }
        return clamp(ray.distance / deep + 0.5, 0, 1) * DEEPEST;
      };
      if (surface.id === 0) line.fill(DEEPEST, first, end);
      else if (end > first) {
        const flat = surface.face === 'wall' || surface.shape.level;
        fillSmoothly(line, first, end - 1, flat ? SHADOW_SIZE : CURVE_STEP, depthAt);
      }
      first = end;
    }
  }

  const rowFor = (axis: Vec3, extent: number, bias: number): number[] => [
    ...axis.map((share) => share / extent),
    0.5 - (vec3.dot(axis, centre) + bias) / extent,
  ];
  return {
    depths,
    sunlit,
    projection: Float32Array.of(
      ...rowFor(up, tall, 0),
      ...rowFor(right, wide, 0),
      ...rowFor(down, deep, DEPTH_BIAS),
    ),
  };
}

/** Fills from `first` to `last` with straight lines through every `step`th value. */
function fillSmoothly(
  line: Uint16Array,
  first: number,
  last: number,
  step: number,
  valueAt: (i: number) => number,
): void {
  let value = valueAt(first);
  for (let from = first; from < last; from += step) {
    const to = Math.min(from + step, last);
    const rate = (valueAt(to) - value) / (to - from);
    for (let i = from; i < to; i++, value += rate) line[i] = value;
  }
  line[last] = value;
}

/** The share of the sun that reaches a point, filtered as a GPU filters a depth comparison. */
export function sunAt({ depths, projection: rows }: ShadowMap, point: Vec3): number {
  const x = clamp(
    (rows[0] * point[0] + rows[1] * point[1] + rows[2] * point[2] + rows[3]) * SHADOW_SIZE - 0.5,
    0,
    SHADOW_SIZE - 1.001,
  );
  const y = clamp(
    (rows[4] * point[0] + rows[5] * point[1] + rows[6] * point[2] + rows[7]) * SHADOW_SIZE - 0.5,
    0,
    SHADOW_SIZE - 1.001,
  );
  const depth =
    Math.min(1, rows[8] * point[0] + rows[9] * point[1] + rows[10] * point[2] + rows[11]) * DEEPEST;
  const at = (y | 0) * SHADOW_SIZE + (x | 0);
  const across = x - (x | 0);
  const below = (depth <= depths[at] ? 1 - across : 0) + (depth <= depths[at + 1] ? across : 0);
  const above =
    (depth <= depths[at + SHADOW_SIZE] ? 1 - across : 0) +
    (depth <= depths[at + SHADOW_SIZE + 1] ? across : 0);
  return below + (above - below) * (y - (y | 0));
}
