// The game's resources in Node: at full detail and for exactly one moment, the same data that the page settles to.

import { existsSync } from 'node:fs';
import { format, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readBake } from '../../engine/light/bake-file.ts';
import type { Layers } from '../../engine/materials/material.ts';
import { ResourceLoader } from '../../engine/resources/resource-loader.ts';
import { copyOfSky } from '../../engine/resources/sky.ts';
import type { RenderResources } from '../../engine/view/render-resources.ts';
import type { World } from '../../engine/world/world.ts';
import { shippedFor } from '../../game/levels/shipped.ts';
import { makeSprites } from '../../game/props/sprites.ts';
import type { State } from '../../game/rules/state.ts';
import { skyOf } from '../../game/sky.ts';
import { readBytes, withFile } from './files.ts';
import { createHost, materialCache, memoize } from './resource-host.ts';

export interface ResourceOptions {
  /** The level's own file. A bake beside it is used if it was made for the level as it now is. */
  levelFile?: string;
  /** Called with the share done, if the level has to be baked. */
  onProgress?: (share: number) => void;
}

export const MAX_BAKE_BYTES = 100e6;

/** Where a level file's bake is kept: `hall.json` has `hall.light.ktx2`. */
export const bakePathFor = (levelFile: string): string =>
  format({ ...parse(levelFile), base: '', ext: '.light.ktx2' });

/** Throws if the file is damaged. */
async function fits(path: string, world: World): Promise<boolean> {
  const bytes = await readBytes(path, MAX_BAKE_BYTES);
  return withFile(path, () => readBake(bytes, world) !== null);
}

/** Throws if the bake beside a level's file is damaged, and says on standard error if it is stale. */
export async function checkBakeOf(world: World, levelFile?: string): Promise<void> {
  const path = levelFile && bakePathFor(levelFile);
  if (!path || !existsSync(path) || (await fits(path, world))) return;
  console.error(
    `rotunda: ${path} is stale, and is not used: the level or the baker has changed. Run rotunda bake again.`,
  );
}

let sprites: Layers | undefined;
const loaders = new WeakMap<World, Promise<ResourceLoader>>();

async function openLoader(world: World, { levelFile, onProgress }: ResourceOptions): Promise<ResourceLoader> {
  const path = levelFile && bakePathFor(levelFile);
  const bake =
    path && existsSync(path) && (await fits(path, world)) ? pathToFileURL(path) : shippedFor(world)?.bake;
  sprites ??= memoize(['sprites'], makeSprites);
  const options = { sprites, bake, grade: 'quick', onBakeProgress: onProgress } as const;
  const loader = new ResourceLoader(createHost(), options, undefined, materialCache);
  await loader.load(world);
  return loader;
}

/** Later calls with the same world reuse its bake and its materials, and take a few hundredths of a second. */
export async function loadResources(
  world: World,
  state: State,
  options: ResourceOptions = {},
  linear = false,
): Promise<RenderResources> {
  const sky = copyOfSky(skyOf(state));
  if (!loaders.has(world)) loaders.set(world, openLoader(world, options));
  return (await loaders.get(world)!).still(sky, linear);
}
