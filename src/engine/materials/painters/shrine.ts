// A draped statue in a round-headed niche, for the back of an aedicule.

import { smoothstep } from '../../math/vector.ts';
import { mottle } from '../noise.ts';
import { bulge, inArch, inBox, type Painter, type Rgb, type Texel } from '../texel.ts';
import { CARRARA, cut, PAVONAZZETTO, setSlab, VERDE } from './stones.ts';
import { nearestOn, piecesOf } from './strokes.ts';

/**
 * A rounded rod between two points: x and y of each end, the radius at each end, how far it stands out, and its
 * folds.
 */
type Limb = [
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  r0: number,
  r1: number,
  stand: number,
  folds: number,
];

/** A man in a toga, with his weight on one leg and an arm across his chest. Each part is laid over those before. */
const FIGURE: Limb[] = [
  [0, 1.9, 0.012, 2.08, 0.062, 0.052, 0.45, 0],
  [0.012, 2.19, 0.016, 2.15, 0.108, 0.106, 0.45, 0.7],
  [0.03, 2.15, 0.036, 2.075, 0.084, 0.058, 0.62, 0],
  [0, 0.5, -0.04, 1.3, 0.25, 0.21, 0.3, 1],
  [0.12, 0.92, 0.16, 0.48, 0.09, 0.085, 0.48, 0.7],
  [-0.17, 1.83, 0.16, 1.87, 0.09, 0.09, 0.42, 0.3],
  [-0.04, 1.35, 0, 1.73, 0.2, 0.2, 0.4, 0.7],
  [-0.1, 0.86, 0.13, 1.3, 0.17, 0.12, 0.46, 1],
  [-0.17, 1.24, 0.17, 1.42, 0.105, 0.07, 0.56, 1],
  [-0.12, 1.4, 0.16, 1.87, 0.1, 0.065, 0.56, 1],
  [0.28, 1.42, 0.29, 0.72, 0.095, 0.05, 0.45, 1],
  [0.21, 1.84, 0.28, 1.45, 0.085, 0.09, 0.5, 1],
  [0.28, 1.42, 0.24, 1.3, 0.05, 0.042, 0.66, 0],
  [-0.21, 1.82, -0.29, 1.49, 0.082, 0.072, 0.5, 0.7],
  [-0.27, 1.48, -0.03, 1.65, 0.056, 0.036, 0.68, 0],
  [-0.03, 1.65, 0.04, 1.71, 0.042, 0.03, 0.7, 0],
];

/** The hollows of his face, which are only shade: the eyes, the side of the nose, its foot and the mouth. */
const FEATURES = piecesOf([
  [-0.01, 2.152, 0.015, 2.155],
  [0.068, 2.155, 0.09, 2.15],
  [0.05, 2.145, 0.056, 2.106, 0.036, 2.102],
  [0.022, 2.07, 0.06, 2.07],
]);

const SHADE: Rgb = [0.17, 0.14, 0.12];

function carve(texel: Texel, x: number, limb: Limb): void {
  const { distance, share, aside } = nearestOn(limb, x, texel.y);
  const radius = limb[4] + (limb[5] - limb[4]) * share;
  // Each part shades what lies just behind it.
  texel.shade(1 - smoothstep(radius + 0.05, radius, distance) * 0.12);
  if (distance > radius + texel.width) return;
  const sideways = aside / radius;
  const wave = Math.sin(sideways * (2.5 + radius * 24) + mottle(x * 0.12, texel.y * 0.1) * 5);
  const crease = smoothstep(0.55, 0, Math.abs(wave)) * limb[7];
  const round = bulge(distance / radius);
  texel.inlay(radius - distance, CARRARA.ground, limb[6] + round * (0.1 + radius) - crease * 0.05);
  texel.shade(1 + texel.cover(radius - distance) * (round * 0.36 - 0.28 - crease * 0.3 - sideways * 0.1));
}

export const shrine: Painter = (texel) => {
  const x = texel.x - 0.9;
  const { y } = texel;
  const niche = inArch(x, y, 0.6, 0.06, 2.15);
  cut(texel, VERDE, 7, Math.abs(x));
  setSlab(texel, niche + 0.12, PAVONAZZETTO, 8);
  if (niche < -texel.width) return;
  texel.inlay(niche, SHADE, 0.25 - smoothstep(0, 0.4, niche) * 0.25);
  texel.shade(
    1 + texel.cover(niche) * (mottle(texel.u, texel.v) * 0.3 - smoothstep(1.9, 2.7, y) * 0.4 + x * 0.5),
  );
  if (Math.abs(x) < 0.45 && y > 0.3) for (const limb of FIGURE) carve(texel, x, limb);
  for (const feature of FEATURES) {
    texel.shade(1 - smoothstep(0.02, 0, nearestOn(feature, x, y).distance) * 0.4);
  }
  texel.inlay(inBox(x, y, 0.34, 0.06, 0.34), CARRARA.cloud, 0.7);
  texel.inlay(inBox(x, y, 0.39, 0.3, 0.37), CARRARA.ground, 0.8);
};
