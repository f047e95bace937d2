// Open ground: a lawn, and bare earth. Neither has a broad mark, since a field shows hundreds of repeats.

import { hash } from '../../math/random.ts';
import { fract, smoothstep } from '../../math/vector.ts';
import { findCell } from '../cells.ts';
import { mottle, ragged, speckle } from '../noise.ts';
import { bulge, length, type Painter, type Rgb, type Texel } from '../texel.ts';

const THATCH: Rgb = [0.04, 0.048, 0.02];
const LEAF: Rgb = [0.078, 0.122, 0.034];
const SHOOT: Rgb = [0.135, 0.175, 0.052];
const STRAW: Rgb = [0.25, 0.215, 0.1];

/** Square lattices that tile, each turned its own way, so that no rows show: the squares that a repeat's side crosses. */
const LATTICES = [
  [58, 11],
  [55, 29],
  [47, 48],
  [33, 67],
  [14, 79],
  [83, 24],
  [66, 61],
  [41, 88],
];

/** One blade in each square, lying its own way. */
function addBlades(texel: Texel, east: number, north: number, dryness: number): void {
  const x = east * texel.u + north * texel.v;
  const y = east * texel.v - north * texel.u;
  const [column, row, squares] = [Math.floor(x), Math.floor(y), east * east + north * north];
  const wrapped = (value: number): number => (value + 2 * squares) % squares;
  const chance = hash(wrapped(east * column - north * row), wrapped(north * column + east * row));
  const [dx, dy] = [fract(chance * 37) - 0.5, fract(chance * 91) - 0.5];
  const [a, b] = [fract(x) - 0.5, fract(y) - 0.5];
  const norm = length(dx, dy) + 1e-6;
  const along = (a * dx + b * dy) / norm;
  const aside = Math.abs(a * dy - b * dx) / norm;
  const share = smoothstep(0.14, 0.02, aside) * smoothstep(0.5, 0.35, Math.abs(along));
  const tone = fract(chance * 13);
  texel.blend(tone < dryness ? STRAW : tone > 0.6 ? SHOOT : LEAF, share * (0.75 + along * 0.5));
  texel.height += (1 - texel.height) * share * 0.5;
}

export const grass: Painter = (texel) => {
  const { u, v } = texel;
  const tuft = ragged(u, v);
  const dryness = 0.05 + mottle(3 * u, 3 * v) * 0.12;
  texel.paint(THATCH);
  texel.blend(LEAF, 0.45 + ragged(3 * v, 3 * u) * 0.9);
  texel.height = 0.3;
  for (const [east, north] of LATTICES) addBlades(texel, east, north, dryness);
  texel.shade(1 + tuft * 0.3 + mottle(2 * v, 2 * u) * 0.12 + speckle(u, v, 512) * 0.2);
};

const LOAM: Rgb = [0.12, 0.078, 0.045];
const DRIED: Rgb = [0.215, 0.15, 0.092];
const PEBBLE: Rgb = [0.26, 0.225, 0.18];

/** A pebble in this `share` of `count` × `count` cells. */
function addPebbles(texel: Texel, count: number, share: number): void {
  const { chance, x, y, inside } = findCell(texel.u, texel.v, count, count);
  if (chance > share) return;
  const radius = 0.12 + fract(chance * 171) * 0.22;
  const crown = bulge(length(x + y * (fract(chance * 311) - 0.5), y) / radius) * smoothstep(0, 0.08, inside);
  texel.blend(PEBBLE, smoothstep(0, 0.6, crown) * (0.25 + fract(chance * 523) * 0.6));
  texel.height += (1 - texel.height) * crown * 0.7;
}

export const earth: Painter = (texel) => {
  const { u, v } = texel;
  const clods = ragged(u, v);
  texel.paint(LOAM);
  texel.blend(DRIED, 0.45 + mottle(2 * u, 2 * v) * 0.3 + clods * 0.35);
  texel.height = 0.5 + clods * 0.3 + ragged(2 * v, 2 * u) * 0.16;
  addPebbles(texel, 64, 0.22);
  addPebbles(texel, 27, 0.1);
  texel.shade(1 + speckle(u, v, 512) * 0.22);
};
