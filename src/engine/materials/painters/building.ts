// What buildings are made of anywhere: concrete, floorboards, rubble, roof tiles and sheet metal.

import { hash } from '../../math/random.ts';
import { TAU } from '../../math/trig.ts';
import { fract, smoothstep } from '../../math/vector.ts';
import { findCell } from '../cells.ts';
import { mottle, ragged, speckle } from '../noise.ts';
import { bulge, inBay, length, type Painter, type Rgb } from '../texel.ts';
import { joint } from './masonry.ts';

const CEMENT: Rgb = [0.43, 0.425, 0.405];
const DAMP: Rgb = [0.28, 0.277, 0.265];

/** Cast against panels of 1.8 × 0.9 m, each held by six ties. */
export const concrete: Painter = (texel) => {
  const { u, v, x, y } = texel;
  const chance = hash(Math.floor(x / 1.8), Math.floor(y / 0.9), 7);
  const inside = Math.min(0.9 - Math.abs(inBay(x, 1.8)), 0.45 - Math.abs(inBay(y, 0.9)));
  const seam = joint(texel, inside, 0.003);
  const tie = texel.cover(0.016 - length(inBay(x, 0.6), inBay(y, 0.45)));
  const blowhole = smoothstep(0.55, 0.8, ragged(2 * u + chance, 2 * v));
  const cloud = mottle(u + chance * 9, v + chance * 31) * 0.5 + mottle(6 * u, v) * 0.2;
  texel.paint(CEMENT);
  texel.blend(DAMP, 0.25 + chance * 0.2 + cloud + smoothstep(0.06, 0, inside) * 0.15);
  texel.shade(1 + ragged(v, u) * 0.06 + speckle(u, v, 512) * 0.07);
  texel.shade((1 - seam * 0.35) * (1 - tie * 0.4) * (1 - blowhole * 0.25));
  texel.height = 1 - Math.max(seam * 0.3, tie * 0.8, blowhole * 0.2);
};

const OAK: Rgb = [0.38, 0.255, 0.145];
const HEARTWOOD: Rgb = [0.23, 0.13, 0.068];
const BOARD = 0.15;

/** Oak boards that run across the repeat, each as long as that, with their ends staggered. */
export const floorboards: Painter = (texel) => {
  const { u, v, y } = texel;
  const row = Math.floor(y / BOARD);
  const along = fract(u + row * 0.382 + hash(row, 3) * 0.2);
  const chance = hash(row, 5);
  const across = inBay(y, BOARD);
  // A flat-sawn board cuts the rings at a shallow angle, which draws them out into arches.
  const depth = 0.05 + 0.05 * along * (chance < 0.5 ? 1 : -0.6) + mottle(along * 0.5 + chance * 7, v) * 0.014;
  const ring = Math.sin((TAU * length(across + (fract(chance * 17) - 0.5) * 0.14, depth)) / 0.011);
  const fibre = ragged(along * 0.1 + chance * 11, 2 * v);
  texel.paint(OAK, 0.92 + fract(chance * 7) * 0.16);
  texel.blend(
    HEARTWOOD,
    0.12 + fract(chance * 29) * 0.45 + ring * 0.12 + fibre * 0.35 + mottle(along, 4 * v) * 0.2,
  );
  const gap = joint(texel, Math.min(BOARD / 2 - Math.abs(across), 2.4 * Math.min(along, 1 - along)), 0.002);
  texel.shade(1 - Math.min(1, gap * 1.5) * 0.65);
  texel.height = 1 - gap;
};

const GREYSTONE: Rgb = [0.29, 0.28, 0.26];
const SANDSTONE: Rgb = [0.37, 0.3, 0.21];
const POINTING: Rgb = [0.17, 0.152, 0.125];

