// RenderResources in Node: at full detail and for exactly one moment, the same data that the page settles to.

import { existsSync } from 'node:fs';
import { format, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Bake } from '../../engine/light/atlas.ts';
import { readBake } from '../../engine/light/bake-file.ts';
import { Composer } from '../../engine/light/compose/composer.ts';
import { inputHash } from '../../engine/light/fingerprint.ts';
import { shippedFor } from '../../game/levels/shipped.ts';
import type { State } from '../../game/rules/state.ts';
import type { RenderResources } from '../../engine/view/render-resources.ts';
import { castShadows, sunAt } from '../../engine/view/shadow-map.ts';
import type { World } from '../../engine/world/world.ts';
import { codeStamp, digest, recall, remember } from './cache.ts';
import { readBytes, withFile } from './files.ts';
import { loadAlbedos, loadPixels } from './scenery-pixels.ts';

export interface ResourceOptions {
  /** The level's own file. A bake beside it is used if it was made for the level as it now is. */
  levelFile?: string;
  /** Called with the share done, if the level has to be baked. */
  onProgress?: (share: number) => void;
}

const MAX_BAKE_BYTES = 100e6;

/** Where a level file's bake is kept: `hall.json` has `hall.light.ktx2`. */
export const bakePathFor = (levelFile: string): string =>
  format({ ...parse(levelFile), base: '', ext: '.light.ktx2' });

async function openBake(path: string, world: World): Promise<Bake | null> {
  const bytes = await readBytes(path, MAX_BAKE_BYTES);
  return withFile(path, () => readBake(bytes, world));
}

/** Throws if the bake beside a level's file is damaged, and says on standard error if it is stale. */
export async function checkBakeOf(world: World, levelFile?: string): Promise<void> {
  const path = levelFile && bakePathFor(levelFile);
  if (!path || !existsSync(path) || (await openBake(path, world))) return;
  console.error(
    `rotunda: ${path} is stale, and is not used: the level or the baker has changed. Run rotunda bake again.`,
  );
}

async function storedBake(world: World, levelFile?: string): Promise<Bake | null> {
  const shipped = shippedFor(world);
  for (const path of [levelFile && bakePathFor(levelFile), shipped && fileURLToPath(shipped.bake)]) {
    if (!path || !existsSync(path)) continue;
    const bake = await openBake(path, world);
    if (bake) return bake;
  }
  return null;
}

async function quickBake(world: World, onProgress?: (share: number) => void): Promise<Bake> {
  // The height of the start decides which ground gets a roof's coarse texels.
  const inputs = JSON.stringify([inputHash(world), world.level.start[4], await loadAlbedos(world)]);
  const key = `bake-${digest(inputs, codeStamp(import.meta.url))}`;
  const known = recall<Bake>(key);
  if (known) return known;
  const { bakeLevel } = await import('./bake-level.ts');
  return remember(key, (await bakeLevel(world, { grade: 'quick', onProgress })).bake);
}

/** A caller may put in a composer that it has kept from an earlier run. */
export const composers = new WeakMap<World, Promise<Composer>>();

/** Later calls with the same world reuse its bake and its pixels, and take a few hundredths of a second. */
export async function loadResources(
  world: World,
  state: State,
  options: ResourceOptions = {},
): Promise<RenderResources> {
  const prepare = async (): Promise<Composer> =>
    new Composer(
      world,
      (await storedBake(world, options.levelFile)) ?? (await quickBake(world, options.onProgress)),
    );
  if (!composers.has(world)) composers.set(world, prepare());
  const sun = state.sun.direction.slice();
  const { cloud } = state.weather;
  const [composer, pixels] = await Promise.all([composers.get(world)!, loadPixels(world)]);
  const shadow = castShadows(world, sun);
  const lighting = composer.compose({ sun, cloud, sunlit: (point) => sunAt(shadow, point) });
  return {
    world,
    ...pixels,
    detail: 1,
    lighting,
    shadow,
    nextShadow: shadow,
    shadowBlend: 0,
    comingShadow: null,
  };
}
