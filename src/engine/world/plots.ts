// The compiler's view of the plan. A column's base, shaft and capital often share one outline, which the
// tree need cut only once.

import { boxOf, contains, distance, samePolygon, type Corner } from '../math/polygon.ts';
import type { Hull } from './faces.ts';

/** The front is where nx·x + ny·y > offset. */
export interface Line {
  readonly nx: number;
  readonly ny: number;
  readonly offset: number;
}

/** One side of an outline. */
export interface Edge {
  /** A short piece of it would give this less exactly. */
  readonly line: Line;
  readonly plot: Plot;
  /** The corner that it leaves. */
  readonly corner: number;
}

/** An outline, and the hulls that have it. */
export class Plot {
  readonly hulls: Hull[] = [];
  private readonly box: readonly number[];

  constructor(readonly points: readonly Corner[]) {
    this.box = boxOf(points);
  }

  holds(point: Corner): boolean {
    const { box } = this;
    const x = point[0];
    const y = point[1];
    return x > box[0] && x < box[2] && y > box[1] && y < box[3] && contains(this.points, x, y);
  }
}

/** Its front is on the right. */
export function lineThrough(from: Corner, to: Corner): Line {
  const length = distance(from, to);
  const nx = (to[1] - from[1]) / length;
  const ny = (from[0] - to[0]) / length;
  return { nx, ny, offset: nx * from[0] + ny * from[1] };
}

export function plotsOf(hulls: readonly Hull[]): Plot[] {
  const plots: Plot[] = [];
  const byChecksum = new Map<number, Plot>();
  for (const hull of hulls) {
    const { points } = hull.prism;
    const checksum = points.reduce((sum, point) => sum * 0.99 + point[0] + Math.PI * point[1], 0);
    let plot = byChecksum.get(checksum);
    if (!plot || !samePolygon(plot.points, points)) {
      plots.push((plot = new Plot(points)));
      byChecksum.set(checksum, plot);
    }
    plot.hulls.push(hull);
  }
  return plots;
}

/** A copy of the hulls over a cell with the plot's among them, all in order. */
export function withPlot(cover: readonly Hull[], { hulls }: Plot): Hull[] {
  const all = cover.concat(hulls);
  for (let i = cover.length - 1, j = hulls.length - 1; j >= 0;) {
    all[i + j + 1] = i >= 0 && cover[i].prism.index > hulls[j].prism.index ? cover[i--] : hulls[j--];
  }
  return all;
}
