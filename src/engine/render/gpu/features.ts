// What a part of the screen needs the shader to do. Some GPUs, and every software rasteriser, pay for a branch that
// is never taken, so each feature is a #define, and a tile is drawn by the simplest variant that has all it needs.
// The picture is the same whichever variant draws it.

import { materialOf } from '../../materials/catalog.ts';
import type { Frame, Quality } from '../../view/frame.ts';
import { IN_SHAFT, REFLECTED, SUNLIT, SURFACE_MASK, UNDER_SKY } from '../../view/layout.ts';
import { LEAST_RELIEF } from '../../view/surface-table.ts';
import { PLANE, ROUND, WALL } from '../../world/shape.ts';
import type { World } from '../../world/world.ts';
import { REALS } from '../constants.ts';
import { EVERYTHING, FEATURES, SWITCHES } from './switches.ts';

const { STONE, SKY, CURVED, MIXED, SUN, HAZE, WET, GLOSSY, RELIEF, LINKS, BEAMS, DUST } = FEATURES;
const { GLASS, TINTED } = SWITCHES;

/** Above a face's features: whether the shaft may reach it. */
export const IS_IN_SHAFT = 1 << 12;
/** Above those, the depth of a wall's relief in these metres, which only the tiles that are near enough need. */
export const RELIEF_SHIFT = 13;
export const RELIEF_UNIT = 0.001;

const CARVED = STONE | RELIEF;
const DETAILED = STONE | CURVED | MIXED;
const PUDDLE = STONE | HAZE | WET | GLOSSY;

/** What each feature adds to a pixel's cost, roughly, in milliseconds for a 640×480 frame on llvmpipe. */
const COSTS: Record<keyof typeof FEATURES, number> = {
  STONE: 1.5,
  SKY: 1.5,
  CURVED: 1.2,
  MIXED: 6,
  SUN: 3.5,
  HAZE: 1.8,
  WET: 1.2,
  GLOSSY: 3,
  RELIEF: 3.2,
  LINKS: 1.4,
  BEAMS: 5,
  DUST: 7,
};

export const costOf = (variant: number): number =>
  Object.entries(FEATURES).reduce(
    (sum, [name, bit]) => sum + (variant & bit ? COSTS[name as keyof typeof FEATURES] : 0),
    0,
  );

/** For each quality, the most useful first. The first can draw anything. */
type Variants = Record<Quality, readonly number[]>;

/** A GPU has arithmetic to spare, and each program may take it long to link. */
const VARIANTS: Variants = {
  fast: [EVERYTHING, STONE | CURVED | HAZE, STONE | SKY | MIXED | SUN],
  full: [EVERYTHING, CARVED | CURVED | HAZE, CARVED | SKY | MIXED | SUN],
  // Any pixel may show a shaft.
  best: [EVERYTHING],
};

/** Those, and the others that save a software rasteriser most, over the standard views and more. */
const SOFTWARE_VARIANTS: Variants = {
  best: VARIANTS.best,
  fast: [
    ...VARIANTS.fast,
    STONE | SUN,
    SKY | HAZE,
    STONE | CURVED | MIXED | HAZE,
    STONE | MIXED,
    PUDDLE,
    STONE | SUN | WET,
    STONE | CURVED,
    STONE | SKY | MIXED | SUN | WET,
    PUDDLE | MIXED | SUN,
  ],
  full: [
    ...VARIANTS.full,
    CARVED | CURVED | MIXED | HAZE | GLOSSY,
    SKY | HAZE,
    CARVED | SUN,
    PUDDLE | SUN,
    CARVED | MIXED,
    STONE | GLOSSY,
    STONE | MIXED,
    STONE | MIXED | HAZE | GLOSSY,
    CARVED | CURVED,
    STONE | SUN,
    STONE | SKY | MIXED | SUN,
    PUDDLE | MIXED | SUN,
  ],
};

/** For a world with sunbeams. Dust is dearer through a link, so here most variants know no links. */
const BEAM_VARIANTS: Variants = {
  fast: [EVERYTHING | BEAMS | DUST, EVERYTHING, DETAILED | HAZE, DETAILED | SKY | SUN | DUST],
  full: [
    EVERYTHING | BEAMS | DUST,
    EVERYTHING,
    DETAILED | RELIEF | HAZE | GLOSSY,
    DETAILED | RELIEF | SKY | SUN | DUST,
  ],
  best: [EVERYTHING | BEAMS | DUST],
};

