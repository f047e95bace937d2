// The pieces of edge that the tree has yet to place. They lie in one stack, and a cell's are a range of it,
// always in the order of their plots.

import { lineThrough, type Edge, type Line, type Plot } from './plots.ts';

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
  /** Where the first range ends. After `partition`, where the pieces behind the line end, and those in front. */
  backEnd = 0;
  frontEnd = 0;
  private readonly edges: Edge[] = [];
  private readonly found: Plot[] = [];

  constructor(plots: readonly Plot[]) {
    this.numbers = new Float64Array(3 * PIECE * plots.reduce((sum, { points }) => sum + points.length, 0));
    const { numbers, edges } = this;
    for (const plot of plots) {
      plot.points.forEach((from, corner, points) => {
        const to = points[(corner + 1) % points.length];
        const at = PIECE * edges.length;
        numbers[at] = from[0];
        numbers[at + 1] = from[1];
        numbers[at + 2] = to[0];
        numbers[at + 3] = to[1];
        numbers[at + 4] = edges.length;
        edges.push({ line: lineThrough(from, to), plot, corner });
      });
    }
    this.backEnd = PIECE * edges.length;
  }

  edgeAt(at: number): Edge {
    return this.edges[this.numbers[at + 4]];
  }

  /** The plots that have a piece in a range. They are among the `wider` range's, which will do if they are all. */
  plotsIn(first: number, end: number, wider: readonly Plot[]): readonly Plot[] {
    const { found } = this;
    let count = 0;
    for (let at = first; at < end; at += PIECE) {
      const { plot } = this.edgeAt(at);
      if (count === 0 || plot !== found[count - 1]) found[count++] = plot;
    }
    return count === wider.length ? wider : found.slice(0, count);
  }

  /** What is behind the line stays, from `first` on, and what is in front goes from `end` on. Returns the rest. */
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
