// Gathers the light of each texel, a tile at a time. A texel's rays depend only on where it is in the
// lightmap, so the result is the same however the tiles are shared among workers.

import { hash } from '../../math/random.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import type { World } from '../../world/world.ts';
import { BOUNCE, GLOW, LEVELS, meanOf, OPENNESS, PATCH, REGION, SKY } from '../atlas.ts';
import { vastnessOf } from '../chart-mapping.ts';
import { texelAt, type Chart } from '../charts.ts';
import type { Palette } from '../palette.ts';
import { chooseLights, type SampledLight } from './light-sampling.ts';
import { DirectionSampler } from './direction-sampler.ts';
import { SamplePoints } from './sample-points.ts';
import { PathTracer, type IrradianceCache } from './path-tracer.ts';
import { isBackOfLink, slotAround } from './slot.ts';
import { zOrder } from './sobol.ts';
import type { TransferAccumulator } from './transfer.ts';

/**
 * A sample starts with the light, in the atlas's order but as plain RGB. Then come the variance of each of
 * the GROUPS, the texel's anchor plus one (0 where nothing is exposed), whether it is divided, the
 * patch that it inherits from the cache (0 where the cache is not valid), and whether all of it is hidden.
 */
export const CHANNELS = 12;
/** The last three channels: the sky in colour. They stay 0 unless the level has tinted glass. */
export const SKY_COLOUR = 9;
export const GROUPS = [
  [SKY, 1],
  [BOUNCE, 3],
  [GLOW, 3],
  [OPENNESS, 1],
  [REGION, 1],
  [SKY_COLOUR, 3],
] as const;
export const VARIANCE = CHANNELS;
export const ANCHOR = VARIANCE + GROUPS.length;
export const DIVIDED = ANCHOR + 1;
export const INHERITED = DIVIDED + 1;
export const HIDDEN = INHERITED + 1;
export const SAMPLE_SIZE = HIDDEN + 1;

/** Metres: the radius of the ambient occlusion, which is stored as openness. */
const NEARBY = 2.5;
const TILE = 8;

export interface Tile {
  readonly chart: Chart;
  readonly x: number;
  readonly y: number;
  readonly columns: number;
  readonly rows: number;
}

export function tilesOf(charts: readonly Chart[]): Tile[] {
  const tiles: Tile[] = [];
  for (const chart of charts.filter(({ surface }) => surface.id !== 0)) {
    for (let y = 0; y < chart.rows; y += TILE) {
      for (let x = 0; x < chart.columns; x += TILE) {
        tiles.push({
          chart,
          x,
          y,
          columns: Math.min(TILE, chart.columns - x),
          rows: Math.min(TILE, chart.rows - y),
        });
      }
    }
  }
  return tiles;
}

export class Gatherer {
  readonly tracer: PathTracer;
  private readonly texelPoints = Array.from({ length: TILE * TILE }, () => new SamplePoints());
  private readonly directions = new DirectionSampler();
  private readonly direction = vector();
  /** Two halves of the rays, summed apart: their difference measures the noise. Each ends with its weight. */
  private readonly halves = [new Float64Array(CHANNELS + 1), new Float64Array(CHANNELS + 1)];

  constructor(
    private readonly world: World,
    palette: Palette,
    private readonly lights: readonly SampledLight[],
    private readonly cache: IrradianceCache | null,
    private readonly accumulator: TransferAccumulator,
    private readonly rays: number,
    private readonly seed: number,
    private readonly vastRays: number,
  ) {
    this.tracer = new PathTracer(world, palette, cache);
  }

