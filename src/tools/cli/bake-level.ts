// Bakes a level in Node, on every core.

import type { Bake } from '../../engine/light/atlas.ts';
import { writeBake } from '../../engine/light/bake-file.ts';
import { Baker } from '../../engine/light/bake/baker.ts';
import { bakeInPasses, type BakeOptions } from '../../engine/light/bake/passes.ts';
import type { World } from '../../engine/world/world.ts';
import { withPool } from './pool.ts';
import { loadAlbedos } from './scenery-pixels.ts';

/** A quick bake of a level with fewer surfaces than this is done before threads could start. */
const FEW_SURFACES = 100;

export interface Baked {
  readonly bake: Bake;
  /** As a KTX2 file. */
  readonly bytes: Uint8Array;
  readonly rays: number;
  readonly seconds: number;
  readonly raysPerSecond: number;
}

export async function bakeLevel(world: World, options: BakeOptions = {}): Promise<Baked> {
  const albedos = await loadAlbedos(world);
  const start = performance.now();
  let rays = 0;
  const onProgress = (share: number, traced: number): void => {
    rays = traced;
    options.onProgress?.(share, rays);
  };
  const run = async (bakers: Parameters<typeof bakeInPasses>[0]): Promise<Bake> => {
    let last!: Bake;
    for await (const { bake } of bakeInPasses(bakers, world, albedos, { ...options, onProgress }))
      last = bake;
    return last;
  };
  const isSmall = options.grade === 'quick' && world.surfaces.length < FEW_SURFACES;
  const bake = await (isSmall ? run([new Baker()]) : withPool(run));
  const seconds = (performance.now() - start) / 1000;
  return { bake, bytes: writeBake(bake), rays, seconds, raysPerSecond: rays / seconds };
}
