// The irradiance grid. Each point casts six rays along the axes, once, and from then on averages the lightmap texels
// that they hit, with more weight on the nearer. Points inside solids copy a neighbour in the air.

import { vector, type Vec3 } from '../../math/vector.ts';
import { gapAt } from '../../world/locate.ts';
import { Hit, trace } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';
import { texelAt, type Chart } from '../charts.ts';
import type { AmbientGrid } from '../lighting.ts';
import { unpackLight } from '../packing.ts';

const POINT_BUDGET = 20_000;
/** Metres. */
const LEAST_SPACING = 1;
/** A ray's length in metres. One that hits nothing counts as open shade, with a low weight. */
const REACH = 45;
const AXES = [0, 1, 2].flatMap((axis) => [-1, 1].map((way) => vector().fill(way, axis, axis + 1)));
/** Stands for a texel where a ray saw the sky. */
const OPEN = -1;

export interface IrradianceGrid {
  readonly grid: Omit<AmbientGrid, 'samples'>;
  /** Six for each point. */
  readonly texels: Int32Array;
  readonly weights: Float32Array;
  /** For each point, the point whose light it shows. */
  readonly sources: Int32Array;
}

export function traceGrid(world: World, charts: readonly Chart[]): IrradianceGrid {
  const sides = world.max.map((most, axis) => most - world.min[axis] + 2);
  const countsAt = (spacing: number): number[] => sides.map((side) => Math.max(2, Math.ceil(side / spacing)));
  let spacing = LEAST_SPACING;
  while (countsAt(spacing).reduce((a, b) => a * b) > POINT_BUDGET) spacing *= 1.05;
  const [nx, ny, nz] = countsAt(spacing);
  // The offset keeps points off walls, which authors put at round numbers.
  const origin = vector(...world.min).map((least) => least + 0.37 * spacing);
  const grid = { origin, spacing, counts: [nx, ny, nz] as const };
  const texels = new Int32Array(6 * nx * ny * nz);
  const weights = new Float32Array(texels.length);
  const sources = new Int32Array(nx * ny * nz).fill(-1);

  const point = vector();
  const hit = new Hit();
  const queue: number[] = [];
  for (let index = 0; index < sources.length; index++) {
    point[0] = origin[0] + spacing * (index % nx);
    point[1] = origin[1] + spacing * (Math.floor(index / nx) % ny);
    point[2] = origin[2] + spacing * Math.floor(index / (nx * ny));
    if (!gapAt(world, point)?.floor.id) continue;
    queue.push((sources[index] = index));
    for (let way = 0; way < 6; way++) {
      const met = trace(world, point, AXES[way], REACH, hit) && hit.surface.id > 0;
      texels[6 * index + way] = met ? texelAt(charts[hit.surface.id], hit.point) : OPEN;
      weights[6 * index + way] = 1 / (4 + hit.distance * (met ? 1 : 3));
    }
  }
  for (let head = 0; head < queue.length; head++) {
    for (const step of [-nx * ny, nx * ny, -1, 1, -nx, nx]) {
      const next = queue[head] + step;
      const wrapped = Math.abs(step) === 1 && Math.floor(next / nx) !== Math.floor(queue[head] / nx);
      if (wrapped || sources[next] !== -1) continue;
      sources[next] = sources[queue[head]];
      queue.push(next);
    }
  }
  return { grid, texels, weights, sources };
}

export function sampleGrid(
  { grid, texels, weights, sources }: IrradianceGrid,
  lightmap: Uint32Array,
  openShade: Vec3,
  spare?: Float32Array,
): AmbientGrid {
  const samples = spare?.length === 3 * sources.length ? spare.fill(0) : new Float32Array(3 * sources.length);
  const unpacked = vector();
  for (let index = 0; index < sources.length; index++) {
    if (sources[index] !== index) continue;
    let total = 0;
    for (let ray = 6 * index; ray < 6 * index + 6; ray++) {
      const light = texels[ray] === OPEN ? openShade : unpackLight(unpacked, lightmap[texels[ray]]);
      for (let c = 0; c < 3; c++) samples[3 * index + c] += weights[ray] * light[c];
      total += weights[ray];
    }
    for (let c = 0; c < 3; c++) samples[3 * index + c] /= total;
  }
  for (let index = 0; index < sources.length; index++) {
    const source = sources[index];
    for (let c = 0; c < 3; c++) samples[3 * index + c] = source < 0 ? openShade[c] : samples[3 * source + c];
  }
  return { ...grid, samples };
}
