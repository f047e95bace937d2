import type { Layers } from '../materials/material.ts';

/** Transparent layers, more of them than any game has sprites. */
export const noSprites = (): Layers => ({ size: 1, count: 256, levels: [new Uint8Array(4 * 256)] });
