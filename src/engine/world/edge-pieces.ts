// The pieces of outline edges that the BSP builder has yet to put on a splitter. They share one array, used as a
// stack: each cell's pieces are a range of it, in the order of their footprints.

import { lineThrough, type Edge, type Line, type Footprint } from './footprints.ts';

/** Metres within which a point is on a line. */
export const ON_LINE = 1e-7;

/** Numbers to a piece: x0, y0, x1, y1, and the index of its edge. */
export const PIECE = 5;

/** A piece that lies on a line, by distances along it. Seen from the front, they rise to the right. */
export interface Stretch {
  readonly edge: Edge;
  readonly start: number;
  readonly end: number;
}

export class EdgePieces {
  numbers: Float64Array;
  /** At first, `backEnd` is the end of all the pieces. After `partition`, these end the two sides' ranges. */
  backEnd = 0;
  frontEnd = 0;
  private readonly edges: Edge[] = [];
  private readonly found: Footprint[] = [];

  constructor(footprints: readonly Footprint[]) {
    this.numbers = new Float64Array(
      3 * PIECE * footprints.reduce((sum, { points }) => sum + points.length, 0),
    );
    const { numbers, edges } = this;
    for (const footprint of footprints) {
      footprint.points.forEach((from, corner, points) => {
        const to = points[(corner + 1) % points.length];
        const at = PIECE * edges.length;
        numbers[at] = from[0];
        numbers[at + 1] = from[1];
        numbers[at + 2] = to[0];
        numbers[at + 3] = to[1];
        numbers[at + 4] = edges.length;
        edges.push({ line: lineThrough(from, to), footprint, corner });
      });
    }
    this.backEnd = PIECE * edges.length;
  }

  edgeAt(at: number): Edge {
    return this.edges[this.numbers[at + 4]];
  }

  /**
   * The footprints that have a piece in a range. They are a subset of `wider`, which is returned if they are
   * all of it.
   */
  footprintsIn(first: number, end: number, wider: readonly Footprint[]): readonly Footprint[] {
    const { found } = this;
    let count = 0;
    for (let at = first; at < end; at += PIECE) {
      const { footprint } = this.edgeAt(at);
      if (count === 0 || footprint !== found[count - 1]) found[count++] = footprint;
    }
    return count === wider.length ? wider : found.slice(0, count);
  }

  /**
   * Splits a range: pieces behind the line go from `first` on, and those in front from `end` on. Returns those
   * on it.
   */
  partition(first: number, end: number, { nx, ny, offset }: Line): Stretch[] {
    if (2 * end > this.numbers.length) {
      const longer = new Float64Array(3 * end);
      longer.set(this.numbers);
      this.numbers = longer;
    }
    const { numbers } = this;
    const on: Stretch[] = [];
    let back = first;
    let front = end;
    for (let at = first; at < end; at += PIECE) {
      const x0 = numbers[at];
      const y0 = numbers[at + 1];
      const x1 = numbers[at + 2];
      const y1 = numbers[at + 3];
      const from = nx * x0 + ny * y0 - offset;
      const to = nx * x1 + ny * y1 - offset;
      const inFront = from > ON_LINE || to > ON_LINE;
      const behind = from < -ON_LINE || to < -ON_LINE;
      if (inFront) for (let i = 0; i < PIECE; i++) numbers[front++] = numbers[at + i];
      if (behind) for (let i = 0; i < PIECE; i++) numbers[back++] = numbers[at + i];
      if (inFront && behind) {
        const firstHalf = (from > 0 ? front : back) - PIECE;
        const secondHalf = (from > 0 ? back : front) - PIECE;
        numbers[firstHalf + 2] = numbers[secondHalf] = x0 + ((x1 - x0) * from) / (from - to);
        numbers[firstHalf + 3] = numbers[secondHalf + 1] = y0 + ((y1 - y0) * from) / (from - to);
      } else if (!inFront && !behind) {
        const a = nx * y0 - ny * x0;
        const b = nx * y1 - ny * x1;
        on.push({ edge: this.edgeAt(at), start: Math.min(a, b), end: Math.max(a, b) });
      }
    }
    this.backEnd = back;
    this.frontEnd = front;
    return on;
  }
}
