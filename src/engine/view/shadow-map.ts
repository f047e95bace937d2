// A cascaded shadow map: four views from the sun, centred near the eye, written out as depths into the quarters of
// one texture. The first three have fixed sizes, so a place's shadows do not depend on how large the level is, and
// the last takes in the rest. It also notes which surfaces the sun reaches at all, since most of an interior can be
// drawn without looking up a shadow.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../math/vector.ts';
import { PLANE, WALL } from '../world/shape.ts';
import { normalAt, type Surface } from '../world/surface.ts';
import type { World } from '../world/world.ts';
import { IN_SHAFT, SUNLIT } from './layout.ts';
import { SunView, sunAxes } from './sun-view.ts';

export interface ShadowMap {
  /** SHADOW_SIZE² depths, 0 nearest the sun. The cascades are its quarters, in reading order. */
  readonly depths: Uint16Array;
  readonly centre: Vec3;
  /**
   * Three rows of four, from a point to its offset from the middle of the first cascade, in texture coordinates and
   * depth. In a later cascade the offset is smaller by that cascade's scale.
   */
  readonly projection: Float64Array;
  /** The last cascade's scale. */
  readonly outerScale: number;
  /** For each surface, the SUNLIT and IN_SHAFT bits of its spans' tags. */
  readonly reach: Int32Array;
}

export const SHADOW_SIZE = 2048;
const CASCADE_SIZE = SHADOW_SIZE / 2;
/** Metres from the middle of the first cascade to its edge, which makes a texel 8 mm. */
export const FIRST_RADIUS = 4;
/** Each of the first three cascades is this many times as wide as the one before. */
export const CASCADE_RATIO = 4;
/** A cascade serves offsets up to this, which leaves a margin for the normal offset and the filter. */
export const CASCADE_REACH = 0.25 - 8 / SHADOW_SIZE;
/** A cascade serves depths this many times as far from its centre as it does widths. */
const DEPTH_RATIO = 8;
/** Texels up and down the sun's picture, and half as many across it, at which a single map's two samples are taken. */
export const SHADOW_SPREAD = 0.5;
/**
 * Texels that a point moves along its normal before it is looked up: the least, and more as its face turns from the
 * sun. There is no bias in depth, which would let light through a thin wall.
 */
export const LEAST_OFFSET = 0.6;
export const SLOPE_OFFSET = 2 + SHADOW_SPREAD;
/** The sine of the altitude below which the oculus makes no shaft. */
export const LOWEST_SHAFT = 0.1;
/** Texels between the depths that are worked out on a curved roof. */
const CURVE_STEP = 8;
/** In these first cascades, shadows are a texel wider to each side. */
const DILATED_CASCADES = 2;
const DEEPEST = 0xffff;

/** Whole metres, so that a page and Node agree on it however they came by the eye. By default it is the start. */
export const shadowCentre = ({ level: { start } }: World, eye?: Vec3): Vec3 =>
  (eye ?? vector(start[0], start[1], start[4] ?? 0)).map(Math.round);

export function castShadows(
  world: World,
  sun: Vec3,
  eye?: Vec3,
  depths = new Uint16Array(SHADOW_SIZE ** 2),
): ShadowMap {
  const centre = shadowCentre(world, eye);
  const axes = sunAxes(sun);
  const radii = [0, 1, 2].map((cascade) => FIRST_RADIUS * CASCADE_RATIO ** cascade);
  radii.push(
    Math.max(radii[2], ...axes.map((axis) => extentAlong(axis, world, centre) / (4 * CASCADE_REACH))),
  );

  const reach = new Int32Array(world.surfaces.length);
  const sunlit = new Set<number>();
  radii.forEach((radius, cascade) => {
    const view = new SunView(world, axes, centre, radius, CASCADE_SIZE);
    const isInShaft = shaftTestFor(world, view);
    const corner = CASCADE_SIZE * ((cascade & 1) + SHADOW_SIZE * (cascade >> 1));
    const codesPerMetre = DEEPEST / (4 * DEPTH_RATIO * radius);
    const isDilated = cascade < DILATED_CASCADES;
    view.eachSpan((surface, row, first, end) => {
      const start = corner + row * SHADOW_SIZE;
      if (surface.id === 0) return void depths.fill(DEEPEST, start + first, start + end);
      if (isInShaft(row, first, end)) reach[surface.id] = IN_SHAFT;
      else sunlit.add(surface.prism.index);
      if (end > first) fillRow(depths, start, view, surface, row, first, end - 1, codesPerMetre, isDilated);
    });
    if (isDilated) dilateRows(depths, corner);
  });
  // A face may be too narrow for any row to meet it, so the whole prism counts.
  for (const surface of world.surfaces) {
    if (surface.id !== 0 && sunlit.has(surface.prism.index) && !facesAway(surface, sun))
      reach[surface.id] = SUNLIT | IN_SHAFT;
  }

  const projection = axes.flatMap((axis, i) =>
    [...axis, -vec3.dot(axis, centre)].map(
      (share) => share / (4 * FIRST_RADIUS * (i === 2 ? DEPTH_RATIO : 1)),
    ),
  );
  return {
    depths,
    centre,
    projection: Float64Array.from(projection),
    outerScale: radii[0] / radii[3],
    reach,
  };
}

/** Metres from `centre`, either way along an axis, that hold the whole world. */
const extentAlong = (axis: Vec3, { min, max }: World, centre: Vec3): number =>
  axis.reduce((sum, share, i) => sum + Math.abs(share) * Math.max(max[i] - centre[i], centre[i] - min[i]), 0);

