// The materials that a level may name, and how each is laid. Their pixels are made by generate.ts, which this
// file does not import, so that the first frame need not wait for the generators.

import type { World } from '../world/world.ts';
import type { Material } from './material.ts';

/** Texels a side in a layer at full detail. */
export const MATERIAL_SIZE = 512;
/** The same for the preview that stands in until those arrive. */
export const PREVIEW_SIZE = 32;

function material(size: Material['size'], relief = 0, gloss = 0, grid: Material['grid'] = [1, 1]): Material {
  return { size, grid, gloss, relief };
}

const CATALOG = {
  plain: material([1, 1]),
  plaster: material([4, 4], 0.002),
  marble: material([3, 3], 0, 0.4),
  granite: material([2.5, 2.5]),
  alabaster: material([2, 2]),
  water: material([2, 2], 0.02, 1),
  travertine: material([4.8, 4.8], 0.02),
  tufa: material([3.6, 3.6], 0.04),
  brick: material([7, 7], 0.03),
  reticulatum: material([2, 2], 0.015),
  setts: material([3.2, 3.2], 0.02),
  cordonata: material([3.6, 3.6], 0.02),
  mosaic: material([2, 2], 0.002, 0.25),
  pavement: material([7.8, 7.8], 0, 0.6, [2, 2]),
  timber: material([3, 3], 0.12),
  fresco: material([4, 4]),
  revetment: material([4.85, 6.6], 0.03),
  attic: material([5, 4], 0.15),
  coffers: material([9.7, 28], 0.7, 0, [1, 2]),
  fluted: material([1.6, 3.2], 0.04),
  capital: material([1.6, 1.6], 0.1),
  cornice: material([1, 1], 0.08),
  shrine: material([1.8, 3], 0.09),
  hieroglyphs: material([1, 2.2], 0.02),
  inscription: material([33, 11], 0.06, 0, [3, 1]),
  bronze: material([2.35, 3.75], 0.04),
  facade: material([6.4, 6.6], 0.15),
  shopfront: material([6.4, 4.4], 0.2),
  clouds: material([1, 1]),
  grain: material([0.5, 0.5]),
};

export type MaterialName = keyof typeof CATALOG;

export const MATERIALS: Record<string, Material> = CATALOG;

/** The names that a world's renderer needs, in the catalog's order. */
export function materialsOf(world: World): string[] {
  const used = new Set(['clouds', 'grain']);
  for (const surface of world.surfaces.slice(1)) used.add(surface.finish.material);
  return Object.keys(CATALOG).filter((name) => used.has(name));
}
