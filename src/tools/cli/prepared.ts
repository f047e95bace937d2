// Compiling a level and preparing its light are half the time of a render, and are the same for every pose
// and every hour. So the two are kept on disk together, under a name made from all that they depend on.

import { statSync } from 'node:fs';
import { IrradianceGrid } from '../../engine/light/compose/irradiance-grid.ts';
import { Composer } from '../../engine/light/compose/composer.ts';
import { GainGrid } from '../../engine/light/compose/gain-grid.ts';
import { Probes } from '../../engine/light/compose/probes.ts';
import { SunBounce } from '../../engine/light/compose/sun-bounce.ts';
import { flatTreeOf, flatTrees, type FlatTree } from '../../engine/view/flat-tree.ts';
import { compile } from '../../game/levels/compile.ts';
import type { World } from '../../engine/world/world.ts';
import { codeStamp, digest, recall, remember } from './cache.ts';
import { fileOf, openLevel } from './levels.ts';
import { bakePathFor, composers } from './scenery.ts';

/** An object comes back from disk without its methods. These are the classes that have any. */
const CLASSES = [Composer, SunBounce, GainGrid, IrradianceGrid, Probes];
/** A level with fewer surfaces than this is as quick to prepare again. */
const FEW_SURFACES = 100;
/** One with more takes many seconds to write out. */
const MANY_SURFACES = 50_000;

interface Stored {
  world: World;
  tree: FlatTree;
  /** One of each class, in their order. */
  instances: object[];
}

export interface Prepared {
  readonly world: World;
  /** Call it after drawing, so that the first frame does not wait for the disk. */
  keep(): Promise<void>;
}

export async function prepareLevel(name: string): Promise<Prepared> {
  const level = await openLevel(name);
  const bake = fileOf(name) && statSync(bakePathFor(name), { throwIfNoEntry: false });
  const key = `level-${digest(codeStamp(import.meta.url), JSON.stringify(level), `${bake && bake.ctimeMs}`)}`;

  const stored = recall<Stored>(key);
  if (stored) {
    const [composer] = stored.instances.map((instance, i) =>
      Object.setPrototypeOf(instance, CLASSES[i].prototype),
    );
    flatTrees.set(stored.world.root, stored.tree);
    composers.set(stored.world, Promise.resolve(composer));
    return { world: stored.world, keep: async () => {} };
  }

  const world = compile(level);
  async function keep(): Promise<void> {
    const composer = await composers.get(world);
    const { length } = world.surfaces;
    if (!composer || length < FEW_SURFACES || length > MANY_SURFACES) return;
    const parts = [composer, ...Object.values(composer)];
    const instances = CLASSES.map((kind) => parts.find((part) => part instanceof kind));
    await remember(key, { world, tree: flatTreeOf(world), instances });
  }
  return { world, keep };
}