/** Whether the texels of a row from `first` to `end` all look through the oculus. */
function shaftTestFor(world: World, view: SunView): (row: number, first: number, end: number) => boolean {
  const { oculus } = world.level;
  if (!oculus || view.sin <= LOWEST_SHAFT) return () => false;
  const [middle, middleRow] = [0, 1].map((axis) => view.texelOf(oculus.at, axis));
  const radius = (oculus.radius + 0.1) / view.texel;
  return (row, first, end) => {
    const halfChord = 1 + view.sin * Math.sqrt(radius ** 2 - (row + 0.5 - middleRow) ** 2);
    return first >= middle - halfChord && end <= middle + halfChord;
  };
}

const normal = vector();

function facesAway(surface: Surface, sun: Vec3): boolean {
  const { kind } = surface.shape;
  return (kind === WALL || kind === PLANE) && vec3.dot(normalAt(normal, surface, normal), sun) < 0;
}

/**
 * Writes a surface's depths from texel `first` to `last` of the row at `start`. A flat face gets the least depth that
 * it has within a texel each way, so that the filter finds nothing behind it lit, however thin it is.
 */
function fillRow(
  depths: Uint16Array,
  start: number,
  view: SunView,
  surface: Surface,
  row: number,
  first: number,
  last: number,
  codesPerMetre: number,
  isDilated: boolean,
): void {
  const isFlat = surface.face === 'wall' || surface.shape.kind === PLANE;
  const step = isFlat ? CASCADE_SIZE : CURVE_STEP;
  let depth = view.depthAt(first, row);
  const change = (along: number, across: number): number =>
    Math.abs(view.depthAt(first + along, row + across) - depth);
  const slope = isFlat ? change(1, 0) + (isDilated ? 0 : change(0, 1)) : 0;
  for (let from = first; from <= last; from += step) {
    const to = Math.min(from + step, last);
    const next = view.depthAt(to, row);
    const rate = to > from ? (codesPerMetre * (next - depth)) / (to - from) : 0;
    let code = DEEPEST / 2 + codesPerMetre * (depth - slope);
    for (let at = start + from, end = start + to; at <= end; at++, code += rate)
      depths[at] = code < 0 ? 0 : code > DEEPEST ? DEEPEST : code;
    depth = next;
  }
}

const previousRow = new Uint16Array(CASCADE_SIZE);

/**
 * Gives each texel the least depth of the rows to either side. Without it, light seeps along the foot of a wall that
 * is thinner than a texel and edge-on to the sun.
 */
function dilateRows(depths: Uint16Array, corner: number): void {
  previousRow.fill(DEEPEST);
  for (let row = 0; row < CASCADE_SIZE - 1; row++) {
    for (let i = 0, at = corner + row * SHADOW_SIZE; i < CASCADE_SIZE; i++, at++) {
      const own = depths[at];
      depths[at] = Math.min(previousRow[i], own, depths[at + SHADOW_SIZE]);
      previousRow[i] = own;
    }
  }
}

const NO_OFFSET = vector();

/** How far to move a point on a face with this normal, in any cascade's texture coordinates and depth. */
export function normalOffset(out: Vec3, { projection: rows }: ShadowMap, normal: Vec3): Vec3 {
  for (let i = 0; i < 3; i++)
    out[i] =
      4 *
      FIRST_RADIUS *
      (rows[4 * i] * normal[0] + rows[4 * i + 1] * normal[1] + rows[4 * i + 2] * normal[2]);
  const texels = LEAST_OFFSET + SLOPE_OFFSET * (Math.abs(out[0]) + Math.abs(out[1]));
  return vec3.scale(out, out, texels / SHADOW_SIZE) as Vec3;
}

/** The share of the sun that reaches a point, filtered as a GPU filters a depth comparison. */
export function sunAt(
  { depths, projection: rows, outerScale }: ShadowMap,
  point: Vec3,
  offset = NO_OFFSET,
): number {
  const u = rows[0] * point[0] + rows[1] * point[1] + rows[2] * point[2] + rows[3];
  const v = rows[4] * point[0] + rows[5] * point[1] + rows[6] * point[2] + rows[7];
  const w = rows[8] * point[0] + rows[9] * point[1] + rows[10] * point[2] + rows[11];
  const away = Math.max(Math.abs(u), Math.abs(v), Math.abs(w)) / CASCADE_REACH;
  const cascade = away < 1 ? 0 : away < CASCADE_RATIO ? 1 : away < CASCADE_RATIO ** 2 ? 2 : 3;
  const scale =
    cascade === 3 ? outerScale : 1 / (cascade === 2 ? CASCADE_RATIO ** 2 : cascade ? CASCADE_RATIO : 1);
  // Only what flies is ever outside the last cascade.
  if (away * scale > 1.001) return 1;
  const x = (u * scale + offset[0] + 0.25 + 0.5 * (cascade & 1)) * SHADOW_SIZE - 0.5;
  const y = (v * scale + offset[1] + 0.25 + 0.5 * (cascade >> 1)) * SHADOW_SIZE - 0.5;
  const depth = (w * scale + offset[2] + 0.5) * DEEPEST;
  const at = (y | 0) * SHADOW_SIZE + (x | 0);
  const across = x - (x | 0);
  const below = (depth <= depths[at] ? 1 - across : 0) + (depth <= depths[at + 1] ? across : 0);
  const above =
    (depth <= depths[at + SHADOW_SIZE] ? 1 - across : 0) +
    (depth <= depths[at + SHADOW_SIZE + 1] ? across : 0);
  return below + (above - below) * (y - (y | 0));
}

const faceOffset = vector();

/** As `sunAt`, for a point on a face. */
export const sunOnFace = (map: ShadowMap, point: Vec3, normal: Vec3): number =>
  sunAt(map, point, normalOffset(faceOffset, map, normal));
