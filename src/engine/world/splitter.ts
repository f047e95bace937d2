// Chooses the line that a BSP node splits by. This is the surface area heuristic in two dimensions: the best line
// leaves the least perimeter × edges on its two sides. Axis-aligned lines are tried as well as the edges' own,
// since they can isolate a column before its sides cut up the room, and can halve a ring.

import { ON_LINE, PIECE, type EdgePieces } from './edge-pieces.ts';
import type { Line } from './footprints.ts';

/** Candidates of each sort, and pieces that each is tried against. */
const CANDIDATES = 5;
const SAMPLE = 48;

const { min, max } = Math;

/** Infinite for a line that makes no progress. */
function costOf(
  { nx, ny, offset }: Line,
  numbers: Float64Array,
  first: number,
  end: number,
  ownLine: boolean,
): number {
  // An odd stride does not fall in step with the four sides of boxes.
  const stride = PIECE * (Math.floor((end - first) / PIECE / SAMPLE) | 1);
  // The two boxes are in variables, since this is the compiler's hottest loop.
  let frontWest = Infinity;
  let frontSouth = Infinity;
  let frontEast = -Infinity;
  let frontNorth = -Infinity;
  let backWest = Infinity;
  let backSouth = Infinity;
  let backEast = -Infinity;
  let backNorth = -Infinity;
  let front = 0;
  let back = 0;
  let cut = 0;
  for (let at = first; at < end; at += stride) {
    let x0 = numbers[at];
    let y0 = numbers[at + 1];
    let x1 = numbers[at + 2];
    let y1 = numbers[at + 3];
    const from = nx * x0 + ny * y0 - offset;
    const to = nx * x1 + ny * y1 - offset;
    const inFront = from > ON_LINE || to > ON_LINE;
    const behind = from < -ON_LINE || to < -ON_LINE;
    // The front part runs from (x0, y0) to (x, y), and the back part from (x, y) to (x1, y1).
    let x = inFront ? x1 : x0;
    let y = inFront ? y1 : y0;
    if (inFront && behind) {
      x = x0 + ((x1 - x0) * from) / (from - to);
      y = y0 + ((y1 - y0) * from) / (from - to);
      if (from < 0) {
        x0 = x1;
        y0 = y1;
        x1 = numbers[at];
        y1 = numbers[at + 1];
      }
      cut++;
    } else if (inFront) front++;
    else if (behind) back++;
    if (inFront) {
      frontWest = min(frontWest, x0, x);
      frontSouth = min(frontSouth, y0, y);
      frontEast = max(frontEast, x0, x);
      frontNorth = max(frontNorth, y0, y);
    }
    if (behind) {
      backWest = min(backWest, x1, x);
      backSouth = min(backSouth, y1, y);
      backEast = max(backEast, x1, x);
      backNorth = max(backNorth, y1, y);
    }
  }
  if (!ownLine && (front === 0 || back === 0 || cut > front + back)) return Infinity;
  const weight = 2.5 * cut;
  return (
    (front + cut ? (front + weight) * (frontEast - frontWest + frontNorth - frontSouth) : 0) +
    (back + cut ? (back + weight) * (backEast - backWest + backNorth - backSouth) : 0)
  );
}

export function chooseSplitter(pieces: EdgePieces, first: number, end: number): Line {
  const { numbers } = pieces;
  const size = (end - first) / PIECE;
  const count = min(CANDIDATES, size);
  let best = pieces.edgeAt(first).line;
  let least = Infinity;
  for (let i = 0; i < count && size > 1; i++) {
    const at = first + PIECE * Math.floor(((i + 0.5) * size) / count);
    for (let sort = 0; sort < (size < 6 ? 1 : 3); sort++) {
      const line = sort
        ? { nx: 2 - sort, ny: sort - 1, offset: numbers[at + sort - 1] }
        : pieces.edgeAt(at).line;
      const cost = costOf(line, numbers, first, end, sort === 0);
      if (cost < least) {
        least = cost;
        best = line;
      }
    }
  }
  return best;
}
