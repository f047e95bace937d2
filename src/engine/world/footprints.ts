// Groups brushes by their outline on the plan. A column's base, shaft and capital often share one, which the
// BSP then has to cut along only once.

import { boxOf, contains, distance, samePolygon, type Corner } from '../math/polygon.ts';
import type { CsgBrush } from './faces.ts';

/** The front is where nx·x + ny·y > offset. */
export interface Line {
  readonly nx: number;
  readonly ny: number;
  readonly offset: number;
}

/** One side of an outline. */
export interface Edge {
  /** Kept from the whole edge, since a short piece of it would give the line less exactly. */
  readonly line: Line;
  readonly footprint: Footprint;
  /** The corner that it leaves. */
  readonly corner: number;
}

/** An outline, and the brushes that have it. */
export class Footprint {
  readonly brushes: CsgBrush[] = [];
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

/** The line's front is on the right, looking from `from` to `to`. */
export function lineThrough(from: Corner, to: Corner): Line {
  const length = distance(from, to);
  const nx = (to[1] - from[1]) / length;
  const ny = (from[0] - to[0]) / length;
  return { nx, ny, offset: nx * from[0] + ny * from[1] };
}

export function footprintsOf(brushes: readonly CsgBrush[]): Footprint[] {
  const footprints: Footprint[] = [];
  const byChecksum = new Map<number, Footprint>();
  for (const brush of brushes) {
    const { points } = brush.prism;
    const checksum = points.reduce((sum, point) => sum * 0.99 + point[0] + Math.PI * point[1], 0);
    let footprint = byChecksum.get(checksum);
    if (!footprint || !samePolygon(footprint.points, points)) {
      footprints.push((footprint = new Footprint(points)));
      byChecksum.set(checksum, footprint);
    }
    footprint.brushes.push(brush);
  }
  return footprints;
}

/** Merges the footprint's brushes into a copy of `cover`, in the level's order. */
export function withFootprint(cover: readonly CsgBrush[], { brushes }: Footprint): CsgBrush[] {
  const all = cover.concat(brushes);
  for (let i = cover.length - 1, j = brushes.length - 1; j >= 0;) {
    all[i + j + 1] = i >= 0 && cover[i].prism.index > brushes[j].prism.index ? cover[i--] : brushes[j--];
  }
  return all;
}
