// Each surface as one flat colour, which is all that bounced light needs to know of it.

import { materialOf } from '../materials/catalog.ts';
import { linearColour } from '../math/colour.ts';
import type { World } from '../world/world.ts';
import type { Albedos } from './atlas.ts';

/** Linear RGB by surface id. */
export interface Palette {
  readonly reflectance: Float64Array;
  readonly emission: Float64Array;
}

/** The greatest albedo. At 1, the light in a closed room would never converge. */
const WHITEST = 0.92;

export function paletteOf(world: World, albedos: Albedos): Palette {
  const reflectance = new Float64Array(3 * world.surfaces.length);
  const emission = new Float64Array(reflectance.length);
  for (const { id, finish } of world.surfaces.slice(1)) {
    const { material, glow = 0 } = finish;
    const tint = linearColour(finish.tint);
    for (let c = 0; c < 3; c++) {
      const colour = albedos[materialOf(world, material).id][c] * tint[c];
      reflectance[3 * id + c] = Math.min(colour, WHITEST);
      emission[3 * id + c] = glow * colour;
    }
  }
  return { reflectance, emission };
}
