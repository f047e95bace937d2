// Samples the irradiance grid, which lights what has no place in the lightmap: the billboards.

import { vector, type Vec3 } from '../math/vector.ts';
import type { Lighting } from './lighting.ts';

const cell = new Int32Array(3);
const within = vector();

/** The radiance of a white object at `point`, without direct sun. Beyond the grid it is as at the edge. */
export function ambientAt(out: Vec3, lighting: Pick<Lighting, 'ambient'>, point: Vec3): Vec3 {
  const { origin, spacing, counts, samples } = lighting.ambient;
  for (let axis = 0; axis < 3; axis++) {
    const along = Math.max(0, Math.min((point[axis] - origin[axis]) / spacing, counts[axis] - 1));
    cell[axis] = Math.min(along, counts[axis] - 2);
    within[axis] = along - cell[axis];
    out[axis] = 0;
  }
  for (let corner = 0; corner < 8; corner++) {
    const x = corner & 1;
    const y = (corner >> 1) & 1;
    const z = corner >> 2;
    const weight =
      (x ? within[0] : 1 - within[0]) * (y ? within[1] : 1 - within[1]) * (z ? within[2] : 1 - within[2]);
    const at = 3 * (cell[0] + x + counts[0] * (cell[1] + y + counts[1] * (cell[2] + z)));
    for (let c = 0; c < 3; c++) out[c] += weight * samples[at + c];
  }
  return out;
}
