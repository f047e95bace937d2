// Runs a bake as a series of passes, each finer than the last and each ending its paths in the one before.
// Every pass but the first is a whole bake that can be shown, so the light converges while you watch.

import type { Remote } from 'comlink';
import { clamp } from '../../math/vector.ts';
import type { World } from '../../world/world.ts';
import type { Albedos, Bake } from '../atlas.ts';
import { ordinaryTexels } from '../charts.ts';
import type { Baker } from './baker.ts';
import type { IrradianceCache } from './path-tracer.ts';

export const GRADES = ['preview', 'quick', 'good', 'finished'] as const;
export type Grade = (typeof GRADES)[number];

/** Texel size as a multiple of the finest, and rays a texel, which are a power of two. */
const PASSES: readonly { coarseness: number; rays: number; grade?: Grade }[] = [
  { coarseness: 12, rays: 8 },
  { coarseness: 5, rays: 8, grade: 'preview' },
  { coarseness: 4, rays: 16 },
  { coarseness: 2, rays: 16, grade: 'quick' },
  { coarseness: 1.5, rays: 64, grade: 'good' },
  { coarseness: 1, rays: 128, grade: 'finished' },
];

/** A pass over a small level gets more rays, up to about this many, since every later pass inherits its error. */
const LEAST_RAYS = 40_000;
/** About this many rays make a job, during which a worker answers no other call. */
const JOB_RAYS = 100_000;
/** Each baker has a copy of the world. Between them they hold no more edges than this, which take about 1 GB. */
const MOST_EDGES = 500_000;
/** A face has at least one texel, so with this many a coarse pass is no longer a cheap one, and is left out. */
const MOST_COARSE_TEXELS = 100_000;
const COARSE = 4;

export interface BakeOptions {
  /** Where to stop. Defaults to `finished`. */
  grade?: Grade;
  /** Any whole number. The same seed gives the same bytes, on any number of workers. */
  seed?: number;
  /** Called with the share of the work done, and the rays traced so far. */
  onProgress?: (share: number, rays: number) => void;
  /** Awaited before each step: it may hold the bake up, or throw to end it. */
  pace?: () => Promise<void>;
}

/** Yields a bake of each grade in turn. At a yield, the caller may drop any baker but the first from the list. */
export async function* bakeInPasses(
  bakers: readonly (Baker | Remote<Baker>)[],
  world: World,
  albedos: Albedos,
  { grade = 'finished', seed = 1, onProgress, pace }: BakeOptions = {},
): AsyncGenerator<{ bake: Bake; grade: Grade }> {
  const [leader] = bakers;
  const edges = world.prisms.reduce((sum, { points }) => sum + points.length, 0);
  const most = Math.max(1, Math.floor(MOST_EDGES / edges));
  const everyBaker = async (task: (baker: typeof leader) => Promise<void> | void): Promise<void> => {
    await pace?.();
    await Promise.all(bakers.slice(0, most).map(async (baker) => task(baker)));
  };
  const passes = PASSES.slice(0, PASSES.findIndex((pass) => pass.grade === grade) + 1);
  const workOf = ({ coarseness, rays }: (typeof PASSES)[number]): number => rays / coarseness ** 1.5;
  const work = passes.reduce((sum, pass) => sum + workOf(pass), 0);
  let done = 0;
  let rays = 0;
  let cache: IrradianceCache | null = null;

  // One at a time, since copying the world holds up the caller's thread.
  for (const baker of bakers.slice(0, most)) {
    await pace?.();
    await baker.open(world, albedos);
  }
  for (const [number, pass] of passes.entries()) {
    await pace?.();
    const layout = await leader.layOut(pass.coarseness);
    const texels = ordinaryTexels(world, layout);
    if (cache && pass.grade !== grade && pass.coarseness >= COARSE && texels > MOST_COARSE_TEXELS) {
      done += workOf(pass);
      continue;
    }
    const each = clamp(2 ** Math.floor(Math.log2(LEAST_RAYS / texels)), pass.rays, 512);
    await everyBaker((baker) => baker.begin(layout, cache, each, seed * PASSES.length + number, pass.rays));
    const jobs = Math.max(
      4 * bakers.length,
      Math.ceil((texels * each + (layout.width * layout.height - texels) * pass.rays) / JOB_RAYS),
    );
    const collected: (Promise<void> | void)[] = [];
    let started = 0;
    await everyBaker(async (baker) => {
      while (started < jobs) {
        const job = { index: started++, of: jobs };
        const found = await baker.gather(job);
        await pace?.();
        collected.push(leader.collect(job, found.samples));
        rays += found.rays;
        done += workOf(pass) / jobs;
        onProgress?.(Math.min(1, done / work), rays);
      }
    });
    for (const collection of collected) await collection;
    for (const baker of bakers.slice(1, most)) {
      const counts = await baker.counts();
      await pace?.();
      await leader.addCounts(counts);
    }
    await pace?.();
    const finished = await leader.finish(pass.grade === grade);
    cache = finished.cache;
    if (pass.grade) yield { bake: finished.bake, grade: pass.grade };
  }
}
