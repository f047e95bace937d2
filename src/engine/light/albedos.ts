// The mean colours that a bake bounces light with. They come from small copies of the materials, which take
// a moment to make, so that a bake need not wait for the full ones.

import { meanAlbedo } from '../materials/assemble.ts';
import type { Layers } from '../materials/material.ts';
import type { Albedos } from './atlas.ts';

/** Texels a side in those copies. */
export const SWATCH_SIZE = 32;

export function albedosOf(swatches: Record<string, Layers>): Albedos {
  const rounded = (name: string): number[] =>
    Array.from(meanAlbedo(swatches[name]), (value) => Number(value.toFixed(3)));
  return Object.fromEntries(Object.keys(swatches).map((name) => [name, rounded(name)]));
}
