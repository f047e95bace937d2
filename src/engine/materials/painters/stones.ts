// The coloured stones of antiquity, and a slab cut from any of them.

import { hash } from '../../math/random.ts';
import { mottle, speckle, veins } from '../noise.ts';
import type { Rgb, Texel } from '../texel.ts';

export interface Stone {
  ground: Rgb;
  /** The colour that it drifts towards in clouds. */
  cloud: Rgb;
  vein: Rgb;
  /** The strength of the veins, and of the crystals' sparkle. */
  veined: number;
  grained: number;
}

const stone = (ground: Rgb, cloud: Rgb, vein: Rgb, veined: number, grained: number): Stone => ({
  ground,
  cloud,
  vein,
  veined,
  grained,
});

export const CARRARA = stone([0.76, 0.73, 0.67], [0.64, 0.61, 0.56], [0.4, 0.39, 0.38], 0.5, 0.03);
/** White with purple veins. */
export const PAVONAZZETTO = stone([0.7, 0.67, 0.6], [0.54, 0.5, 0.44], [0.22, 0.18, 0.19], 0.85, 0.03);
export const GIALLO = stone([0.66, 0.53, 0.32], [0.54, 0.385, 0.22], [0.3, 0.17, 0.1], 0.75, 0.04);
export const PORPHYRY = stone([0.2, 0.092, 0.082], [0.15, 0.075, 0.072], [0.32, 0.18, 0.16], 0.15, 0.55);
export const GRANITE = stone([0.23, 0.23, 0.22], [0.16, 0.165, 0.165], [0.3, 0.3, 0.29], 0.1, 0.7);
export const VERDE = stone([0.085, 0.125, 0.095], [0.045, 0.065, 0.055], [0.34, 0.42, 0.34], 0.65, 0.3);
/** Grey, in clouds. */
export const BIGIO = stone([0.36, 0.355, 0.33], [0.22, 0.225, 0.22], [0.62, 0.6, 0.55], 0.6, 0.05);
/** A breccia of pink and grey. */
export const PORTASANTA = stone([0.38, 0.23, 0.18], [0.27, 0.23, 0.21], [0.68, 0.56, 0.48], 0.7, 0.1);

/** Paints the texel from slab number `slab`, which has its own tone and its own part of the block. */
export function cut(texel: Texel, kind: Stone, slab: number, x = texel.x, y = texel.y): void {
  const chance = hash(slab);
  const u = (chance < 0.5 ? x : -x) / 3.4 + chance * 17;
  const v = y / 3.4 + chance * 131;
  texel.paint(kind.ground);
  texel.blend(kind.cloud, 0.4 + mottle(v, u) * 1.1);
  texel.blend(kind.vein, veins(u, v) * kind.veined);
  texel.shade(0.93 + hash(slab, 1) * 0.14 + speckle(texel.u, texel.v, 1024) * kind.grained);
}

/** Sets a slab into what is already painted, with a hairline joint. `inside` is the distance within its edge. */
export function setSlab(
  texel: Texel,
  inside: number,
  kind: Stone,
  slab: number,
  x = texel.x,
  y = texel.y,
): void {
  const share = texel.cover(inside);
  if (share === 1) cut(texel, kind, slab, x, y);
  else if (share > 0) {
    texel.blend(kind.ground, share);
    texel.shade(0.85);
  }
}
