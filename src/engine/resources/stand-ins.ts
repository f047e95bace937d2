// What a level that has no preview, or has just been edited, is drawn with until its materials and light are made.

import { carryLighting, estimateLighting, matchesOf } from '../light/estimate.ts';
import type { Daylight } from '../sky/daylight.ts';
import { assembleMaterials } from '../materials/assemble.ts';
import { materialsIn } from '../materials/catalog.ts';
import type { Layers, Material, MaterialSet } from '../materials/material.ts';
import { IN_SHAFT, SUNLIT } from '../view/layout.ts';
import type { RenderResources } from '../view/render-resources.ts';
import type { World } from '../world/world.ts';

const GREY = 175;

function flat(size: number, count: number, byte: number): Layers {
  const level = (_: unknown, i: number): Uint8Array =>
    new Uint8Array(4 * count * (size >> i) ** 2).fill(byte);
  return { size, count, levels: Array.from({ length: Math.log2(size) + 1 }, level) };
}

export const greyMaterials = (): MaterialSet => ({ layers: flat(1, 1, GREY), first: {} });

export const layerCountOf = ({ grid }: Material): number => grid[0] * grid[1];

/** Gives a stand-in to any of these materials that the set lacks. */
export function covering(set: MaterialSet, materials: readonly Material[]): MaterialSet {
  const missing = materials.filter(({ id }) => !(id in set.first));
  if (missing.length === 0) return set;
  const { layers } = set;
  const count = Math.max(...missing.map(layerCountOf));
  // Any one layer will do, and saves copying the rest. A grid would show a patchwork, so it gets grey ones.
  const standIn = count === 1 ? 0 : layers.count;
  return {
    layers: standIn ? assembleMaterials({ layers, grey: flat(layers.size, count, GREY) }).layers : layers,
    first: { ...set.first, ...Object.fromEntries(missing.map(({ id }) => [id, standIn])) },
  };
}

export const standInsFor = (
  world: World,
  daylight: Daylight,
  known = greyMaterials(),
): Pick<RenderResources, 'materials' | 'lighting'> => ({
  materials: covering(known, materialsIn(world)),
  lighting: estimateLighting(world, daylight),
});

/** RenderResources for an edited world, lit as before where that is unchanged. It takes over the old one's shadow maps. */
export function carriedOver(resources: RenderResources, world: World): RenderResources {
  const matches = matchesOf(world, resources.world);
  for (const map of new Set([resources.shadow, resources.nextShadow, resources.comingShadow])) {
    if (!map || !matches) continue;
    // They stay the same objects, so that no renderer uploads their depths again.
    const reach = matches.map((id) => (id === undefined ? SUNLIT | IN_SHAFT : map.reach[id]));
    Object.assign(map, { reach: Int32Array.from(reach) });
  }
  return {
    ...resources,
    world,
    materials: covering(resources.materials, materialsIn(world)),
    lighting: carryLighting(world, resources.lighting, matches),
  };
}
