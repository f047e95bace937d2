// One column of signs, sunk in granite, for the face of an obelisk. They are drawn for their look and spell nothing.

import { smoothstep } from '../../math/vector.ts';
import type { Painter } from '../texel.ts';
import { curve, nearestOn, piecesOf } from './strokes.ts';
import { granite } from './surfaces.ts';

/** In metres, from the middle of the face's foot. */
const SIGNS = piecesOf([
  // A cartouche, round a sun, a feather and water.
  [...curve(0, 0.9, 0.19, 0.14, -90, 90), ...curve(0, 0.24, 0.19, 0.14, 90, 270), -0.19, 0.9],
  [-0.19, 0.07, 0.19, 0.07],
  curve(0, 0.86, 0.06, 0.06),
  [-0.06, 0.4, -0.06, 0.72, -0.01, 0.66, -0.02, 0.46],
  [0.08, 0.4, 0.08, 0.66, 0.05, 0.72],
  [-0.11, 0.26, -0.07, 0.3, -0.035, 0.26, 0, 0.3, 0.035, 0.26, 0.07, 0.3, 0.11, 0.26],
  // An ankh and a staff.
  curve(-0.09, 1.42, 0.04, 0.065),
  [-0.09, 1.35, -0.09, 1.14],
  [-0.17, 1.33, -0.01, 1.33],
  [0.12, 1.14, 0.12, 1.44, 0.06, 1.48, 0.18, 1.46],
  // A basket.
  [...curve(0, 1.65, 0.17, 0.08, 90, 270), 0.17, 1.65],
  // A falcon.
  [-0.15, 2.04, -0.09, 2.09, -0.04, 2.04, 0.06, 1.95, 0.19, 1.77, 0.03, 1.84, -0.09, 1.92, -0.1, 2.02],
  [-0.05, 1.96, 0.08, 1.86],
  [-0.02, 1.86, -0.02, 1.75, -0.11, 1.75],
]);

export const hieroglyphs: Painter = (texel) => {
  granite(texel);
  const x = texel.x - 0.5;
  if (Math.abs(x) > 0.24) return;
  let distance = 1;
  for (const piece of SIGNS) {
    if (Math.abs(texel.y - piece[1]) > Math.abs(piece[3] - piece[1]) + 0.03) continue;
    distance = Math.min(distance, nearestOn(piece, x, texel.y).distance);
  }
  texel.height = smoothstep(0.008, 0.026, distance);
  texel.shade(0.5 + texel.height * 0.5);
};
