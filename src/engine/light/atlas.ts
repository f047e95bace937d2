// A bake as it is held and stored: planes of one byte a texel, all on one layout. The light in them is
// physical, and is kept apart by its source so that it can be recombined for any sky and sun.

import type { Vec3 } from '../math/vector.ts';
import type { Layout } from './charts.ts';

/** The share of a uniform sky that a texel sees directly. */
export const SKY = 0;
/** Three planes: the light of that sky after one bounce or more, as a level and its red and blue shares. */
export const BOUNCE = 1;
/** Three planes likewise: the light of glowing faces, direct and bounced. */
export const GLOW = 4;
/** Ambient occlusion, from 0 for enclosed to OPENNESS_STEPS for nothing close by. */
export const OPENNESS = 7;
/** How bright the place around a texel is: see local-exposure.ts. */
export const REGION = 8;
/** The patch that a texel belongs to, from 1 up, or 0 where no surface is exposed. */
export const PATCH = 9;
export const PLANES = 10;
/** Two more planes, only where glass tints the sky: the red and blue shares of SKY, which is then a level. */
export const SKY_TINT = 10;
export const TINTED_PLANES = 12;

/** Patches are numbered below this. */
export const PATCH_LIMIT = 256;
/** Steps in the openness plane. */
export const OPENNESS_STEPS = 50;

export interface Atlas {
  readonly layout: Layout;
  readonly planes: readonly Uint8Array[];
  /** The light that the glow plane's top code stands for. For sky and bounce it is 1. */
  readonly glowRange: number;
}

/** Where bounced light comes from: see receivers.ts. */
export interface Transfer {
  /** Metres between receivers. */
  readonly spacing: number;
  /** Ascending. */
  readonly receivers: Float64Array;
  /** PATCH_LIMIT bytes a receiver: the square root of each patch's share of its bounced light, in any scale. */
  readonly shares: Uint8Array;
}

/** Mean linear RGB, by material id. */
export type Albedos = Readonly<Record<string, readonly number[]>>;

export interface Bake extends Atlas {
  /** The `inputHash` of the world that it was made for. */
  readonly hash: string;
  readonly albedos: Albedos;
  readonly transfer: Transfer;
}

// Levels are logarithmic, 3.5% apart, and turn linear near zero so that dark stays dark.
const CODES_PER_STOP = 20;
const TOP = 2 ** (255 / CODES_PER_STOP) - 1;

export const LEVELS = Float32Array.from(
  { length: 256 },
  (_, code) => (2 ** (code / CODES_PER_STOP) - 1) / TOP,
);

export const levelCode = (level: number): number =>
  Math.min(255, Math.round(CODES_PER_STOP * Math.log2(1 + level * TOP)));

/** Reads the BOUNCE or GLOW planes. */
export function readColour(out: Vec3, { planes, glowRange }: Atlas, plane: number, texel: number): Vec3 {
  const level = LEVELS[planes[plane][texel]] * (plane === GLOW ? glowRange : 1);
  return colourOf(out, level, planes[plane + 1][texel], planes[plane + 2][texel]);
}

/** Reads the share of the sky that a texel sees, in the colour of any glass between. */
export function readSky(out: Vec3, { planes }: Atlas, texel: number): Vec3 {
  const level = LEVELS[planes[SKY][texel]];
  if (planes.length === PLANES) return out.fill(level);
  return colourOf(out, level, planes[SKY_TINT][texel], planes[SKY_TINT + 1][texel]);
}

function colourOf(out: Vec3, level: number, red: number, blue: number): Vec3 {
  const unit = level / 85;
  out[0] = unit * red;
  out[1] = unit * Math.max(0, 255 - red - blue);
  out[2] = unit * blue;
  return out;
}

export const meanOf = (colour: Vec3): number => (colour[0] + colour[1] + colour[2]) / 3;
