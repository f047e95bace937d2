// Paints the sprites that props wear, one to a layer. A small size is quick enough for the first frame.

import { layersOf } from '../../engine/materials/layers.ts';
import type { Layers } from '../../engine/materials/material.ts';
import { Brush, type Painter } from '../../engine/materials/brush.ts';
import { EFFECTS } from './sprite-art/effects.ts';
import { FEATHERS } from './sprite-art/feathers.ts';
import { ROBES } from './sprite-art/robes.ts';
import { SYMBOLS } from './sprite-art/symbols.ts';
import { SPRITE_NAMES, type SpriteName } from './sprite-names.ts';

const SPRITE_SIZE = 128;

const PAINTERS: Record<SpriteName, Painter> = { ...EFFECTS, ...FEATHERS, ...ROBES, ...SYMBOLS };

/** `size` is a power of two. */
export function makeSprites(size = SPRITE_SIZE): Layers {
  const texels = new Float32Array(4 * size * size * SPRITE_NAMES.length);
  const brush = new Brush(2 / size);
  let at = 0;
  for (const name of SPRITE_NAMES) {
    const paint = PAINTERS[name];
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
  return layersOf({ columns: size, rows: size * SPRITE_NAMES.length, texels }, 1, size);
}
