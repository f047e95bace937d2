// Chooses the line that a BSP node splits by. A ray meets a box in proportion to its perimeter, so the best
// line leaves the least perimeter × edges on its two sides. Lines along the axes compete with the edges'
// own: they fence off a column before its sides can slice up the room, and they halve a ring, which its
// own edges cannot.

import type { Source } from './segs.ts';

/** A piece of a prism's edge. */
export interface Piece extends Source {
  readonly x0: number;
  readonly y0: number;
  readonly x1: number;
  readonly y1: number;
  /** The line of the whole edge, which a short piece would give less exactly. */
  readonly line: Line;
}

export interface Line {
  readonly nx: number;
  readonly ny: number;
  readonly offset: number;
}

/** Metres within which a point is on a line. */
export const ON_LINE = 1e-7;

/** Candidates of each sort, and pieces that each is tried against. */
const CANDIDATES = 5;
const SAMPLE = 48;

/** Two boxes, as minX, minY, maxX, maxY. */
const boxes = new Float64Array(8);

function grow(at: number, x: number, y: number): void {
  if (x < boxes[at]) boxes[at] = x;
  if (y < boxes[at + 1]) boxes[at + 1] = y;
  if (x > boxes[at + 2]) boxes[at + 2] = x;
  if (y > boxes[at + 3]) boxes[at + 3] = y;
}

const halfPerimeter = (at: number): number => boxes[at + 2] - boxes[at] + boxes[at + 3] - boxes[at + 1];

/** Infinite for a line that makes no progress. */
function costOf(
  { nx, ny, offset }: Line,
  pieces: readonly Piece[],
  stride: number,
  ownLine: boolean,
): number {
  boxes[0] = boxes[1] = boxes[4] = boxes[5] = Infinity;
  boxes[2] = boxes[3] = boxes[6] = boxes[7] = -Infinity;
  let front = 0;
  let back = 0;
  let cut = 0;
  for (let i = 0; i < pieces.length; i += stride) {
    const { x0, y0, x1, y1 } = pieces[i];
    const from = nx * x0 + ny * y0 - offset;
    const to = nx * x1 + ny * y1 - offset;
    const inFront = from > ON_LINE || to > ON_LINE;
    const behind = from < -ON_LINE || to < -ON_LINE;
    if (inFront && behind) {
      const x = x0 + ((x1 - x0) * from) / (from - to);
      const y = y0 + ((y1 - y0) * from) / (from - to);
      grow(0, x, y);
      grow(4, x, y);
      grow(from > 0 ? 0 : 4, x0, y0);
      grow(from > 0 ? 4 : 0, x1, y1);
      cut++;
    } else if (inFront || behind) {
      grow(inFront ? 0 : 4, x0, y0);
      grow(inFront ? 0 : 4, x1, y1);
      if (inFront) front++;
      else back++;
    }
  }
  if (!ownLine && (front === 0 || back === 0 || cut > front + back)) return Infinity;
  const weight = 2.5 * cut;
  return (
    (front + cut ? (front + weight) * halfPerimeter(0) : 0) +
    (back + cut ? (back + weight) * halfPerimeter(4) : 0)
  );
}

export function chooseSplitter(pieces: readonly Piece[]): Line {
  let best = pieces[0].line;
  if (pieces.length === 1) return best;
  // An odd stride does not fall in step with the four sides of boxes.
  const stride = Math.floor(pieces.length / SAMPLE) | 1;
  let least = Infinity;
  const consider = (line: Line, ownLine: boolean): void => {
    const cost = costOf(line, pieces, stride, ownLine);
    if (cost < least) {
      least = cost;
      best = line;
    }
  };
  const count = Math.min(CANDIDATES, pieces.length);
  for (let i = 0; i < count; i++) {
    const piece = pieces[Math.floor(((i + 0.5) * pieces.length) / count)];
    consider(piece.line, true);
    if (pieces.length < 6) continue;
    consider({ nx: 1, ny: 0, offset: piece.x0 }, false);
    consider({ nx: 0, ny: 1, offset: piece.y0 }, false);
  }
  return best;
}
