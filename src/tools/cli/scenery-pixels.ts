// Materials and sprites in Node: from memory, from the disk cache, or else made on every core.

import { shareOut } from '../../engine/resources/share-out.ts';
import { albedosOf, SWATCH_SIZE } from '../../engine/light/albedos.ts';
import type { Albedos } from '../../engine/light/atlas.ts';
import { assembleMaterials } from '../../engine/materials/assemble.ts';
import { MATERIAL_SIZE, materialsOf } from '../../engine/materials/catalog.ts';
import type { Layers, MaterialSet } from '../../engine/materials/material.ts';
import type { World } from '../../engine/world/world.ts';
import { codeStamp, digest, recall, remember } from './cache.ts';
import { withPool } from './pool.ts';

const SPRITES = 'sprites';

let stamp: string | undefined;
const keyOf = (name: string, size: number): string =>
  `${name}-${size}-${(stamp ??= codeStamp(import.meta.url))}`;

async function layersOf(names: readonly string[], size: number): Promise<Record<string, Layers>> {
  const found = names.map((name) => recall<Layers>(keyOf(name, size)));
  const missing = names.filter((_, i) => !found[i]);
  const made: Record<string, Layers> =
    missing.length === 0
      ? {}
      : await withPool((helpers) =>
          shareOut(helpers, missing, async (helper, name) =>
            remember(
              keyOf(name, size),
              await (name === SPRITES ? helper.sprites() : helper.material(name, size)),
            ),
          ),
        );
  return Object.fromEntries(names.map((name, i) => [name, found[i] ?? made[name]]));
}

export const loadAlbedos = async (world: World): Promise<Albedos> =>
  albedosOf(await layersOf(materialsOf(world), SWATCH_SIZE));

export interface Pixels {
  materials: MaterialSet;
  sprites: Layers;
}

let last: { names: string; pixels: Promise<Pixels> } | undefined;

/** The same objects as last time if the world uses the same materials, so a renderer need not upload them again. */
export function loadPixels(world: World): Promise<Pixels> {
  const names = materialsOf(world);
  const load = async (): Promise<Pixels> => {
    const key = keyOf(`pixels-${digest(names.join())}`, MATERIAL_SIZE);
    const known = recall<Pixels>(key);
    if (known) return known;
    const { [SPRITES]: sprites, ...byName } = await layersOf([...names, SPRITES], MATERIAL_SIZE);
    return remember(key, { materials: assembleMaterials(byName), sprites });
  };
  if (last?.names !== names.join()) last = { names: names.join(), pixels: load() };
  return last.pixels;
}
