// Gives a sunbeam's rays a box that holds them, and a small shadow map across it.
//
// A ray's coordinates are its place in the sun's picture, in metres `across` and `up`. It keeps them through links.

import { vec3 } from 'gl-matrix';
import { clamp, mix, vector, type Vec3 } from '../math/vector.ts';
import { dustMapOf } from './beam-dust.ts';
import type { Quad } from './beam-view.ts';
import { BEAM_SIZE } from './layout.ts';
import { SUN_WIDTH } from './sun-view.ts';

export interface Beam {
  /** Three rows of four, from a point to its place in the box: x and y from -1 to 1, and z from 0 to 1 along it. */
  readonly projection: Float64Array;
  /** The box's corners: bit n of the index is set at the upper end of axis n. */
  readonly corners: readonly Vec3[];
  /** The share of x and of y that the light fills. The rest is for its penumbra. */
  readonly core: readonly [number, number];
  /** Square metres of that core. */
  readonly area: number;
  /** BEAM_SIZE² values of z at which the light ends, with a row for each x. */
  readonly depths: Uint16Array;
  /** See beam-dust.ts. */
  readonly dust: Uint8Array;
  readonly toSun: Vec3;
  /** The share of the sunlight that mirrors and tinted glass have left. */
  readonly colour: Vec3;
  /** The surfaces that it lands on. A window's shaft has none, since the shadow map lights them. */
  readonly lands: ReadonlySet<number>;
}

/** As `sunAxes`, and the picture's centre, as they are beyond some links. */
export interface Picture {
  readonly axes: readonly Vec3[];
  readonly centre: Vec3;
}

/** Metres along the ray with these coordinates, from the plane through the picture's centre. */
export type Depth = (across: number, up: number) => number;

/** Those of a beam's rays that end on one surface. */
export interface Landing {
  readonly quad: Quad;
  readonly surface: number;
  readonly end: Depth;
  readonly isFlat: boolean;
}

export interface Rays extends Picture {
  readonly entry: Depth;
  /** How far the level edges of the panes on their way rise in the picture, for each metre across. */
  readonly skews: readonly number[];
  readonly landings: Landing[];
}

/** A parallelogram in the picture: the middle and half the range of `across`, and of `up` less `skew` times that. */
interface Section {
  readonly skew: number;
  readonly middle: readonly number[];
  readonly half: readonly number[];
}

/** Metres: the least and the widest penumbra, and the narrowest beam. */
const LEAST_PENUMBRA = 0.04;
const WIDEST_PENUMBRA = 0.6;
const NARROWEST = 0.01;
/** A face is stored at the greatest depth that it has within so many texels, and metres, so that it does not shade itself. */
const BIAS_TEXELS = 1.5;
const MOST_BIAS = 1;
/** Texels between the depths that are worked out on a curved face. */
const CURVE_STEP = 8;

export function pointAt(out: Vec3, { axes, centre }: Picture, across: number, up: number, depth = 0): Vec3 {
  for (let i = 0; i < 3; i++) out[i] = centre[i] + axes[0][i] * up + axes[1][i] * across + axes[2][i] * depth;
  return out;
}

function sectionOf(quads: readonly Quad[], skew: number): Section {
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const quad of quads) {
    left = Math.min(left, quad.left);
    right = Math.max(right, quad.right);
    bottom = Math.min(bottom, quad.leftBottom - skew * quad.left, quad.rightBottom - skew * quad.right);
    top = Math.max(top, quad.leftTop - skew * quad.left, quad.rightTop - skew * quad.right);
  }
  return {
    skew,
    middle: [(left + right) / 2, (bottom + top) / 2],
    half: [(right - left) / 2, (top - bottom) / 2],
  };
}