  /** Writes the tile's samples, row by row, from `out[start]` on. */
  gather({ chart, x, y, columns, rows }: Tile, out: Float32Array, start: number): void {
    const texelPoints = this.texelPoints.slice(0, columns * rows);
    texelPoints.forEach((points, i) =>
      points.find(this.world, chart, x + (i % columns), y + Math.floor(i / columns)),
    );
    const exposed = texelPoints.filter(({ count }) => count > 0);
    const representatives = exposed.filter((_, i) => i % Math.ceil(exposed.length / 3.1) === 0);
    const origins = representatives.map((points) => points.origins[0]);
    const normals = representatives.map((points) => points.normals[0]);
    const lights = chooseLights(this.world, this.lights, origins, normals);
    // A small chart has few neighbours to average its noise with, which matters once a pass is any good.
    const texels = chart.columns * chart.rows;
    const boost = this.rays < 16 || texels > 12 ? 1 : texels > 2 ? 2 : 4;
    const rays = vastnessOf(chart.surface) > 0 ? this.vastRays : this.rays * boost;
    const chartSeed = hash(chart.surface.id, this.seed) * 2 ** 24;

    texelPoints.forEach((points, i) => {
      if (points.count === 0) return;
      const column = x + (i % columns);
      const row = y + Math.floor(i / columns);
      const { stream } = this.tracer;
      stream.seed = this.seed + 64 * (chart.first + column + row * chart.stride);
      stream.drawn = 0;
      const at = start + SAMPLE_SIZE * i;
      const sample = (): void => {
        this.directions.plan(rays, lights, points, chartSeed, zOrder(column, row));
        this.shoot(points);
        this.write(points, out, at);
        out[at + INHERITED] = this.record(chart, points.origins[0], points.normals[0]);
      };
      sample();
      if (!this.isHidden(points.origins[0], out, at)) return;
      points.find(this.world, chart, column, row, true);
      if (points.count > 0) sample();
      else out[at + HIDDEN] = 1;
    });
  }

  /** Whether the sample at `at` was taken in a slot that no light reaches, or in one behind a link. */
  private isHidden(origin: Vec3, samples: Float32Array, at: number): boolean {
    let light = 0;
    for (let c = 0; c < OPENNESS; c++) light += samples[at + c];
    const sides = light === 0 || this.world.hasLinks ? slotAround(this.world, origin) : null;
    return sides !== null && (light === 0 || sides.some(isBackOfLink));
  }

  private shoot({ origins }: SamplePoints): void {
    const { tracer, directions, direction, halves, accumulator } = this;
    const isTinted = this.world.glass?.isTinted;
    for (const half of halves) half.fill(0);
    for (let ray = 0; ray < directions.count; ray++) {
      const weight = directions.pick(direction, ray);
      if (weight === 0) continue;
      tracer.follow(origins[directions.origin], direction);
      const sums = halves[directions.half];
      const closeness = Math.max(0, 1 - tracer.distance / NEARBY);
      sums[SKY] += weight * meanOf(tracer.sky);
      sums[OPENNESS] += weight * (1 - closeness * closeness);
      sums[REGION] += weight * tracer.region;
      sums[CHANNELS] += weight;
      for (let c = 0; c < 3; c++) {
        sums[BOUNCE + c] += weight * tracer.bounce[c];
        sums[GLOW + c] += weight * tracer.glow[c];
        if (isTinted) sums[SKY_COLOUR + c] += weight * tracer.sky[c];
      }
      accumulator.arrivals[tracer.patch] += weight * meanOf(tracer.bounce);
    }
  }

  private write({ anchor, divided }: SamplePoints, out: Float32Array, at: number): void {
    const [one, other] = this.halves;
    const weight = one[CHANNELS] + other[CHANNELS];
    for (let c = 0; c < CHANNELS; c++) out[at + c] = (one[c] + other[c]) / weight;
    GROUPS.forEach(([first, length], group) => {
      let error = 0;
      for (let c = first; c < first + length; c++)
        error += one[c] / one[CHANNELS] - other[c] / other[CHANNELS];
      out[at + VARIANCE + group] = (error * error) / 4;
    });
    out[at + ANCHOR] = anchor + 1;
    out[at + DIVIDED] = divided ? 1 : 0;
  }

  /** Tells the accumulator where this texel's bounced light came from, and returns the patch that it inherits. */
  private record(chart: Chart, origin: Vec3, normal: Vec3): number {
    const { cache, accumulator } = this;
    if (!cache) return 0;
    const texel = texelAt(this.tracer.cacheCharts[chart.surface.id], origin);
    const patch = cache.valid[texel] ? cache.planes[PATCH][texel] : 0;
    accumulator.add(vastnessOf(chart.surface), origin, normal, patch, LEVELS[cache.planes[BOUNCE][texel]]);
    return patch;
  }
}
