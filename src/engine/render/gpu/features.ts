// What a part of the screen needs the shader to do. Some GPUs, and every software rasteriser, pay for a branch that
// is never taken, so each feature is a #define, and a tile is drawn by the simplest variant that has all it needs.
// The picture is the same whichever variant draws it.

import { MATERIALS } from '../../materials/catalog.ts';
import type { Frame, Quality } from '../../view/frame.ts';
import { IN_SHAFT, REFLECTED, SUNLIT, SURFACE_MASK, UNDER_SKY } from '../../view/layout.ts';
import { LEAST_RELIEF } from '../../view/surface-table.ts';
import { PLANE, ROUND, WALL } from '../../world/shape.ts';
import type { World } from '../../world/world.ts';
import { REALS } from '../constants.ts';

export const FEATURES = {
  STONE: 1,
  SKY: 2,
  /** Domes, vaults and cones. */
  CURVED: 4,
  /** More than one face, or the facets of a round wall, so that each pixel must find its own span. */
  MIXED: 8,
  SUN: 16,
  /** The shaft of sunlight or the column of rain. */
  HAZE: 32,
  /** Paving that rain has wetted. */
  WET: 64,
  /** A floor with a reflection. With WET, it may be a puddle or open water. */
  GLOSSY: 128,
  RELIEF: 256,
};
const { STONE, SKY, CURVED, MIXED, SUN, HAZE, WET, GLOSSY, RELIEF } = FEATURES;
export const EVERYTHING = 511;

/** Above a face's features: whether it is beyond a link, and whether the shaft may reach it. */
export const IS_LINKED = 1 << 9;
export const IS_IN_SHAFT = 1 << 10;
/** Above those, the depth of a wall's relief in these metres, which only the tiles that are near enough need. */
export const RELIEF_SHIFT = 11;
export const RELIEF_UNIT = 0.001;

const CARVED = STONE | RELIEF;
const PUDDLE = STONE | HAZE | WET | GLOSSY;

/**
 * The variants for each quality, simplest first. They are few, since each takes time to compile, and are those that
 * save most over the standard views and random ones.
 */
export const VARIANTS: Record<Quality, readonly number[]> = {
  fast: [
    SKY,
    SKY | HAZE,
    STONE,
    STONE | SUN,
    STONE | CURVED,
    STONE | SUN | WET,
    STONE | CURVED | HAZE,
    STONE | MIXED,
    PUDDLE,
    STONE | MIXED | HAZE,
    STONE | MIXED | SUN,
    STONE | MIXED | CURVED | HAZE,
    STONE | MIXED | SUN | SKY,
    STONE | MIXED | SUN | SKY | WET,
    PUDDLE | MIXED | SUN,
    EVERYTHING,
  ],
  full: [
    SKY,
    SKY | HAZE,
    STONE | GLOSSY,
    STONE | SUN,
    CARVED,
    PUDDLE,
    CARVED | CURVED,
    CARVED | SUN,
    CARVED | CURVED | HAZE,
    STONE | SUN | WET | GLOSSY,
    STONE | MIXED,
    STONE | MIXED | HAZE | GLOSSY,
    STONE | MIXED | SUN | SKY,
    CARVED | MIXED,
    CARVED | MIXED | SUN,
    CARVED | MIXED | CURVED | HAZE,
    CARVED | MIXED | SKY | GLOSSY,
    PUDDLE | MIXED | SUN,
    EVERYTHING - WET - GLOSSY,
    EVERYTHING,
  ],
};

const known = new WeakMap<World, Int32Array>();

/** What each surface needs by its nature. */
function featuresOfSurfaces(world: World): Int32Array {
  let features = known.get(world);
  if (!features) {
    features = Int32Array.from(world.surfaces, ({ id, shape: { kind }, finish }) => {
      if (id === 0) return SKY;
      const { relief, gloss } = MATERIALS[finish.material];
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
      (faces.views[face] > 0 ? IS_LINKED : 0);
  }
}
