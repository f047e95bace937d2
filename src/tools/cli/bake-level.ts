// Bakes a level in Node, on every core.

import type { Bake } from '../../engine/light/atlas.ts';
import { writeBake } from '../../engine/light/bake-file.ts';
import { bakeInPasses, type BakeOptions } from '../../engine/light/bake/passes.ts';
import { materialsIn } from '../../engine/materials/catalog.ts';
import { bakersFor } from '../../engine/resources/resource-loader.ts';
import type { World } from '../../engine/world/world.ts';
import { createHost, materialCache } from './resource-host.ts';

export interface Baked {
  readonly bake: Bake;
  /** As a KTX2 file. */
  readonly bytes: Uint8Array;
  readonly rays: number;
  readonly seconds: number;
  readonly raysPerSecond: number;
}

export async function bakeLevel(world: World, options: BakeOptions = {}): Promise<Baked> {
  const albedos = await materialCache.albedos(materialsIn(world));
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
  const bake = await createHost().pool.borrow(bakersFor(world, options.grade), run);
  const seconds = (performance.now() - start) / 1000;
  return { bake, bytes: writeBake(bake), rays, seconds, raysPerSecond: rays / seconds };
}
