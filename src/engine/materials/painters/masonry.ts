// Walls and paving that are built of blocks: travertine, tufa, brick and net-work.

import { hash } from '../../math/random.ts';
import { fract, smoothstep } from '../../math/vector.ts';
import { mottle, ragged, speckle } from '../noise.ts';
import { inBay, length, type Painter, type Rgb, type Texel } from '../texel.ts';

/** The block under a texel: a random number of its own, and the metres to its nearest joint. */
export interface Block {
  readonly chance: number;
  readonly inside: number;
}

/** Finds the block in level courses, each slid by its own amount. The pattern repeats every `perCourse` blocks. */
export function findBlock(x: number, y: number, long: number, tall: number, perCourse: number): Block {
  const course = Math.floor(y / tall);
  const along = x / long + course * 0.5 + hash(course, perCourse) * 0.35;
  return {
    chance: hash(Math.floor(along) % perCourse, course, perCourse),
    inside: Math.min(long / 2 - Math.abs(inBay(along, 1)) * long, tall / 2 - Math.abs(inBay(y, tall))),
  };
}

/** How much of a texel is joint. Unlike a plain edge, this stays true when the joint is thinner than the texel. */
export const joint = (texel: Texel, inside: number, half: number): number =>
  texel.cover(half - inside) - texel.cover(-half - inside);

const TRAVERTINE: Rgb = [0.66, 0.61, 0.52];
const PATINA: Rgb = [0.5, 0.43, 0.34];
const GRIME: Rgb = [0.2, 0.17, 0.14];
const TUFA: Rgb = [0.46, 0.36, 0.23];
const ASH: Rgb = [0.32, 0.29, 0.24];
const MORTAR: Rgb = [0.25, 0.22, 0.175];
const FIRED: Rgb = [0.39, 0.215, 0.125];
const UNDERFIRED: Rgb = [0.5, 0.36, 0.21];

/** The face of a block, in banded and pitted limestone. */
export function limestone(texel: Texel, block: Block, jointHalf: number): void {
  const u = texel.x / 4.8 + block.chance * 7;
  const v = texel.y / 4.8 + block.chance * 53;
  const bed = mottle(u, v * 5);
  const pit = smoothstep(0.36, 0.7, ragged(u * 3, v * 8) + bed * 0.4);
  const gap = joint(texel, block.inside, jointHalf);
  texel.paint(TRAVERTINE, 0.95 + block.chance * 0.15);
  texel.blend(PATINA, 0.25 + bed * 0.4 + mottle(v, u) * 0.5 + smoothstep(0.08, 0, block.inside) * 0.15);
  texel.blend(GRIME, pit * 0.25 + gap * 0.6);
  texel.height = 1 - Math.max(gap * 0.6, pit * 0.2);
}

export const travertine: Painter = (texel) => {
  const block = findBlock(texel.x, texel.y, 1.6, 0.8, 3);
  limestone(texel, block, 0.005);
};

function volcanic(texel: Texel, block: Block, jointHalf: number): void {
  const { u, v } = texel;
  const rough = ragged(u + block.chance, v) * 0.7;
  const worn = block.inside + rough * jointHalf * 1.5;
  texel.paint(TUFA, 0.9 + rough * 0.3 + speckle(u, v, 256) * 0.2);
  texel.blend(ASH, fract(block.chance * 9) * 0.7 + mottle(u, v) * 0.5);
  texel.blend(GRIME, texel.cover(jointHalf - worn) * 0.6);
  texel.height = 0.2 + smoothstep(0, jointHalf * 3, worn) * (0.6 + rough * 0.18);
}

export const tufa: Painter = (texel) => {
  const block = findBlock(texel.x, texel.y, 1.2, 0.6, 3);
  volcanic(texel, block, 0.012);
};

export const reticulatum: Painter = (texel) => {
  const count = 12;
  const rising = (texel.u + texel.v) * count;
  const falling = (texel.u - texel.v + 1) * count;
  const sum = Math.floor(rising) + Math.floor(falling);
  const difference = Math.floor(rising) - Math.floor(falling) + 2 * count;
  const block = {
    chance: hash(sum % (2 * count), difference % (2 * count)),
    inside: (0.5 - Math.max(Math.abs(inBay(rising, 1)), Math.abs(inBay(falling, 1)))) * 0.118,
  };
  volcanic(texel, block, 0.008);
};

/** The face of a block, as a brick. It is paler and yellower by `pallor`. */
export function firedClay(texel: Texel, block: Block, pallor: number): void {
  const { u, v } = texel;
  texel.paint(FIRED);
  texel.blend(UNDERFIRED, block.chance * 0.6 + mottle(u, 2 * v) * 0.4 + pallor);
  texel.shade(0.86 + fract(block.chance * 23) * 0.28 + speckle(u, v, 512) * 0.18);
}

/** A brick of an arch, from the metres round it and out from its soffit. */
const findVoussoir = (around: number, out: number): Block => ({
  chance: hash(Math.floor(around / 0.1), Math.floor(out / 0.6)),
  inside: 0.05 - Math.abs(inBay(around, 0.1)),
});

/** Thin bricks, with one relieving arch of two rings to a repeat. */
export const brick: Painter = (texel) => {
  const { u, v } = texel;
  const [x, y] = [texel.x - 3.5, texel.y - 1.4];
  const ring = length(x, y) - 1.9;
  const inArch = y > 0 && ring > 0 && ring < 1.2;
  const block = inArch
    ? findVoussoir(Math.atan2(y, x) * 2.5, ring)
    : findBlock(texel.x, texel.y, 0.35, 0.0875, 20);
  const mortar = joint(texel, block.inside, 0.011);
  const extrados =
    y > 0 ? smoothstep(0.07, 0, Math.min(Math.abs(ring), Math.abs(ring - 0.6), Math.abs(ring - 1.2))) : 0;
  firedClay(texel, block, inArch ? -0.15 : 0.1);
  texel.blend(MORTAR, mortar * 0.85 + Math.max(0, mottle(v, u) * 0.4 + ragged(u, v) * 0.25));
  // Putlog holes, where the scaffolding stood.
  const hole = texel.cover(
    0.06 - Math.max(Math.abs(inBay(texel.x + 0.5, 1.75)), Math.abs(inBay(texel.y, 1.4))),
  );
  const open = !inArch && texel.y < 4 && speckle(u + 0.07, v, 4) > 0 ? hole : 0;
  texel.shade((1 - extrados * 0.45) * (1 - mortar * 0.25) * (1 - open * 0.7) * (1 + mottle(2 * u, v) * 0.14));
  texel.height = 1 - Math.max(mortar * 0.4, open);
};