/** Random rubble: unsquared stones, wider than tall, in lime mortar. */
export const roughstone: Painter = (texel) => {
  const { u, v } = texel;
  const { chance, x, y, inside } = findCell(
    u + mottle(v, u) * 0.02,
    v + mottle(u, v) * 0.014,
    7,
    13,
    0.8,
    0.18,
  );
  const rough = ragged(u + chance, v);
  const edge = inside + rough * 0.03;
  const split = mottle(2 * u + chance * 5, 3 * v + chance * 9);
  texel.paint(GREYSTONE);
  texel.blend(SANDSTONE, fract(chance * 11) * 0.9 + split * 0.4);
  texel.shade(0.8 + chance * 0.4 + rough * 0.34 + split * 0.3);
  texel.blend(POINTING, smoothstep(0.05, 0.02, edge));
  texel.shade(1 + speckle(u, v, 512) * 0.14);
  const tilt = (fract(chance * 31) - 0.5) * x + (fract(chance * 57) - 0.5) * y;
  texel.height = 0.25 + smoothstep(0.02, 0.16, edge) * (0.48 + tilt * 0.2 + split * 0.2 + rough * 0.11);
};

const TERRACOTTA: Rgb = [0.3, 0.105, 0.055];
const BUFF: Rgb = [0.37, 0.18, 0.095];
const LICHEN: Rgb = [0.14, 0.115, 0.085];

/** Pantiles of 24 × 30 cm: a roll and a pan, each course lapping the one below. They run up a slope. */
export const rooftile: Painter = (texel) => {
  const { u, v } = texel;
  const across = fract(u * 10);
  const wave = across < 0.4 ? bulge(across / 0.2 - 1) : -0.45 * bulge((across - 0.7) / 0.3);
  const column = Math.floor(u * 10);
  // The roll's end stands proud, so from above its edge is scalloped.
  const up = v * 8 + wave * 0.06 + hash(column, 9) * 0.03 + 8;
  const chance = hash(column, Math.floor(up) % 8, 2);
  const lap = fract(up);
  texel.paint(TERRACOTTA);
  texel.blend(BUFF, chance * chance * 0.8 + mottle(u, v) * 0.3);
  texel.blend(LICHEN, smoothstep(0.1, 0.7, ragged(u, v) + mottle(2 * v, 2 * u) * 0.5) * 0.4 - wave * 0.25);
  texel.shade(
    (0.88 + fract(chance * 19) * 0.24 + speckle(u, v, 512) * 0.1) * (1 - smoothstep(0.85, 1, lap) * 0.4),
  );
  // Dirt lies in the pans, and the rolls shade them.
  texel.shade(0.88 + wave * 0.22 - smoothstep(0.07, 0, Math.min(Math.abs(across - 0.42), 1 - across)) * 0.3);
  texel.height = 0.24 + wave * 0.42 + (1 - lap) * 0.33;
};

const ZINC: Rgb = [0.33, 0.35, 0.375];

/** Zinc sheet with a standing seam every 60 cm, for a wall or a roof. A tint makes it copper, lead or paint. */
export const metal: Painter = (texel) => {
  const { u, v, x } = texel;
  const sheet = Math.floor(x / 0.6 + 0.5) % 4;
  const chance = hash(sheet, 13);
  const aside = inBay(x, 0.6);
  const seam = bulge(aside / 0.014);
  const welt = joint(texel, Math.abs(inBay(texel.y + (sheet % 2) * 1.2 + 0.6, 2.4)), 0.004);
  // Thin sheet never lies quite flat, and shows that in long soft bands.
  const buckle = mottle(u + chance, 0.3) * 0.1 + mottle(2 * u + chance * 5, v) * 0.06;
  texel.paint(ZINC, 0.92 + chance * 0.16 + 1.8 * buckle + ragged(2 * u, 0.5) * 0.04);
  texel.shade((1 + seam * 0.25) * (1 - bulge((aside - 0.02) / 0.014) * 0.35) * (1 - welt * 0.35));
  texel.height = 0.3 + seam * 0.7;
};
