// The front of the portico: an architrave in three bands, the frieze with its bronze letters, and the bare
// pediment, pocked where its sculpture was pinned.

import { hash } from '../../math/random.ts';

import { smoothstep } from '../../math/vector.ts';
import { mottle, ragged } from '../noise.ts';
import { inBay, inBox, length, type Painter, type Rgb, type Texel } from '../texel.ts';
import { findBlock, limestone } from './masonry.ts';
import { curve, nearestOn, type Piece, piecesOf, type Stroke } from './strokes.ts';

const TEXT = 'M·AGRIPPA·L·F·COS·TERTIVM·FECIT';
/** Metres: the letters' baseline and height, and the middle of the front. */
const BASELINE = 0.9;
const HEIGHT = 0.72;
const MIDDLE = 16.5;
/** Where the cornices lie that the level builds over this: the level one's top, and the raking one's underside. */
const CORNICE = 2.7;
const APEX = 9;
const PITCH = 0.364;
/** The space between letters, in their height. */
const TRACKING = 0.42;

// A letter is 1 high.
const serif = (x: number, y: number): Stroke => [x - 0.14, y, x + 0.14, y];
const stem = (x: number): Stroke[] => [[x, 0, x, 1], serif(x, 0), serif(x, 1)];
const BOWL = [0.1, 1, ...curve(0.3, 0.73, 0.32, 0.27, 0, 180), 0.1, 0.46];
const F = [...stem(0.1), [0.1, 1, 0.62, 1, 0.63, 0.88], [0.1, 0.52, 0.52, 0.52]];
const FOOT = [0.1, 0, 0.63, 0, 0.67, 0.14];
const C = curve(0.48, 0.5, 0.48, 0.5, 48, -228);

const LETTERS: Record<string, Stroke[]> = {
  A: [[0.05, 0, 0.48, 1, 0.91, 0], [0.22, 0.36, 0.74, 0.36], serif(0.05, 0), serif(0.91, 0)],
  C: [C],
  E: [...F, FOOT],
  F,
  G: [C, [0.84, 0.14, 0.84, 0.44], serif(0.82, 0.44)],
  I: stem(0.1),
  L: [...stem(0.1), FOOT],
  M: [[0.06, 0, 0.18, 1, 0.6, 0.04, 1.02, 1, 1.14, 0], serif(0.06, 0), serif(1.14, 0)],
  O: [curve(0.5, 0.5, 0.5, 0.5)],
  P: [...stem(0.1), BOWL],
  R: [...stem(0.1), BOWL, [0.34, 0.46, 0.74, 0, 0.84, 0]],
  S: [[...curve(0.3, 0.755, 0.27, 0.245, 65, -160), ...curve(0.29, 0.255, 0.29, 0.255, 20, 250)]],
  T: [[0, 0.88, 0.01, 1, 0.81, 1, 0.82, 0.88], ...stem(0.41)],
  V: [[0.05, 1, 0.48, 0, 0.91, 1], serif(0.05, 1), serif(0.91, 1)],
  '·': [[0, 0.53, 0.02, 0.47]],
};

/** Every straight piece of the text, in letter heights from its left end. */
const PIECES: Piece[] = [];
let textWidth = -TRACKING;
for (const letter of TEXT) {
  const pieces = piecesOf(LETTERS[letter], textWidth + TRACKING);
  PIECES.push(...pieces);
  textWidth = Math.max(...pieces.flatMap(([x0, , x1]) => [x0, x1]));
}

/** How far a point lies inside the lettering. Strokes are thick or thin as a flat brush would make them. */
function inText(x: number, y: number): number {
  let inside = -1;
  for (const piece of PIECES) {
    if (Math.abs(x - piece[0]) > 1) continue;
    const alongX = piece[2] - piece[0];
    const alongY = piece[3] - piece[1];
    const broadside = (alongY * 0.92 - alongX * 0.4) / length(alongX, alongY);
    inside = Math.max(inside, 0.028 + broadside * broadside * 0.058 - nearestOn(piece, x, y).distance);
  }
  return inside;
}

const BRONZE: Rgb = [0.045, 0.04, 0.03];
const SOOT: Rgb = [0.17, 0.14, 0.11];
const MARBLE: Rgb = [0.5, 0.43, 0.33];

function pocks(texel: Texel): void {
  const [column, row] = [Math.floor(texel.x / 0.55), Math.floor(texel.y / 0.45)];
  const chance = hash(column, row);
  if (chance > 0.42 - Math.abs(texel.x - MIDDLE) * 0.015) return;
  const x = inBay(texel.x, 0.55) + (hash(column, row, 1) - 0.5) * 0.34;
  const y = inBay(texel.y, 0.45) + (hash(column, row, 2) - 0.5) * 0.24;
  texel.inlay(0.035 + chance * 0.11 - Math.max(Math.abs(x), Math.abs(y)), SOOT, 0.1);
}

/** The bed of a cornice, `y` above its foot: dentils, then brackets in the shade of the ledge. */
function brackets(texel: Texel, y: number): void {
  if (y < 0) return;
  texel.paint(MARBLE);
  texel.height = 0.8;
  texel.inlay(inBox(inBay(texel.x, 0.22), y, 0.04, 0.08, 0.24), SOOT, 0.4);
  texel.inlay(inBox(inBay(texel.x, 0.66), y, 0.19, 0.33, 9), SOOT, 0.2);
}

export const inscription: Painter = (texel) => {
  const { u, v, y } = texel;
  if (y > CORNICE) {
    const block = findBlock(texel.x, y, 2.2, 0.9, 15);
    limestone(texel, block, 0.012);
    texel.blend(MARBLE, 0.3);
    texel.shade(0.62 + block.chance * 0.2);
    pocks(texel);
    brackets(texel, y - (APEX - Math.abs(texel.x - MIDDLE) * PITCH - 0.66));
  } else {
    // The beams meet over the columns.
    const block = findBlock(texel.x + 3.75, 0.5, 4.5, 9, 8);
    limestone(texel, block, 0.008);
    texel.blend(MARBLE, 0.6);
    texel.height = y < 0.2 ? 0.2 : y < 0.42 ? 0.45 : y < 0.66 ? 0.7 : y < 0.78 ? 1 : 0.6;
    for (const step of [0.2, 0.42, 0.66])
      texel.shade(1 - texel.cover(0.022 - Math.abs(y - step + 0.022)) * 0.35);
    brackets(texel, y - 1.73);
  }
  texel.blend(SOOT, smoothstep(-0.2, 0.7, mottle(5 * u, v) * 0.7 + ragged(2 * u, v * 0.25) * 0.4) * 0.65);
  const up = (y - BASELINE) / HEIGHT;
  if (up > -0.2 && up < 1.2)
    texel.inlay(inText((texel.x - MIDDLE) / HEIGHT + textWidth / 2, up) * HEIGHT, BRONZE, 0.6);
};
