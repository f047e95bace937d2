// Floors: marble paving, basalt setts, a ribbed ramp, and a black-and-white mosaic.

import { hash } from '../../math/random.ts';
import { fract, smoothstep } from '../../math/vector.ts';
import { mottle, ragged, speckle } from '../noise.ts';
import { inBay, length, type Painter, type Rgb } from '../texel.ts';
import { findBlock, firedClay, joint, limestone } from './masonry.ts';
import { cut, GIALLO, GRANITE, PAVONAZZETTO, PORPHYRY, setSlab } from './stones.ts';

/** From one square's middle to the next, and half its side. One is centred on the origin. */
const PITCH = 3.9;
const HALF = 1.5;

export const pavement: Painter = (texel) => {
  const column = Math.round(texel.x / PITCH);
  const row = Math.round(texel.y / PITCH);
  const x = texel.x - column * PITCH;
  const y = texel.y - row * PITCH;
  const slab = (column % 2) * 16 + (row % 2) * 32;
  const quarter = (x > 0 ? 1 : 0) + (y > 0 ? 2 : 0);
  const inside = HALF - Math.max(Math.abs(x), Math.abs(y));
  if (inside < 0) {
    // The bands that run north are laid in lengths whose joints are staggered, so that no joint runs on across the floor.
    const band = Math.floor(texel.x / PITCH);
    const runsNorth = Math.abs(x) > HALF;
    const along = (texel.y + 0.9 + 2.1 * band) % (2 * PITCH);
    const gap = runsNorth
      ? Math.min(Math.abs(x) - HALF, PITCH / 2 - Math.abs(inBay(along, PITCH)))
      : HALF - Math.abs(x);
    if (runsNorth) cut(texel, PAVONAZZETTO, 100 + 2 * band + Math.floor(along / PITCH), texel.x, along);
    else cut(texel, PAVONAZZETTO, 110 + (column % 2) + 2 * Math.floor(texel.y / PITCH), x, texel.y);
    texel.shade(1 - joint(texel, gap, 0.002) * 0.5);
  } else if ((column + row) % 2 === 0) {
    const disc = 1.2 - length(x, y);
    if (disc < texel.width) cut(texel, GIALLO, slab + quarter, x, y);
    setSlab(texel, disc, column % 2 === 0 ? PORPHYRY : GRANITE, slab + 4, x, y);
  } else {
    const frame = inside - 0.42;
    if (frame < texel.width) cut(texel, PORPHYRY, slab + (Math.abs(x) > Math.abs(y) ? 1 : 0), x, y);
    setSlab(texel, frame, column % 2 === 0 ? GIALLO : PAVONAZZETTO, slab + 5, y, x);
  }
  texel.shade(1 - joint(texel, Math.abs(inside), 0.004) * 0.5);
};

const BASALT: Rgb = [0.108, 0.109, 0.116];
const DUST: Rgb = [0.148, 0.133, 0.112];
const GRIT: Rgb = [0.04, 0.036, 0.03];

/** Rows of 11 cm stones, laid on the diagonal. */
export const setts: Painter = (texel) => {
  const count = 20;
  const { u, v } = texel;
  const rows = (u + v) * count + mottle(u, v) * 0.4;
  const row = Math.floor(rows + count);
  const along = (u - v + 2) * count + hash(row % count) + mottle(v + 0.5, u) * 0.3;
  const stone = Math.floor(along);
  const chance = hash((row + stone) % (2 * count), (row - stone + 4 * count) % (2 * count));
  const a = Math.abs(inBay(rows + (chance - 0.5) * 0.07, 1));
  const b = Math.abs(inBay(along + (fract(chance * 7) - 0.5) * 0.09, 1));
  const inside = 0.19 - length(Math.max(0, a - 0.28), Math.max(0, b - 0.28)) + ragged(u, v) * 0.05;
  const crown = smoothstep(-0.03, 0.17, inside);
  texel.paint(BASALT);
  texel.blend(DUST, fract(chance * 31) * 0.65 + mottle(u, v) * 0.3);
  texel.shade(
    0.78 + chance * chance * 0.55 + mottle(v, u) * 0.14 + ragged(v, u) * 0.26 + speckle(u, v, 512) * 0.16,
  );
  texel.blend(GRIT, 1 - smoothstep(-0.04, 0.1, inside));
  texel.height = crown * (0.8 + fract(chance * 13) * 0.2);
};

/**
 * Metres from rib to rib, and across one. Then the width of a brick, which is laid on edge, and its length in
 * widths.
 */
const TREAD = 1.8;
const RIB = 0.32;
const EDGE = 3.6 / 48 / Math.SQRT2;
const LONG = 4;

/** Two treads of brick in herringbone, each with a travertine rib at its low end. */
export const cordonata: Painter = (texel) => {
  const { u, v, x } = texel;
  const y = texel.y % TREAD;
  if (y < RIB) {
    const { chance, inside } = findBlock(x, texel.y, 1.2, TREAD, 3);
    limestone(texel, { chance, inside: Math.min(inside, RIB - y) }, 0.006);
    texel.blend(DUST, 0.15);
    // Its riser, and the worn edge above that.
    texel.shade(0.55 + smoothstep(0.05, 0.09, y) * 0.5);
    return;
  }
  // Along each diagonal the cells are the lengths of one brick, then the widths of those that cross it.
  const [a, b] = [(x + texel.y) / Math.SQRT2 / EDGE, (x - texel.y + 3.6) / Math.SQRT2 / EDGE];
  const [i, j] = [Math.floor(a), Math.floor(b)];
  const cell = (i + j) % (2 * LONG);
  const rising = cell < LONG;
  const along = (cell % LONG) + fract(rising ? a : b);
  const [first, second] = rising ? [i - cell, j] : [i, j - cell + LONG];
  const block = {
    chance: hash((first + second + 96) % 96, first - second + 96),
    inside: EDGE * Math.min(along, LONG - along, 0.5 - Math.abs(inBay(rising ? b : a, 1))),
  };
  const gap = joint(texel, block.inside, 0.004);
  firedClay(texel, block, rising ? 0.1 : -0.1);
  texel.blend(DUST, gap * 0.8 + Math.max(0, 0.12 + mottle(v, u) * 0.3));
  // Dirt gathers at the foot of the next rib.
  texel.blend(GRIT, smoothstep(0.22, 0, TREAD - y) * 0.55 + smoothstep(0.05, 0, y - RIB) * 0.4);
  texel.height = 0.6 - gap * 0.4;
};

const CHALK: Rgb = [0.7, 0.66, 0.58];
const SLATE: Rgb = [0.05, 0.05, 0.055];

/** Circles that overlap into four-petalled flowers, set in tesserae. */
export const mosaic: Painter = (texel) => {
  const count = 100;
  const { u, v } = texel;
  const x = Math.abs(inBay((Math.floor(u * count) + 0.5) / count, 0.5)) * 2;
  const y = Math.abs(inBay((Math.floor(v * count) + 0.5) / count, 0.5)) * 2;
  const petal = length(x - 0.5, y) < 0.48 && length(x, y - 0.5) < 0.48;
  const dot = Math.min(0.5 - x + y, 0.5 - y + x) < 0.1;
  const edge = Math.max(Math.abs(inBay(u * count, 1)), Math.abs(inBay(v * count, 1)));
  const grout = joint(texel, ((0.5 - edge) * 2) / count, 0.0015);
  texel.paint(petal || dot ? SLATE : CHALK, 1 + speckle(u, v, count) * 0.22 + mottle(u, v) * 0.12);
  texel.blend(DUST, grout * 0.6);
  texel.height = 1 - grout;
};
