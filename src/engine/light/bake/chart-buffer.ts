// One chart's samples while they are being filtered, and which of its texels are connected. Nothing
// is ever averaged between two texels unless a line of exposed texels, each in sight of the next, joins them.

import { vector } from '../../math/vector.ts';
import { lineOfSight } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';
import type { Chart } from '../charts.ts';
import { isConvex, samplePoint } from './sample-points.ts';
import { ANCHOR, DIVIDED, HIDDEN, SAMPLE_SIZE } from './gather.ts';

// prettier-ignore
export const AROUND = [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]];

const here = vector();
const there = vector();
const normal = vector();

export class ChartBuffer {
  readonly length: number;
  readonly samples: Float32Array;
  /** Along the rows and along the columns: the next texel if it is joined to this one, or else -1. */
  readonly next: readonly [Int32Array, Int32Array];
  /** Pairs of exposed neighbours with something between them. */
  readonly separated: [number, number][] = [];

  constructor(readonly chart: Chart) {
    this.length = chart.columns * chart.rows;
    this.samples = new Float32Array(this.length * SAMPLE_SIZE);
    this.next = [new Int32Array(this.length).fill(-1), new Int32Array(this.length).fill(-1)];
  }

  isExposed(texel: number): boolean {
    return this.samples[texel * SAMPLE_SIZE + ANCHOR] > 0;
  }

  /** The texel so many columns and rows from another, or -1 beyond the edge. */
  beside(texel: number, across: number, up: number): number {
    const { columns, rows, surface } = this.chart;
    const x = (texel % columns) + across;
    const y = Math.floor(texel / columns) + up;
    if (y < 0 || y >= rows || (!surface.wraps && (x < 0 || x >= columns))) return -1;
    return ((x + columns) % columns) + y * columns;
  }

  /** The texel's index in the lightmap. */
  inAtlas(texel: number): number {
    const { first, columns, stride } = this.chart;
    return first + (texel % columns) + stride * Math.floor(texel / columns);
  }

  /** Sets the point from which an exposed texel was sampled, and its normal. */
  anchorOf(texel: number, origin = here, facing = normal): void {
    const { chart } = this;
    const place = this.samples[texel * SAMPLE_SIZE + ANCHOR] - 1;
    samplePoint(chart, texel % chart.columns, Math.floor(texel / chart.columns), place, origin, facing);
  }

  /** Hidden texels would darken their neighbours. If there are any others, those fill in for them. */
  dropHidden(): void {
    const { samples } = this;
    const hidden: number[] = [];
    let inSight = false;
    for (let texel = 0; texel < this.length; texel++) {
      if (samples[texel * SAMPLE_SIZE + HIDDEN]) hidden.push(texel);
      else inSight ||= this.isExposed(texel);
    }
    if (!inSight) return;
    for (const texel of hidden) {
      samples.fill(0, texel * SAMPLE_SIZE, (texel + 1) * SAMPLE_SIZE);
      // A neighbour may reach into the slot, and the next pass must not take its light there.
      for (const [across, up] of AROUND) {
        const other = this.beside(texel, across, up);
        if (other >= 0) samples[other * SAMPLE_SIZE + DIVIDED] = 1;
      }
    }
  }

  /** Fills in `next` and `separated`. */
  join(world: World): void {
    const [right, up] = this.next;
    for (let texel = 0; texel < this.length; texel++) {
      if (!this.isExposed(texel)) continue;
      this.anchorOf(texel, here);
      right[texel] = this.reach(world, texel, this.beside(texel, 1, 0));
      up[texel] = this.reach(world, texel, this.beside(texel, 0, 1));
    }
    // Filtering also mixes texels that touch at a corner.
    for (let texel = 0; texel < this.length; texel++) {
      if (!this.isExposed(texel)) continue;
      for (const across of [-1, 1]) {
        const corner = this.beside(texel, across, 1);
        const above = up[texel];
        if (corner < 0 || (above >= 0 && (across > 0 ? right[above] === corner : right[corner] === above)))
          continue;
        this.anchorOf(texel, here);
        this.reach(world, texel, corner);
      }
    }
  }

  /** Returns `other` if it can be seen from the anchor of `texel`, which is `here`, and else -1. */
  private reach(world: World, texel: number, other: number): number {
    if (other < 0 || other === texel || !this.isExposed(other)) return -1;
    this.anchorOf(other, there);
    if (isConvex(this.chart) || lineOfSight(world, here, there)) return other;
    this.separated.push([texel, other]);
    return -1;
  }
}
