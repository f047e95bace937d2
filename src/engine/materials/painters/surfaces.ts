// Materials with no pattern of their own. The stones are pale, so that a tint can make many from each.

import { TAU } from '../../math/trig.ts';
import { clamp } from '../../math/vector.ts';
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
const BACKED_GLASS: Rgb = [0.42, 0.52, 0.5];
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
  // Crystals are a texel or two wide. Any larger, they would show as blocks at arm's length.
  texel.paint(FELDSPAR);
  texel.blend(QUARTZ, 0.45 + ragged(3 * u, 3 * v) * 1.3);
  texel.blend(MICA, (ragged(2 * v + 0.3, 2 * u) * 0.4 + speckle(v, u, 512) - 0.22) * 1.7);
  texel.shade(1 + mottle(u, v) * 0.18 + mottle(2 * u, 0.3) * 0.16 + speckle(u, v, 512) * 0.2);
};

export const alabaster: Painter = (texel) => {
  const { u, v } = texel;
  const bed = v + mottle(u, v) * 0.07;
  texel.paint(MILK);
  texel.blend(HONEY, 0.3 + mottle(0.37, 2 * bed) * 1.1);
  texel.blend(LIME, veins(u, v) * 0.4);
};

/** Seen only on the faces of air, where stone lies behind the glass. */
export const glass: Painter = (texel) => texel.paint(BACKED_GLASS, 1 + mottle(texel.u, texel.v) * 0.05);

export const water: Painter = (texel) => {
  const { u, v } = texel;
  const ripple =
    Math.sin(TAU * (5 * u + 3 * v + mottle(u, v))) + Math.sin(TAU * (2 * u - 7 * v + mottle(v, u)));
  texel.paint(POOL, 1 + ripple * 0.08);
  texel.height = 0.5 + ripple * 0.25;
};

export const grain: Painter = (texel) => {
  const { u, v } = texel;
  texel.paint(WHITE, 0.5 + speckle(u, v, 256) * 0.22 + clamp(ragged(u, v) * 3, -0.5, 0.5) * 0.17);
};
