// Bakes a world to one grade, for a caller that wants only the result.

import type { Albedos, Bake } from '../light/atlas.ts';
import { bakeInPasses, type BakeOptions } from '../light/bake/passes.ts';
import type { World } from '../world/world.ts';
import { bakersFor } from './resource-loader.ts';
import type { WorkerPool } from './worker-pool.ts';

export const bakeOnPool = (
  pool: WorkerPool,
  world: World,
  albedos: Albedos,
  options: BakeOptions,
): Promise<Bake> =>
  pool.borrow(bakersFor(world, options.grade), async (bakers) => {
    let last!: Bake;
    for await (const { bake } of bakeInPasses(bakers, world, albedos, options)) last = bake;
    return last;
  });
