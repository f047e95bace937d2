// Finished walls: two storeys of marble veneer, and a painted room.

import { smoothstep } from '../../math/vector.ts';
import { mottle, ragged } from '../noise.ts';
import { inBay, inBox, length, type Painter, type Rgb, type Texel } from '../texel.ts';
import {
  CARRARA,
  cut,
  GIALLO,
  BIGIO,
  PAVONAZZETTO,
  PORPHYRY,
  PORTASANTA,
  setSlab,
  type Stone,
  VERDE,
} from './stones.ts';

/** A sunk panel in a raised white frame. Its slab is sawn and opened like a book, so that the veins mirror. */
function panel(texel: Texel, inside: number, x: number, border: Stone, field: Stone, slab: number): void {
  if (inside < -texel.width) return;
  if (inside > 0.22) cut(texel, field, slab, Math.abs(x));
  else {
    texel.inlay(inside, CARRARA.ground, 0.85);
    setSlab(texel, inside - 0.05, border, slab + 1);
    setSlab(texel, inside - 0.18, field, slab, Math.abs(x));
  }
  texel.raise(inside - 0.05, 0.55);
}

/** A level moulding of white marble. */
function course(texel: Texel, bottom: number, top: number): void {
  const inside = Math.min(texel.y - bottom, top - texel.y);
  if (inside < -texel.width) return;
  setSlab(texel, inside, CARRARA, 9, Math.abs(inBay(texel.u, 1)) * 5);
  texel.raise(inside, texel.y > (bottom + top * 2) / 3 ? 1 : 0.82);
}

/** Two bays: a dado, a tall panel, a string course, and a short panel that holds a disc. */
export const revetment: Painter = (texel) => {
  const { y } = texel;
  const bay = texel.u < 0.5 ? 0 : 1;
  const x = inBay(texel.x, 2.425);
  cut(texel, y < 1.2 ? BIGIO : y < 4 ? GIALLO : PAVONAZZETTO, 1, Math.abs(x));
  texel.height = 0.6;
  panel(texel, inBox(x, y, 0.85, 0.36, 1), x, GIALLO, PORTASANTA, 10 + bay);
  panel(texel, inBox(x, y, 0.85, 1.45, 3.6), x, bay ? VERDE : PORPHYRY, bay ? PORTASANTA : BIGIO, 20 + bay);
  panel(texel, inBox(x, y, 0.85, 4.68, 6.38), x, BIGIO, GIALLO, 30 + bay);
  setSlab(texel, 0.56 - length(x, y - 5.53), bay ? VERDE : PORPHYRY, 40);
  setSlab(texel, inBox(0, y, 1, 3.9, 4.35), BIGIO, 50, Math.abs(x));
  course(texel, -1, 0.22);
  course(texel, 1.1, 1.25);
  course(texel, 3.8, 3.96);
  course(texel, 4.28, 4.48);
};

const STUCCO: Rgb = [0.56, 0.52, 0.44];
const RECESS: Rgb = [0.13, 0.115, 0.1];
const LATTICE: Rgb = [0.3, 0.25, 0.17];

/** A blind window under a pediment at the seam, and a square panel in the middle. */
export const attic: Painter = (texel) => {
  const { y } = texel;
  const x = texel.x - 2.5;
  const edge = 2.5 - Math.abs(x);
  texel.paint(STUCCO, 1 + mottle(texel.u, texel.v) * 0.12);
  texel.height = 0.6;
  setSlab(texel, 0.7 - y, PAVONAZZETTO, 3, Math.abs(x));
  const square = inBox(x, y, 1.15, 1.2, 3.5);
  texel.inlay(square, CARRARA.ground, 0.72);
  setSlab(texel, square - 0.1, GIALLO, 4);
  setSlab(texel, square - 0.3, CARRARA, 5);
  setSlab(texel, square - 0.36, PORTASANTA, 6, Math.abs(x));
  texel.raise(square - 0.1, 0.58);
  texel.inlay(inBox(edge, y, 0.74, 0.85, 2.95), CARRARA.ground, 0.78);
  const opening = inBox(edge, y, 0.54, 0.95, 2.7);
  texel.inlay(opening, RECESS, 0.1);
  const bar = 0.022 - Math.min(Math.abs(inBay(edge + y, 0.36)), Math.abs(inBay(y - edge, 0.36)));
  texel.inlay(Math.min(opening, bar), LATTICE, 0.2);
  const gable = Math.min(y - 3.02, (3.66 - y - edge * 0.5) * 0.9, 0.95 - edge);
  texel.inlay(gable, CARRARA.ground, 1);
  texel.inlay(gable - 0.11, STUCCO, 0.72);
  texel.inlay(inBox(0, y, 1, 0.7, 0.86), CARRARA.ground, 0.85);
};

const CINNABAR: Rgb = [0.42, 0.07, 0.04];
const OCHRE: Rgb = [0.62, 0.38, 0.09];
const SOOT: Rgb = [0.05, 0.045, 0.04];
const IVORY: Rgb = [0.72, 0.65, 0.5];
const LAUREL: Rgb = [0.12, 0.2, 0.09];

/**
 * A red panel and a yellow one over a black dado, with garlands in the frieze. The paint has worn through in
 * places.
 */
export const fresco: Painter = (texel) => {
  const { u, v, y } = texel;
  const x = inBay(texel.x, 2);
  const field = inBox(x, y, 0.84, 0.9, 3.1);
  const swag = Math.abs(y - 3.45 - x * x * 0.38);
  texel.paint(SOOT);
  texel.blend(u < 0.5 ? CINNABAR : OCHRE, texel.cover(field));
  texel.blend(IVORY, texel.cover(y - 3.25));
  texel.blend(
    IVORY,
    texel.cover(0.008 - Math.min(Math.abs(field - 0.12), Math.abs(y - 0.76), 1 - Math.abs(x))),
  );
  texel.blend(IVORY, texel.cover(0.2 - length(x, y - 2.1)));
  texel.blend(LAUREL, texel.cover(0.025 + ragged(u, v) * 0.04 - Math.abs(length(x, y - 2.1) - 0.14)));
  texel.blend(LAUREL, texel.cover(0.06 - x * x * 0.04 + ragged(u, v) * 0.06 - swag));
  texel.blend(
    STUCCO,
    0.06 + mottle(u, v) * 0.12 + smoothstep(0.55, 0.7, mottle(v, u) * 0.6 + ragged(u, v) * 0.6) * 0.4,
  );
};