const SOFTWARE_BEAM_VARIANTS: Variants = {
  best: BEAM_VARIANTS.best,
  fast: [
    ...BEAM_VARIANTS.fast,
    STONE | LINKS,
    STONE | SKY | MIXED | SUN,
    DETAILED | DUST,
    DETAILED | LINKS | BEAMS | DUST,
    STONE | MIXED,
    STONE | SUN | LINKS,
    SKY | LINKS,
    STONE | MIXED | DUST,
    STONE | MIXED | SUN,
    STONE | CURVED | DUST,
    STONE | MIXED | SUN | WET | GLOSSY,
    STONE | CURVED | LINKS,
    STONE | WET | GLOSSY,
    STONE | MIXED | SUN | BEAMS | DUST,
    DETAILED | SUN | LINKS | DUST,
  ],
  full: [
    ...BEAM_VARIANTS.full,
    STONE | GLOSSY | LINKS,
    DETAILED | RELIEF | DUST,
    CARVED | MIXED,
    STONE | MIXED | SUN,
    CARVED | CURVED | DUST,
    STONE | MIXED,
    DETAILED | RELIEF | SUN | LINKS | DUST,
    STONE | SUN | WET | GLOSSY | LINKS,
    CARVED | CURVED | LINKS,
    CARVED | MIXED | GLOSSY | BEAMS | DUST,
    STONE | MIXED | DUST,
    SKY | LINKS,
    STONE | MIXED | SUN | WET | GLOSSY,
    CARVED | SKY | MIXED | SUN,
    DETAILED | RELIEF | GLOSSY | LINKS | BEAMS | DUST,
  ],
};

export function variantsOf(quality: Quality, isSoftware: boolean, hasBeams: boolean): readonly number[] {
  if (hasBeams) return (isSoftware ? SOFTWARE_BEAM_VARIANTS : BEAM_VARIANTS)[quality];
  return (isSoftware ? SOFTWARE_VARIANTS : VARIANTS)[quality].map((variant) => variant | LINKS);
}

/** Adds those that look for glass to a quality's variants. The first can still draw anything. */
export function withGlass([all, ...rest]: readonly number[], quality: Quality, isTinted: boolean): number[] {
  const usual = CARVED | SKY | MIXED | SUN | LINKS;
  const both = GLASS | (isTinted ? TINTED : 0);
  if (quality === 'best') return [all | both, all];
  const tinted = isTinted ? [usual | TINTED, usual | GLASS] : [];
  return [all | both, all, usual | both, ...rest.slice(0, 2), ...tinted, ...rest.slice(2)];
}

const known = new WeakMap<World, Int32Array>();

/** What each surface needs by its nature. */
function featuresOfSurfaces(world: World): Int32Array {
  let features = known.get(world);
  if (!features) {
    features = Int32Array.from(world.surfaces, ({ id, shape: { kind }, finish }) => {
      if (id === 0) return SKY;
      const { relief, gloss } = materialOf(world, finish.material);
      // The surface table may round it up a little.
      const depth = Math.ceil((1.03 * relief) / RELIEF_UNIT);
      return (
        STONE |
        (relief < LEAST_RELIEF ? 0 : kind < WALL ? RELIEF : depth << RELIEF_SHIFT) |
        (gloss > REALS.WATER_GLOSS ? WET : 0) |
        (kind === PLANE || kind === WALL ? 0 : kind === ROUND ? MIXED : CURVED)
      );
    });
    known.set(world, features);
  }
  return features;
}

/** Sets `out[i]` to what the frame's face i needs. */
export function featuresOfFaces(out: number[], { faces, resources, wet }: Frame): void {
  const bySurface = featuresOfSurfaces(resources.world);
  for (let face = 0; face < faces.count; face++) {
    const tag = faces.tags[face];
    out[face] =
      bySurface[tag & SURFACE_MASK] |
      (tag & SUNLIT ? SUN : 0) |
      (tag & IN_SHAFT ? IS_IN_SHAFT : 0) |
      (tag & REFLECTED ? GLOSSY : 0) |
      (wet && tag & (UNDER_SKY | REFLECTED) ? WET : 0) |
      (faces.views[face] > 0 ? LINKS : 0);
  }
}
