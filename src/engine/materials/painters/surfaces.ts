// Materials with no pattern of their own. The stones are pale, so that a tint can make many from each.

import { TAU } from '../../math/trig.ts';
import { clamp, smoothstep } from '../../math/vector.ts';
import { mottle, ragged, speckle, veins } from '../noise.ts';
import type { Painter, Rgb } from '../texel.ts';
import { CARRARA } from './stones.ts';

const WHITE: Rgb = [1, 1, 1];
const LIME: Rgb = [0.78, 0.77, 0.74];
const FELDSPAR: Rgb = [0.66, 0.6, 0.56];
const QUARTZ: Rgb = [0.5, 0.51, 0.52];
const MICA: Rgb = [0.19, 0.185, 0.19];
const HONEY: Rgb = [0.62, 0.38, 0.15];
const MILK: Rgb = [0.82, 0.74, 0.58];
const POOL: Rgb = [0.055, 0.11, 0.1];

export const plain: Painter = (texel) => texel.paint(WHITE);

export const plaster: Painter = (texel) => {
  const { u, v } = texel;
  const trowel = ragged(u, v) * 0.6;
  texel.paint(LIME, 0.98 + mottle(u, v) * 0.06 + trowel * 0.06 + speckle(u, v, 512) * 0.04);
  texel.height = 0.7 + trowel * 0.25;
};

export const marble: Painter = (texel) => {
  const { u, v } = texel;
  texel.paint(CARRARA.ground);
  texel.blend(CARRARA.cloud, 0.35 + mottle(v, u) * 0.9);
  texel.blend(CARRARA.vein, veins(u, v) * CARRARA.veined);
};

export const granite: Painter = (texel) => {
  const { u, v } = texel;
  // Shaking the lattice turns its square cells into ragged crystals.
  const x = u + ragged(u, v) * 0.011;
  const y = v + ragged(v + 0.5, u) * 0.011;
  texel.paint(FELDSPAR);
  texel.blend(QUARTZ, 0.4 + speckle(x, y, 110) * 2);
  texel.blend(MICA, (speckle(y, x, 230) - 0.24) * 5);
  texel.shade(1 + mottle(u, v) * 0.18 + mottle(2 * u, 0.3) * 0.16 + speckle(u, v, 512) * 0.2);
};

export const alabaster: Painter = (texel) => {
  const { u, v } = texel;
  const bed = v + mottle(u, v) * 0.07;
  texel.paint(MILK);
  texel.blend(HONEY, 0.3 + mottle(0.37, 2 * bed) * 1.1);
  texel.blend(LIME, veins(u, v) * 0.4);
};

export const water: Painter = (texel) => {
  const { u, v } = texel;
  const ripple =
    Math.sin(TAU * (5 * u + 3 * v + mottle(u, v))) + Math.sin(TAU * (2 * u - 7 * v + mottle(v, u)));
  texel.paint(POOL, 1 + ripple * 0.08);
  texel.height = 0.5 + ripple * 0.25;
};

/** Folding the noise gives round billows with creases between them. */
const cumulus = (u: number, v: number): number =>
  mottle(u, v) * 0.85 + Math.abs(mottle(3 * v, 3 * u)) * 0.3 - 0.07;

/**
 * Red is the density of cloud. Green is its lighting: thick cloud is grey from beneath, and its southern side
 * is bright.
 */
export const clouds: Painter = (texel) => {
  // This shift starts the day with a gap in the cloud over the oculus.
  const [u, v] = [texel.u + 0.4, texel.v + 0.34];
  const density = cumulus(u, v);
  const sunward = cumulus(u, v - 0.012);
  texel.red = clamp(0.47 + density, 0.2, 1);
  texel.green = clamp(
    1 - smoothstep(0.08, 0.55, (density + sunward) / 2) * 0.45 + (density - sunward) * 0.7,
    0.5,
    1,
  );
  texel.blue = 0;
};

export const grain: Painter = (texel) => {
  const { u, v } = texel;
  texel.paint(WHITE, 0.5 + speckle(u, v, 256) * 0.2 + ragged(u, v) * 0.14);
};
