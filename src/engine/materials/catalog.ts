// The built-in materials. Each has a painter of the same name in painters/, which this file does not import,
// so that the first frame need not wait for their code.

import type { Material } from './material.ts';

/** Texels a side in a layer at full detail. */
export const MATERIAL_SIZE = 512;
/** The same for the preview that stands in until those arrive. */
export const PREVIEW_SIZE = 32;

function material(size: Material['size'], rest: Partial<Material> = {}): Omit<Material, 'id'> {
  return { size, grid: [1, 1], gloss: 0, roughness: 0.85, relief: 0, shading: 'none', ...rest };
}

const CATALOG = {
  plain: material([1, 1], { roughness: 1 }),
  plaster: material([4, 4], { relief: 0.002 }),
  marble: material([3, 3], { roughness: 0.3, gloss: 0.4 }),
  granite: material([2.5, 2.5], { roughness: 0.4 }),
  alabaster: material([2, 2], { roughness: 0.35 }),
  glass: material([2, 2], { roughness: 0.1, gloss: 0.6 }),
  water: material([2, 2], { roughness: 0.15, relief: 0.02, gloss: 1 }),
  travertine: material([4.8, 4.8], { roughness: 0.7, relief: 0.02, shading: 'floor' }),
  tufa: material([3.6, 3.6], { relief: 0.04, shading: 'wall' }),
  brick: material([7, 7], { relief: 0.03 }),
  reticulatum: material([2, 2], { relief: 0.015, shading: 'wall' }),
  setts: material([3.2, 3.2], { roughness: 0.78, relief: 0.02 }),
  cordonata: material([3.6, 3.6], { roughness: 0.7, relief: 0.02 }),
  mosaic: material([2, 2], { roughness: 0.4, relief: 0.002, gloss: 0.25 }),
  pavement: material([7.8, 7.8], { roughness: 0.25, gloss: 0.6, grid: [2, 2] }),
  timber: material([3, 3], { roughness: 0.65, relief: 0.12, shading: 'floor' }),
  fresco: material([4, 4]),
  revetment: material([4.85, 6.6], { roughness: 0.3, relief: 0.03, shading: 'wall' }),
  attic: material([5, 4], { relief: 0.15, shading: 'wall' }),
  coffers: material([9.7, 28], { relief: 0.7, grid: [1, 2] }),
  fluted: material([1.6, 3.2], { roughness: 0.35, relief: 0.04 }),
  capital: material([1.6, 1.6], { roughness: 0.55, relief: 0.1, shading: 'wall' }),
  cornice: material([1, 1], { roughness: 0.55, relief: 0.08, shading: 'wall' }),
  shrine: material([1.8, 3], { relief: 0.09, shading: 'wall' }),
  hieroglyphs: material([1, 2.2], { roughness: 0.45, relief: 0.02, shading: 'wall' }),
  inscription: material([33, 11], { relief: 0.06, grid: [3, 1], shading: 'wall' }),
  bronze: material([2.35, 3.75], { roughness: 0.35, relief: 0.04, shading: 'wall' }),
  facade: material([6.4, 6.6], { relief: 0.15, shading: 'wall' }),
  shopfront: material([6.4, 4.4], { relief: 0.2, shading: 'wall' }),
  concrete: material([3.6, 3.6], { roughness: 0.75, relief: 0.012, shading: 'floor' }),
  floorboards: material([2.4, 2.4], { roughness: 0.45, relief: 0.004 }),
  grass: material([3, 3], { roughness: 1, relief: 0.02 }),
  earth: material([3, 3], { roughness: 1, relief: 0.02, shading: 'wall' }),
  roughstone: material([3, 3], { relief: 0.05, shading: 'wall' }),
  rooftile: material([2.4, 2.4], { roughness: 0.7, relief: 0.06, shading: 'wall' }),
  metal: material([2.4, 2.4], { roughness: 0.3, relief: 0.024, shading: 'floor' }),
  clouds: material([1, 1]),
  grain: material([0.5, 0.5]),
};

export type MaterialName = keyof typeof CATALOG;

export const MATERIALS: Record<string, Material> = Object.fromEntries(
  Object.entries(CATALOG).map(([id, row]) => [id, { id, ...row }]),
);

/** The renderer's own, for the sky and for close detail. */
const BUILT_IN = ['clouds', 'grain'];

/** Those that a level may name. */
export const MATERIAL_NAMES = Object.keys(CATALOG).filter((name) => !BUILT_IN.includes(name));

/** As much of a world as decides its materials. */
export interface PaintedWorld {
  readonly surfaces: readonly { finish: { material: string } }[];
  /** The level's own materials, by name. One hides any built-in material of that name. */
  readonly ownMaterials?: ReadonlyMap<string, Material>;
}

export const materialOf = ({ ownMaterials }: PaintedWorld, name: string): Material =>
  ownMaterials?.get(name) ?? MATERIALS[name];

/** Those that a world's renderer needs: the built-in ones in the catalog's order, and then the level's own. */
export function materialsIn(world: PaintedWorld): Material[] {
  const used = new Set(BUILT_IN);
  for (const { finish } of world.surfaces.slice(1)) used.add(materialOf(world, finish.material).id);
  return [...Object.values(MATERIALS), ...(world.ownMaterials?.values() ?? [])].filter(({ id }) =>
    used.delete(id),
  );
}

/** The names of the built-in ones among those. */
export const materialsOf = (world: PaintedWorld): string[] =>
  materialsIn(world).flatMap(({ id, image }) => (image ? [] : id));
