// What a part of the screen needs the shader to do. Some GPUs, and every software rasteriser, pay for a
// branch that is never taken, so each need is a #define, and a tile is drawn by the simplest program that
// meets its needs. The picture is the same whichever program draws it.

import { MATERIALS } from '../../materials/catalog.ts';
import { PLANE, ROUND, WALL } from '../../world/shape.ts';
import type { World } from '../../world/world.ts';
import { REALS } from '../constants.ts';

export const STONE = 1;
export const SKY = 2;
/** Domes, vaults, cones and round walls. */
export const CURVED = 4;
/** More than one surface, so that each pixel must find its own. */
export const MIXED = 8;
export const SUN = 16;
/** The beam or the column of rain. */
export const HAZE = 32;
/** Water, or a wet floor. */
export const WET = 64;
export const RELIEF = 128;

export const NEEDS = { STONE, SKY, CURVED, MIXED, SUN, HAZE, WET, RELIEF };
export const EVERYTHING = 255;

const ANY_STONE = STONE | CURVED | RELIEF;

/** The programs on offer, simplest first. They are few, since each takes time to compile. */
export const MENU = [
  SKY,
  STONE,
  STONE | SUN,
  STONE | SUN | WET,
  STONE | SUN | HAZE | WET,
  ANY_STONE,
  ANY_STONE | HAZE,
  ANY_STONE | MIXED,
  ANY_STONE | MIXED | SUN,
  ANY_STONE | MIXED | SKY | HAZE,
  ANY_STONE | MIXED | SUN | SKY,
  EVERYTHING - WET,
  EVERYTHING,
];

const known = new WeakMap<World, Uint16Array>();

/** What each surface needs by its nature. */
export function surfaceNeeds(world: World): Uint16Array {
  let needs = known.get(world);
  if (!needs) {
    needs = Uint16Array.from(world.surfaces, ({ id, shape: { kind }, finish }) => {
      if (id === 0) return SKY;
      const { relief, gloss } = MATERIALS[finish.material];
      return (
        STONE |
        (relief >= REALS.LEAST_RELIEF ? RELIEF : 0) |
        (gloss > 0.95 ? WET : 0) |
        (kind === PLANE || kind === WALL ? 0 : CURVED) |
        (kind === ROUND ? MIXED : 0)
      );
    });
    known.set(world, needs);
  }
  return needs;
}
