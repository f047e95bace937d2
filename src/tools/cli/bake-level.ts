// Bakes a level in Node, on every core.

import type { Bake } from '../../engine/light/atlas.ts';
import { writeBake } from '../../engine/light/bake-file.ts';
import type { BakeOptions } from '../../engine/light/bake/passes.ts';
import { materialsIn } from '../../engine/materials/catalog.ts';
import { bakeOnPool } from '../../engine/resources/bake-on-pool.ts';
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
  const bake = await bakeOnPool(createHost().pool, world, albedos, { ...options, onProgress });
  const seconds = (performance.now() - start) / 1000;
  return { bake, bytes: writeBake(bake), rays, seconds, raysPerSecond: rays / seconds };
}
