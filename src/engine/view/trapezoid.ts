// The walk's unit of work: a run of neighbouring columns, between two lines of slope. While its rays are still in
// the air it is a window. Once they have met a surface it is a span.

import { ENDLESS, type Lines } from './lines.ts';

export class Trapezoid {
  /** Columns of its fan, from `first` up to `end`. */
  first = 0;
  end = 0;
  /** Lines: see lines.ts. */
  bottom = 0;
  top = 0;
  /**
   * A line. For a span, that of the seg which closed it, and so of its furthest points. For a window, that of
   * where its rays start, or ENDLESS if no later seg can be before that and no curved floor needs to know.
   */
  invDepth = ENDLESS;
  /** A span's surface and flags: see layout.ts. A window has the ceiling of its gap here. */
  tag = 0;
  /** Of a span. */
  view = 0;
  fan = 0;
  /** The next in a chain of windows. */
  next: Trapezoid | null = null;

  set(first: number, end: number, bottom: number, top: number, invDepth: number, tag: number): this {
    this.first = first;
    this.end = end;
    this.bottom = bottom;
    this.top = top;
    this.invDepth = invDepth;
    this.tag = tag;
    return this;
  }

  /** Takes in a neighbour that has the same tag and lines. Returns whether it is one. */
  absorb(other: Trapezoid, lines: Lines): boolean {
    if ((other.first !== this.end && other.end !== this.first) || other.tag !== this.tag) return false;
    const { first, end } = other;
    if (
      !lines.same(other.bottom, this.bottom, first, end) ||
      !lines.same(other.top, this.top, first, end) ||
      // From as far away as the sun's eye, every 1 / depth is tiny.
      !lines.same(other.invDepth, this.invDepth, first, end, lines.at(other.invDepth, first))
    )
      return false;
    this.first = Math.min(first, this.first);
    this.end = Math.max(end, this.end);
    return true;
  }
}
