// What a part of the screen needs the shader to do. Some GPUs, and every software rasteriser, pay for a
// branch that is never taken, so each need is a #define, and a tile is drawn by the simplest program that
// meets its needs. The picture is the same whichever program draws it.

import { MATERIALS } from '../../materials/catalog.ts';
import type { Quality } from '../../view/frame.ts';
import { PLANE, ROUND, WALL } from '../../world/shape.ts';
import type { World } from '../../world/world.ts';
import { REALS } from '../constants.ts';

export const STONE = 1;
export const SKY = 2;
/** Domes, vaults and cones. */
export const CURVED = 4;
/** More than one surface, or the facets of a round wall, so that each pixel must find its own span. */
export const MIXED = 8;
export const SUN = 16;
/** The beam or the column of rain. */
export const HAZE = 32;
/** Paving that rain has wetted. */
export const WET = 64;
/** A floor with a reflection. With WET, it may be the puddle or open water. */
export const GLOSSY = 128;
export const RELIEF = 256;

export const NEEDS = { STONE, SKY, CURVED, MIXED, SUN, HAZE, WET, GLOSSY, RELIEF };
export const EVERYTHING = 511;
/** Above a wall's needs is the depth of its relief, which only the tiles that are near enough need. */
export const DEPTH_SHIFT = 9;
export const DEPTHS_A_METRE = 1000;

const CARVED = STONE | RELIEF;
const PUDDLE = STONE | HAZE | WET | GLOSSY;

/**
 * The programs on offer at each quality, simplest first. They are few, since each takes time to compile, and are
 * those that save most over the standard views and random ones.
 */
export const MENUS: Record<Quality, readonly number[]> = {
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
export function surfaceNeeds(world: World): Int32Array {
  let needs = known.get(world);
  if (!needs) {
    needs = Int32Array.from(world.surfaces, ({ id, shape: { kind }, finish }) => {
      if (id === 0) return SKY;
      const { relief, gloss } = MATERIALS[finish.material];
      // The surface table may round it up a little.
      const depth = Math.ceil(1.03 * DEPTHS_A_METRE * relief);
      return (
        STONE |
        (relief < REALS.LEAST_RELIEF ? 0 : kind < WALL ? RELIEF : depth << DEPTH_SHIFT) |
        (gloss > REALS.WATER_GLOSS ? WET : 0) |
        (kind === PLANE || kind === WALL ? 0 : kind === ROUND ? MIXED : CURVED)
      );
    });
    known.set(world, needs);
  }
  return needs;
}
