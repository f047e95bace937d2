// What the GPU renderer needs only for a level with glass. The game's first script leaves it out, so whatever may bring such
// a level imports this file, which puts it in `late`.

import source from '../../../../shaders/glass.glsl';
import type { Quality } from '../../view/quality.ts';
import { FEATURES } from './features.ts';
import { GlassTiles } from './glass-tiles.ts';
import { late } from './late.ts';
import { SWITCHES } from './sources.ts';

const { STONE, SKY, MIXED, SUN, RELIEF } = FEATURES;
const { GLASS, TINTED } = SWITCHES;

/** Adds those that look for glass to a quality's variants. The first can still draw anything. */
function variantsOf([all, ...rest]: readonly number[], quality: Quality, isTinted: boolean): number[] {
  const usual = STONE | SKY | MIXED | SUN | (quality === 'fast' ? 0 : RELIEF);
  const both = GLASS | (isTinted ? TINTED : 0);
  if (quality === 'best') return [all | both, all];
  const tinted = isTinted ? [usual | TINTED, usual | GLASS] : [];
  return [all | both, all, usual | both, ...rest.slice(0, 2), ...tinted, ...rest.slice(2)];
}

late.glass = { source, tiles: new GlassTiles(), variantsOf };
