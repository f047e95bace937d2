// Gathers the light of each texel, a tile at a time. A texel's rays depend only on where it is in the
// lightmap, so the result is the same however the tiles are shared among workers.

import { hash } from '../../math/random.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import type { World } from '../../world/world.ts';
import { BOUNCE, GLOW, LEVELS, meanOf, OPENNESS, PATCH, REGION, SKY } from '../atlas.ts';
import { texelAt, type Chart } from '../charts.ts';
import type { Palette } from '../palette.ts';
import { chooseBeacons, type Beacon } from './beacons.ts';
import { Directions } from './directions.ts';
import { Footing } from './footing.ts';
import { Path, type Cache } from './path.ts';
import { isBackOfLink, slotAround } from './slot.ts';
import { zOrder } from './sobol.ts';
import type { Tally } from './tally.ts';

/**
 * A sample starts with the light, in the atlas's order but as plain RGB. Then come the variance of each of
 * the GROUPS, the texel's anchor place plus one (0 where nothing is exposed), whether it is divided, the
 * patch that it inherits from the cache (0 where the cache is not sound), and whether all of it is hidden.
 */
export const CHANNELS = 9;
export const GROUPS = [
  [SKY, 1],
  [BOUNCE, 3],
  [GLOW, 3],
  [OPENNESS, 1],
  [REGION, 1],
] as const;
export const VARIANCE = CHANNELS;
export const ANCHOR = VARIANCE + GROUPS.length;
export const DIVIDED = ANCHOR + 1;
export const INHERITED = DIVIDED + 1;
export const HIDDEN = INHERITED + 1;
export const SAMPLE_SIZE = HIDDEN + 1;

/** Metres within which a surface takes from a texel's openness. */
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
  for (const chart of charts.slice(1)) {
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
  readonly path: Path;
  private readonly footings = Array.from({ length: TILE * TILE }, () => new Footing());
  private readonly directions = new Directions();
  private readonly direction = vector();
  /** Two halves of the rays, summed apart: their difference measures the noise. Each ends with its weight. */
  private readonly halves = [new Float64Array(CHANNELS + 1), new Float64Array(CHANNELS + 1)];

  constructor(
    private readonly world: World,
    palette: Palette,
    private readonly beacons: readonly Beacon[],
    private readonly cache: Cache | null,
    private readonly tally: Tally,
    private readonly rays: number,
    private readonly seed: number,
  ) {
    this.path = new Path(world, palette, cache);
  }

  /** Writes the tile's samples, row by row, from `out[start]` on. */
  gather({ chart, x, y, columns, rows }: Tile, out: Float32Array, start: number): void {
    const footings = this.footings.slice(0, columns * rows);
    footings.forEach((footing, i) =>
      footing.find(this.world, chart, x + (i % columns), y + Math.floor(i / columns)),
    );
    const exposed = footings.filter(({ count }) => count > 0);
    const scouts = exposed.filter((_, i) => i % Math.ceil(exposed.length / 3.1) === 0);
    const origins = scouts.map((footing) => footing.origins[0]);
    const normals = scouts.map((footing) => footing.normals[0]);
    const beacons = chooseBeacons(this.world, this.beacons, origins, normals);
    // A small chart has few neighbours to average its noise with, which matters once a pass is any good.
    const texels = chart.columns * chart.rows;
    const boost = this.rays < 16 || texels > 12 ? 1 : texels > 2 ? 2 : 4;
    this.directions.seed = hash(chart.surface.id, this.seed) * 2 ** 24;

    footings.forEach((footing, i) => {
      if (footing.count === 0) return;
      const column = x + (i % columns);
      const row = y + Math.floor(i / columns);
      const { stream } = this.path;
      stream.seed = this.seed + 64 * (chart.first + column + row * chart.stride);
      stream.drawn = 0;
      this.directions.place = zOrder(column, row);
      const at = start + SAMPLE_SIZE * i;
      const sample = (): void => {
        this.directions.plan(this.rays * boost, beacons, footing);
        this.shoot(footing);
        this.write(footing, out, at);
        out[at + INHERITED] = this.record(chart, footing.origins[0], footing.normals[0]);
      };
      sample();
      if (!this.isHidden(footing.origins[0], out, at)) return;
      footing.find(this.world, chart, column, row, true);
      if (footing.count > 0) sample();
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

  private shoot({ origins }: Footing): void {
    const { path, directions, direction, halves, tally } = this;
    for (const half of halves) half.fill(0);
    for (let ray = 0; ray < directions.count; ray++) {
      directions.pick(direction, ray);
      const { weight } = directions;
      if (weight === 0) continue;
      path.follow(origins[directions.origin], direction);
      const sums = halves[directions.half];
      const closeness = Math.max(0, 1 - path.distance / NEARBY);
      sums[SKY] += weight * path.sky;
      sums[OPENNESS] += weight * (1 - closeness * closeness);
      sums[REGION] += weight * path.region;
      sums[CHANNELS] += weight;
      for (let c = 0; c < 3; c++) {
        sums[BOUNCE + c] += weight * path.bounce[c];
        sums[GLOW + c] += weight * path.glow[c];
      }
      tally.arrivals[path.patch] += weight * meanOf(path.bounce);
    }
  }

  private write({ anchor, divided }: Footing, out: Float32Array, at: number): void {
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

  /** Tells the tally where this texel's bounced light came from, and returns the patch that it inherits. */
  private record(chart: Chart, origin: Vec3, normal: Vec3): number {
    const { cache, tally } = this;
    if (!cache) return 0;
    const texel = texelAt(this.path.cacheCharts[chart.surface.id], origin);
    const patch = cache.sound[texel] ? cache.planes[PATCH][texel] : 0;
    tally.add(origin, normal, patch, LEVELS[cache.planes[BOUNCE][texel]]);
    return patch;
  }
}
