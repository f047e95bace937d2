// Paints billboards' sprites, one to a texture layer.

import { Brush, type Painter } from './brush.ts';
import { layersOf } from './layers.ts';
import type { Layers } from './material.ts';

/** A billboard names a sprite by its painter's index. `size` is texels a side, and a power of two. */
export function paintSprites(painters: readonly Painter[], size = 128): Layers {
  const texels = new Float32Array(4 * size * size * painters.length);
  const brush = new Brush(2 / size);
  let at = 0;
  for (const paint of painters) {
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) {
        brush.grey(1);
        paint(brush, (column + 0.5) * brush.texel - 1, (row + 0.5) * brush.texel - 1);
        texels[at++] = brush.red;
        texels[at++] = brush.green;
        texels[at++] = brush.blue;
        texels[at++] = brush.alpha;
      }
    }
  }
  return layersOf({ columns: size, rows: size * painters.length, texels }, 1, size);
}
