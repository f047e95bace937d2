// Paints the sprites that props wear, one to a layer. A small size is quick enough for the first frame.

import { paintSprites } from '../../engine/materials/sprites.ts';
import type { Layers } from '../../engine/materials/material.ts';
import type { Painter } from '../../engine/materials/brush.ts';
import { EFFECTS } from './sprite-art/effects.ts';
import { FEATHERS } from './sprite-art/feathers.ts';
import { INSTRUMENTS } from './sprite-art/instruments.ts';
import { ROBES } from './sprite-art/robes.ts';
import { STREET } from './sprite-art/street.ts';
import { SYMBOLS } from './sprite-art/symbols.ts';
import { SPRITE_NAMES, type SpriteName } from './sprite-names.ts';

const PAINTERS: Record<SpriteName, Painter> = {
  ...EFFECTS,
  ...FEATHERS,
  ...INSTRUMENTS,
  ...ROBES,
  ...STREET,
  ...SYMBOLS,
};

/** `size` is a power of two. */
export const makeSprites = (size?: number): Layers =>
  paintSprites(
    SPRITE_NAMES.map((name) => PAINTERS[name]),
    size,
  );
