// The direct light of a level's lamps, for each texel of the lightmap. It is traced when it is first wanted, at dusk,
// and is no part of the bake, so moving a lamp leaves the bake good.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../math/vector.ts';
import { tintBetween } from '../../world/glass/crossings.ts';
import { lineOfSight } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';
import { isExposed, samplePoint } from '../bake/sample-points.ts';
import type { Chart } from '../charts.ts';
import { lampsOf, unshadowed, type LampSource } from '../lamps.ts';

/** The share of a lamp's light that a face gets whichever way it is turned, which stands in for the bounce. */
const WRAP = 0.15;
/** Points in a texel that are tried, to find one where the surface is exposed. */
const TRIES = 4;

const [origin, normal, colour] = [vector(), vector(), vector()];

/** From RGB and a weight for each texel, the weighted mean of the 3 × 3 round it. That softens shadows and fills gaps. */
function blur(samples: Float32Array, { columns, rows }: Chart): Float32Array {
  const out = new Float32Array(3 * columns * rows);
  for (let y = 0, at = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++, at += 3) {
      let total = 1e-9;
      for (let row = Math.max(0, y - 1); row <= Math.min(rows - 1, y + 1); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(columns - 1, x + 1); column++) {
          const from = 4 * (row * columns + column);
          const weight = samples[from + 3] * (row === y ? 2 : 1) * (column === x ? 2 : 1);
          total += weight;
          for (let c = 0; c < 3; c++) out[at + c] += weight * samples[from + c];
        }
      }
      for (let c = 0; c < 3; c++) out[at + c] /= total;
    }
  }
  return out;
}

export class Lamplight {
  private readonly sources: readonly LampSource[];
  private readonly traced = new Map<Chart, Float32Array | null>();

  constructor(private readonly world: World) {
    this.sources = lampsOf(world);
  }

  /** RGB for each of the chart's texels, row by row, or null if no lamp reaches it. */
  on(chart: Chart): Float32Array | null {
    if (this.sources.length > 0 && !this.traced.has(chart)) this.traced.set(chart, this.trace(chart));
    return this.traced.get(chart) ?? null;
  }

  private trace(chart: Chart): Float32Array | null {
    const { world, sources } = this;
    const samples = new Float32Array(4 * chart.columns * chart.rows);
    let isLit = false;
    for (let y = 0, at = 0; y < chart.rows; y++) {
      for (let x = 0; x < chart.columns; x++, at += 4) {
        if (!this.findSample(chart, x, y)) continue;
        samples[at + 3] = 1;
        for (const source of sources) {
          const light = unshadowed(source, origin, normal, WRAP);
          if (light <= 0 || !lineOfSight(world, origin, source.position)) continue;
          tintBetween(vec3.copy(colour, source.colour) as Vec3, world, origin, source.position);
          for (let c = 0; c < 3; c++) samples[at + c] += light * colour[c];
          isLit = true;
        }
      }
    }
    return isLit ? blur(samples, chart) : null;
  }

  /** Leaves the point in `origin` and `normal`. Returns false if the texel is buried. */
  private findSample(chart: Chart, x: number, y: number): boolean {
    for (let place = 0; place < TRIES; place++) {
      samplePoint(chart, x, y, place, origin, normal);
      if (isExposed(this.world, chart, origin, normal)) return true;
    }
    return false;
  }
}
