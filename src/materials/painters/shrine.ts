// A draped statue in a round-headed niche, for the back of an aedicule.

import { smoothstep } from '../../math/vector.ts';
import { mottle } from '../noise.ts';
import { bulge, inArch, inBox, type Painter, type Rgb, type Texel } from '../texel.ts';
import { CARRARA, cut, PAVONAZZETTO, setSlab, VERDE } from './quarry.ts';
import { measure, nearest } from './strokes.ts';

/** A rounded rod between two points: x and y of each end, the radius at each end, how far it stands out, and its folds. */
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

const FIGURE: Limb[] = [
  [0.01, 0.5, -0.02, 1.3, 0.26, 0.21, 0.3, 1],
  [0.07, 0.97, 0.04, 1.3, 0.1, 0.12, 0.5, 0.4],
  [0.07, 0.97, 0.13, 0.48, 0.1, 0.08, 0.48, 0.6],
  [-0.02, 1.35, 0, 1.74, 0.19, 0.19, 0.36, 0.7],
  [-0.17, 1.84, 0.17, 1.86, 0.085, 0.085, 0.42, 0.3],
  [0, 1.9, 0.01, 2.05, 0.058, 0.05, 0.45, 0],
  [0.005, 2.18, 0.005, 2.14, 0.108, 0.105, 0.4, 1.2],
  [0.025, 2.15, 0.025, 2.08, 0.08, 0.06, 0.62, 0],
  [0.04, 2.14, 0.043, 2.1, 0.008, 0.014, 0.88, 0],
  [-0.21, 1.82, -0.29, 1.48, 0.075, 0.068, 0.48, 0.6],
  [-0.29, 1.48, -0.04, 1.62, 0.062, 0.04, 0.68, 0.2],
  [0.21, 1.83, 0.28, 1.47, 0.075, 0.07, 0.46, 0.6],
  [0.28, 1.4, 0.29, 0.8, 0.085, 0.05, 0.42, 1],
  [0.28, 1.47, 0.25, 1.2, 0.06, 0.04, 0.62, 0.2],
  [-0.18, 1.2, 0.2, 1.42, 0.06, 0.05, 0.6, 1],
];

const SHADE: Rgb = [0.2, 0.15, 0.125];

function carve(texel: Texel, x: number, limb: Limb): void {
  measure(x, texel.y, limb);
  const { distance, share, aside } = nearest;
  const radius = limb[4] + (limb[5] - limb[4]) * share;
  if (distance > radius + texel.width) return;
  const sideways = aside / radius;
  const fold = Math.sin(sideways * (4 + radius * 36) + mottle(x * 0.15, texel.y * 0.12) * 9) * limb[7];
  const round = bulge(distance / radius);
  const height = limb[6] + round * (0.1 + radius * 1.2) + fold * 0.035;
  if (height < texel.height) return;
  texel.inlay(radius - distance, CARRARA.ground, height);
  texel.shade(1 + texel.cover(radius - distance) * (round * 0.3 - 0.25 + fold * 0.13 - sideways * 0.08));
}

export const shrine: Painter = (texel) => {
  const x = texel.x - 0.9;
  const { y } = texel;
  const niche = inArch(x, y, 0.6, 0.06, 2.15);
  cut(texel, VERDE, 7, Math.abs(x));
  texel.height = 0.8;
  setSlab(texel, niche + 0.12, PAVONAZZETTO, 8);
  texel.raise(niche + 0.12, 0.9);
  if (niche < -texel.width) return;
  texel.inlay(niche, SHADE, 0.25 - smoothstep(0, 0.4, niche) * 0.25);
  texel.shade(
    1 + texel.cover(niche) * (mottle(texel.u, texel.v) * 0.3 - smoothstep(1.9, 2.7, y) * 0.4 + x * 0.5),
  );
  if (Math.abs(x) < 0.4 && y > 0.3) for (const limb of FIGURE) carve(texel, x, limb);
  texel.inlay(inBox(x, y, 0.34, 0.06, 0.34), CARRARA.cloud, 0.7);
  texel.inlay(inBox(x, y, 0.39, 0.3, 0.37), CARRARA.ground, 0.8);
};
