// Gathers separately made materials into the one texture array that a level is drawn from.

import { type Vec3, vector } from '../math/vector.ts';
import type { Layers, MaterialSet } from './material.ts';

export function assembleMaterials(byName: Record<string, Layers>): MaterialSet {
  const parts = Object.values(byName);
  const { size } = parts[0];
  const first: Record<string, number> = {};
  let count = 0;
  for (const [name, layers] of Object.entries(byName)) {
    if (layers.size !== size)
      throw new Error(`Material ${name} is ${layers.size} texels a side, not ${size}.`);
    first[name] = count;
    count += layers.count;
  }
  const levels = parts[0].levels.map((_, level) => {
    const texels = new Uint8Array(count * (size >> level) ** 2 * 4);
    let offset = 0;
    for (const part of parts) {
      texels.set(part.levels[level], offset);
      offset += part.levels[level].length;
    }
    return texels;
  });
  return { layers: { size, count, levels }, first };
}

/** A material's linear colour from far away. */
export function meanAlbedo({ count, levels }: Layers): Vec3 {
  const smallest = levels[levels.length - 1];
  const mean = vector();
  for (let layer = 0; layer < count; layer++) {
    for (let channel = 0; channel < 3; channel++) {
      const root = smallest[layer * 4 + channel] / 255;
      mean[channel] += (root * root) / count;
    }
  }
  return mean;
}
