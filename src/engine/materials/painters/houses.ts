// The fronts of town houses, two bays to a repeat. The stucco is pale, for a tint to colour.

import { hash } from '../../math/random.ts';
import { smoothstep } from '../../math/vector.ts';
import { mottle, ragged, speckle } from '../noise.ts';
import { inArch, inBay, inBox, length, type Painter, type Rgb, type Texel } from '../texel.ts';
import { findBlock, joint } from './masonry.ts';

const BAY = 3.2;
const STOREY = 3.3;

const STUCCO: Rgb = [0.54, 0.5, 0.44];
const STAIN: Rgb = [0.33, 0.3, 0.28];
const TRIM: Rgb = [0.6, 0.61, 0.62];
const GLASS: Rgb = [0.025, 0.04, 0.065];
const CURTAIN: Rgb = [0.26, 0.3, 0.36];
const SHUTTER: Rgb = [0.115, 0.135, 0.145];
const WALNUT: Rgb = [0.15, 0.115, 0.09];
const LAMPLIGHT: Rgb = [0.5, 0.42, 0.26];
const LEAVES: Rgb = [0.08, 0.2, 0.06];
const GERANIUM: Rgb = [0.6, 0.06, 0.08];
const IRON: Rgb = [0.09, 0.11, 0.12];

function stucco(texel: Texel): void {
  const { u, v } = texel;
  texel.paint(STUCCO, 1 + speckle(u, v, 512) * 0.05);
  texel.blend(STAIN, 0.25 + mottle(u, v) * 0.6 + mottle(5 * u, v) * 0.4 + ragged(u, v) * 0.25);
  // Where the limewash has worn thin.
  texel.blend(TRIM, smoothstep(0.2, 0.4, mottle(v + 0.3, 2 * u) + ragged(v, u) * 0.2) * 0.22);
  texel.height = 0.6;
}

/** A louvred leaf, `x` from its middle. */
function shutter(texel: Texel, x: number, y: number, height: number): void {
  const inside = inBox(x, y, 0.26, 0.72, 2.58);
  texel.inlay(inside, SHUTTER, height);
  if (inside > 0.055 && Math.abs(y - 1.45) > 0.04) texel.shade(0.72 + inBay(y, 0.09) * 9);
}

export const facade: Painter = (texel) => {
  const x = inBay(texel.x, BAY);
  const y = texel.y % STOREY;
  const upper = texel.v > 0.5;
  const closed = upper && texel.u > 0.5;
  stucco(texel);
  // Rain runs off the ends of the sill.
  texel.blend(
    STAIN,
    smoothstep(0.2, 0, Math.abs(Math.abs(x) - 0.65)) * smoothstep(0, 0.6, y) * (y < 0.6 ? 0.5 : 0),
  );
  texel.inlay(inBox(0, y, 1, 0, 0.14), TRIM, 0.78);
  texel.inlay(inBox(x, y, 0.7, 0.6, 2.78), TRIM, 0.7);
  texel.inlay(inBox(x, y, 0.8, 0.58, 0.7), TRIM, 1);
  texel.inlay(inBox(x, y, upper ? 0.78 : 0.9, 2.82, upper ? 2.9 : 2.98), TRIM, 1);
  const opening = inBox(x, y, 0.53, 0.7, 2.6);
  texel.inlay(opening, TRIM, 0.15);
  const pane = Math.min(
    inBox(Math.abs(x) - 0.25, y, 0.21, 0.78, 2.53),
    0.275 - Math.abs(inBay(y - 0.78, 0.585)),
  );
  texel.inlay(pane, GLASS, 0.1);
  if (pane > 0 && Math.abs(x) > 0.52 - y * (upper ? 0.08 : 0.15))
    texel.blend(CURTAIN, 0.6 + Math.sin(x * 70) * 0.2);
  shutter(texel, Math.abs(x) - (closed ? 0.265 : 0.84), y, closed ? 0.6 : 0.88);
  if (upper || texel.u > 0.5) return;
  // A window box.
  const growth = inBox(x, y, 0.5, 0.72, 1.04) + ragged(texel.u * 3, texel.v * 3) * 0.16;
  texel.inlay(growth, speckle(texel.u, texel.v, 128) > 0.25 ? GERANIUM : LEAVES, 0.95);
};

/** Lit shelves of bottles and boxes, behind glass that shows a little of the sky. */
function display(texel: Texel, x: number, y: number): void {
  const shelf = Math.floor(y / 0.6);
  const over = y - shelf * 0.6;
  const item = hash(Math.floor(texel.x / 0.16), shelf);
  const ware = inBox(inBay(texel.x, 0.16), over, 0.03 + item * 0.04, 0, item * 0.45);
  texel.blend(LAMPLIGHT, (0.12 + over * 0.6) * smoothstep(1.5, 0.2, Math.abs(x)) * (y < 2.45 ? 1 : 0.4));
  if (y < 2.4) texel.blend(item > 0.75 ? CURTAIN : WALNUT, texel.cover(Math.max(ware, 0.04 - over)));
  texel.blend(CURTAIN, smoothstep(0.6, 3.4, y + x * 0.5) * 0.25);
}

/** A rusticated ground floor, with an arched door in one bay and a shop window in the other. */
export const shopfront: Painter = (texel) => {
  const x = inBay(texel.x, BAY);
  const { y } = texel;
  stucco(texel);
  const block = findBlock(texel.x, y, 1.6, 0.44, 4);
  texel.shade(0.9 + block.chance * 0.1);
  texel.height -= joint(texel, block.inside, 0.018) * 0.25;
  texel.inlay(0.66 - y, STAIN, 0.7);
  texel.inlay(y - 4.18, TRIM, 0.9);
  if (texel.u < 0.5) {
    const door = inArch(x, y, 0.85, -1, 2.6);
    texel.inlay(door + 0.24, TRIM, 0.75);
    texel.inlay(inBox(x, y, 0.13, 3.4, 3.82), TRIM, 0.9);
    texel.inlay(door, WALNUT, 0.2);
    texel.raise(
      Math.min(0.27 - Math.abs(Math.abs(x) - 0.42), 0.3 - Math.abs(inBay(y - 0.1, 0.8)), 2.5 - y),
      0.08,
    );
    const fanlight = Math.min(door - 0.06, y - 2.66);
    texel.inlay(fanlight, GLASS, 0.05);
    if (fanlight > 0)
      texel.blend(
        STAIN,
        texel.cover(0.012 - Math.abs(inBay(Math.atan2(x, y - 2.6), 0.35)) * length(x, y - 2.6)),
      );
  } else {
    const shop = inBox(x, y, 1.1, -1, 3.1);
    texel.inlay(shop + 0.18, TRIM, 0.72);
    texel.inlay(shop, WALNUT, 0.2);
    const glass = Math.min(
      shop - 0.08,
      y - 0.55,
      Math.abs(Math.abs(x) - 0.42) - 0.035,
      Math.abs(y - 2.45) - 0.04,
    );
    texel.inlay(glass, GLASS, 0.1);
    if (glass > 0) display(texel, x, y);
    texel.inlay(inBox(x, y, 1.05, 3.42, 3.82), TRIM, 0.8);
    texel.inlay(inBox(x, y, 1, 3.46, 3.78), IRON, 0.76);
  }
  // The doorstep matches the string course, which filtering wraps round to it.
  texel.inlay(0.12 - y, TRIM, 0.9);
};
