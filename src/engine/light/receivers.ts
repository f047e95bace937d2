// Receivers are where the bake records which patches its bounced light came from. They sit on a grid in
// space, six to a grid point, one for each axis direction. Surfaces that meet share them, so what
// is read from them has no seams; the two sides of a wall face opposite ways, so they share none.

import type { Vec3 } from '../math/vector.ts';
import { PATCH_LIMIT } from './atlas.ts';

/** Grid points along an axis. */
const SPAN = 2 ** 14;
/** An axis that holds less than this much of the squared normal is left out. */
const SLIGHT = 0.03;

/** Each patch is also a receiver, whose key is its number. Those on the grid come after. */
const FIRST_ON_GRID = PATCH_LIMIT;

/** The receivers around a point of a surface, with weights that add up to about 1. */
export class Neighbours {
  readonly keys = new Float64Array(24);
  readonly weights = new Float64Array(24);
  count = 0;

  /** Each `vastness` of face has a grid of its own, twice as coarse as the one before. */
  find(finest: number, vastness: number, position: Vec3, normal: Vec3): void {
    const spacing = finest * 2 ** vastness;
    const x = position[0] / spacing + SPAN / 2;
    const y = position[1] / spacing + SPAN / 2;
    const z = position[2] / spacing + SPAN / 2;
    this.count = 0;
    for (let axis = 0; axis < 3; axis++) {
      const facing = normal[axis] * normal[axis] - SLIGHT;
      if (facing <= 0) continue;
      const way = 6 * vastness + 2 * axis + (normal[axis] > 0 ? 1 : 0);
      for (let corner = 0; corner < 8; corner++) {
        const i = Math.floor(x) + (corner & 1);
        const j = Math.floor(y) + ((corner >> 1) & 1);
        const k = Math.floor(z) + (corner >> 2);
        const weight = facing * (1 - Math.abs(x - i)) * (1 - Math.abs(y - j)) * (1 - Math.abs(z - k));
        if (weight < 1e-3) continue;
        this.keys[this.count] = FIRST_ON_GRID + i + SPAN * (j + SPAN * (k + SPAN * way));
        this.weights[this.count++] = weight;
      }
    }
  }
}
