// The sun's view written out as depths, and a note of which surfaces it reaches at all. Most of an interior is
// never in the sun, and can be drawn without looking up a shadow.

import { vec3 } from 'gl-matrix';
import { clamp, vector, type Vec3 } from '../math/vector.ts';
import { PLANE, WALL } from '../world/shape.ts';
import { normalAt, type Surface } from '../world/surface.ts';
import type { World } from '../world/world.ts';
import { IN_SHAFT, SUNLIT } from './layout.ts';
import { SunView } from './sun-view.ts';

export interface ShadowMap {
  /** SHADOW_SIZE² depths, 0 nearest the sun. */
  readonly depths: Uint16Array;
  /** Three rows of four, from a point to its x and y on the map and its depth, each from 0 to 1. */
  readonly projection: Float64Array;
  /** For each surface, the SUNLIT and IN_SHAFT bits of its spans' tags. */
  readonly reach: Int32Array;
}

export const SHADOW_SIZE = 1536;
/** The sine of the altitude below which the oculus makes no shaft. */
export const LOWEST_SHAFT = 0.1;
/** Texels between the depths that are worked out on a sloped or curved roof. */
const CURVE_STEP = 4;
/** Metres that a point is lifted towards the sun, so that it does not shade itself. */
const DEPTH_BIAS = 0.03;
const DEEPEST = 0xffff;

export function castShadows(world: World, sun: Vec3, depths = new Uint16Array(SHADOW_SIZE ** 2)): ShadowMap {
  const view = new SunView(world, sun, SHADOW_SIZE);
  const { at = view.centre, radius = 0 } = (view.sin > LOWEST_SHAFT && world.level.oculus) || {};
  const middle = view.shareOf(at, 0) * SHADOW_SIZE;
  const reach = new Int32Array(world.surfaces.length);
  const sunlit = new Uint8Array(world.prisms.length);
  const oculusRow = view.shareOf(at, 1);
  // For each row, half the texels that look through the oculus, or NaN.
  const chords = Float64Array.from({ length: SHADOW_SIZE }, (_, row) => {
    const aside = ((row + 0.5) / SHADOW_SIZE - oculusRow) * view.extents[1];
    const metres = radius ? Math.sqrt((radius + 0.1) ** 2 - aside * aside) : NaN;
    return 1 + (view.sin * metres * SHADOW_SIZE) / view.extents[0];
  });
  view.eachSpan((surface, row, first, end, depthAt) => {
    const line = depths.subarray(row * SHADOW_SIZE, (row + 1) * SHADOW_SIZE);
    if (surface.id === 0) return void line.fill(DEEPEST, first, end);
    if (first >= middle - chords[row] && end <= middle + chords[row]) reach[surface.id] = IN_SHAFT;
    else sunlit[surface.prism.index] = 1;
    const flat = surface.face === 'wall' || surface.shape.level;
    if (end > first) fillSmoothly(line, first, end - 1, flat ? SHADOW_SIZE : CURVE_STEP, depthAt);
  });
  // A face may be too narrow for any row to meet it, so the whole prism counts.
  for (const surface of world.surfaces) {
    if (surface.id !== 0 && sunlit[surface.prism.index] && !facesAway(surface, sun))
      reach[surface.id] = SUNLIT | IN_SHAFT;
  }

  const projection = view.axes.flatMap((axis, i) => [
    ...axis.map((share) => share / view.extents[i]),
    view.shareOf([0, 0, 0], i) - (i === 2 ? DEPTH_BIAS / view.extents[i] : 0),
  ]);
  return { depths, projection: Float64Array.from(projection), reach };
}

const normal = vector();

function facesAway(surface: Surface, sun: Vec3): boolean {
  const { kind } = surface.shape;
  return (kind === WALL || kind === PLANE) && vec3.dot(normalAt(normal, surface, normal), sun) < 0;
}

/** Fills from `first` to `last` with straight lines through every `step`th depth. */
function fillSmoothly(
  line: Uint16Array,
  first: number,
  last: number,
  step: number,
  depthAt: (i: number) => number,
): void {
  let value = DEEPEST * depthAt(first);
  for (let from = first; from < last; from += step) {
    const to = Math.min(from + step, last);
    const rate = (DEEPEST * depthAt(to) - value) / (to - from);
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
