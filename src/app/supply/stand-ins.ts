// What is drawn while the real materials and sprites are being made.

import { MATERIALS } from '../../materials/catalog.ts';
import type { Layers, MaterialSet } from '../../materials/material.ts';

const flat = (count: number, byte: number): Layers => ({
  size: 1,
  count,
  levels: [new Uint8Array(4 * count).fill(byte)],
});

/** Clear, and more of them than there are sprites. */
export const noSprites = (): Layers => flat(256, 0);

/** Mid grey, and enough layers for any material's grid. */
export const greyMaterials = (): MaterialSet => ({ layers: flat(16, 175), first: {} });

export const layerCountOf = (name: string): number => MATERIALS[name].grid[0] * MATERIALS[name].grid[1];

/** Lets the first layers stand for any of these materials that the set lacks. */
export function covering(set: MaterialSet, names: readonly string[]): MaterialSet {
  if (names.every((name) => name in set.first)) return set;
  if (names.some((name) => layerCountOf(name) > set.layers.count)) return covering(greyMaterials(), names);
  return {
    layers: set.layers,
    first: { ...Object.fromEntries(names.map((name) => [name, 0])), ...set.first },
  };
}
