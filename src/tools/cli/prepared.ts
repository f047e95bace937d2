// A compiled level is the same for every pose and every hour, and is several times quicker to read from the disk
// cache than to compile again.

import { flatTreeOf, FlatTree, flatTrees } from '../../engine/view/flat-tree.ts';
import type { World } from '../../engine/world/world.ts';
import { compile } from '../../game/levels/compile.ts';
import { recall, remember } from './cache.ts';
import { codeStamp, digest } from './code-stamp.ts';
import { openLevel } from './levels.ts';

/** A level with fewer surfaces than this is as quick to compile again. */
const FEW_SURFACES = 100;
/** One with more takes many seconds to write out. */
const MANY_SURFACES = 50_000;

export interface Prepared {
  readonly world: World;
  /** Call it after drawing, so that the first frame does not wait for the disk. */
  keep(): Promise<void>;
}

export async function prepareLevel(name: string): Promise<Prepared> {
  const level = await openLevel(name);
  const key = `level-${digest(codeStamp(import.meta.url), JSON.stringify(level))}`;
  const stored = recall<{ world: World; tree: FlatTree }>(key);
  if (stored) {
    // The cache keeps data, and no classes.
    Object.setPrototypeOf(stored.tree, FlatTree.prototype);
    flatTrees.set(stored.world.root, stored.tree);
    return { world: stored.world, keep: async () => {} };
  }

  const world = compile(level);
  async function keep(): Promise<void> {
    const { length } = world.surfaces;
    if (length >= FEW_SURFACES && length <= MANY_SURFACES)
      await remember(key, { world, tree: flatTreeOf(world) });
  }
  return { world, keep };
}