/** The box round some `quads` of the rays. Null if it would be too thin or too short to see. */
export function boxBeam(rays: Rays, quads: readonly Quad[]): Omit<Beam, 'colour' | 'lands'> | null {
  const { axes, centre, entry, landings } = rays;
  // In the least section, a pane's own edges lie along the texels, and show no steps.
  const core = rays.skews
    .map((skew) => sectionOf(quads, skew))
    .reduce((best, other) => (other.half[1] < best.half[1] ? other : best));
  if (!(Math.min(...core.half) > NARROWEST / 2)) return null;
  const { skew, middle } = core;
  let travelled = 0;
  for (const { quad, end } of landings)
    travelled = Math.max(travelled, end(quad.left, quad.leftBottom) - entry(quad.left, quad.leftBottom));
  const penumbra = Math.min(LEAST_PENUMBRA + SUN_WIDTH * travelled, WIDEST_PENUMBRA);
  const half = core.half.map((value) => value + penumbra / 2);

  lengths.fill(0);
  const length = landings.reduce(
    (most, landing) => Math.max(most, fillLanding(landing, entry, core, half)),
    0,
  );
  if (length < LEAST_PENUMBRA) return null;
  const depths = new Uint16Array(lengths.length);
  for (let i = 0, scale = 0xffff / length; i < depths.length; i++) depths[i] = lengths[i] * scale;

  // Each row is so much of up, across and depth, and a constant.
  const start = entry(0, 0);
  const rows = [
    [0, 1, 0, -middle[0]].map((value) => value / half[0]),
    [1, -skew, 0, -middle[1]].map((value) => value / half[1]),
    [start - entry(0, 1), start - entry(1, 0), 1, -start].map((value) => value / length),
  ].flatMap(([up, across, depth, constant]) => {
    const row = pointAt(vector(), { axes, centre: vector() }, across, up, depth);
    return [...row, constant - vec3.dot(row, centre)];
  });
  return {
    projection: Float64Array.from(rows),
    corners: Array.from({ length: 8 }, (_, bits) => {
      const across = middle[0] + (bits & 1 ? half[0] : -half[0]);
      const up = middle[1] + (bits & 2 ? half[1] : -half[1]) + skew * across;
      return pointAt(vector(), rays, across, up, entry(across, up) + (bits & 4 ? length : 0));
    }),
    core: [core.half[0] / half[0], core.half[1] / half[1]],
    area: 4 * core.half[0] * core.half[1],
    depths,
    dust: dustMapOf(depths),
    toSun: vec3.negate(vector(), axes[2]) as Vec3,
  };
}

/** Metres that each texel's ray runs from the entry. */
const lengths = new Float32Array(BEAM_SIZE ** 2);

/** The first texel past an offset from the middle. A landing that reaches the core's edge goes on to the box's. */
function texelPast(offset: number, core: number, half: number): number {
  const texel = (2 * half) / BEAM_SIZE;
  if (Math.abs(offset) > core - texel / 2) return offset > 0 ? BEAM_SIZE : 0;
  return Math.ceil((offset + half) / texel - 0.5);
}

/** Returns the greatest length that it wrote. */
function fillLanding(
  { quad, end, isFlat }: Landing,
  entry: Depth,
  core: Section,
  half: readonly number[],
): number {
  const { skew, middle } = core;
  const { left, right } = quad;
  const wide = (2 * half[0]) / BEAM_SIZE;
  const high = (2 * half[1]) / BEAM_SIZE;
  const acrossOf = (row: number): number => middle[0] - half[0] + (row + 0.5) * wide;
  const lengthAt = (row: number, texel: number): number => {
    const across = acrossOf(row);
    const up = middle[1] - half[1] + (texel + 0.5) * high + skew * across;
    return end(across, up) - entry(across, up);
  };
  const step = isFlat ? BEAM_SIZE : CURVE_STEP;
  const lastRow = texelPast(right - middle[0], core.half[0], half[0]) - 1;
  let longest = 0;
  // A flat face's rates of change are the same all over it.
  let [byTexel, byRow] = [NaN, NaN];
  for (let row = texelPast(left - middle[0], core.half[0], half[0]); row <= lastRow; row++) {
    const across = clamp(acrossOf(row), left, right);
    const share = (across - left) / (right - left);
    const level = skew * across + middle[1];
    const first = texelPast(mix(quad.leftBottom, quad.rightBottom, share) - level, core.half[1], half[1]);
    const last = texelPast(mix(quad.leftTop, quad.rightTop, share) - level, core.half[1], half[1]);
    for (let from = first; from < last; from += step) {
      const to = Math.min(from + step, last);
      let length = lengthAt(row, from);
      if (!isFlat || Number.isNaN(byTexel)) {
        byTexel = (lengthAt(row, to) - length) / (to - from);
        byRow = lengthAt(row + 1, from) - length;
      }
      length += NARROWEST + Math.min(BIAS_TEXELS * (Math.abs(byTexel) + Math.abs(byRow)), MOST_BIAS);
      longest = Math.max(longest, length, length + byTexel * (to - from));
      for (let at = row * BEAM_SIZE + from, stop = at + to - from; at < stop; at++, length += byTexel)
        lengths[at] = length > 0 ? length : 0;
    }
  }
  return longest;
}
