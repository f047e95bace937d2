// What is not stone: the boards and rafters of a roof, and the panels of a bronze door.

import { hash } from '../../math/random.ts';
import { smoothstep } from '../../math/vector.ts';
import { mottle } from '../noise.ts';
import { bulge, inBay, inBox, length, type Painter, type Rgb } from '../texel.ts';
import { joint } from './masonry.ts';

const CHESTNUT: Rgb = [0.3, 0.19, 0.11];
const SILVERED: Rgb = [0.36, 0.29, 0.21];

/** Rafters run up the repeat, under boards that run across it. */
export const timber: Painter = (texel) => {
  const { u, v } = texel;
  const rafter = 0.09 - Math.abs(inBay(texel.x, 0.6));
  const chance = rafter > 0 ? hash(Math.floor(u * 5)) : hash(Math.floor(v * 12), Math.floor(u * 5 + 0.5) % 5);
  const figure = rafter > 0 ? mottle(u * 14, v + chance) : mottle(u + chance, v * 14);
  texel.paint(CHESTNUT, 0.85 + chance * 0.3 + figure * 0.35);
  if (rafter < 0) {
    texel.blend(SILVERED, chance * 0.5);
    texel.shade(1 - joint(texel, 0.125 - Math.abs(inBay(texel.y, 0.25)), 0.006) * 0.7);
  }
  texel.height = texel.cover(rafter);
};

const METAL: Rgb = [0.21, 0.155, 0.085];
const VERDIGRIS: Rgb = [0.09, 0.105, 0.085];

/** One sunk panel in a studded frame. */
export const bronze: Painter = (texel) => {
  const { u, v, y } = texel;
  const x = texel.x - 1.175;
  const panel = inBox(x, y, 0.78, 0.42, 3.33);
  const stud = Math.min(
    length(Math.abs(x) - 0.98, inBay(y, 0.375)),
    length(inBay(x + 0.196, 0.392), Math.abs(y - 1.875) - 1.6875),
  );
  texel.height = 0.7 - smoothstep(0, 0.04, panel) * 0.25 - smoothstep(0.12, 0.16, panel) * 0.35;
  texel.height += bulge(stud / 0.06) * 0.3 + bulge(length(x, y - 1.875) / 0.2) * 0.7;
  texel.paint(METAL, 0.7 + texel.height * 0.9);
  texel.blend(VERDIGRIS, 0.7 - texel.height * 0.6 + mottle(u, v) * 0.35 + mottle(3 * u, v) * 0.3);
  texel.shade(1 - smoothstep(0.035, 0, Math.min(Math.abs(panel - 0.02), Math.abs(panel - 0.14))) * 0.5);
};
