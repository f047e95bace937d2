import { clamp } from '../../math/vector.ts';
import { listOf, topOf } from '../../view/runs.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { vec, type Vec } from './common.ts';
import { pixelHeight } from './coverage.ts';
import { inFan } from './rays.ts';

const sight = vec();

/** Sets `sight`, and returns the first column of the ray's fan. */
function enterFan(b: Bindings, ray: Vec): number {
  const { fanCount, fanColumns } = b.u;
  const sideways = fanCount > 1 && Math.abs(ray[0]) > Math.abs(ray[1]);
  const fan = (sideways ? 1 : 0) + (ray[sideways ? 0 : 1] < 0 ? 2 : 0);
  inFan(sight, b, ray, fan);
  return (fan + (b.inFloor ? fanCount : 0)) * fanColumns;
}

export function columnOf(b: Bindings, ray: Vec): number {
  const { fanColumns } = b.u;
  const first = enterFan(b, ray);
  return (first + clamp(Math.floor(sight[0] + 0.5 * fanColumns + REALS.COLUMN_NUDGE), 0, fanColumns - 1)) | 0;
}

export function spanAt(b: Bindings, ray: Vec): number {
  const { texels } = b;
  const column = columnOf(b, ray);
  const rise = sight[1] + REALS.SLOPE_NUDGE * (1 + Math.abs(sight[1]));
  let entry = listOf(b.frame, column);
  while (topOf(texels, entry, column) <= rise) entry += 4;
  return texels[entry + 3] | 0;
}

/** Stands for the rasteriser: fills `spans` with all that may have a share in the pixel, and returns how many. */
export function spansNear(spans: number[], b: Bindings, ray: Vec): number {
  const { texels, u } = b;
  const total = u.fanCount * u.fanColumns;
  const before = Math.floor(enterFan(b, ray) + sight[0] + 0.5 * u.fanColumns - 0.5);
  const reach = 0.6 * pixelHeight(b, ray, sight);
  let count = 0;
  for (let side = 0; side < 2; side++) {
    const column = ((before + side + total) % total) | 0;
    for (let entry = listOf(b.frame, column); texels[entry + 3] >= 0; entry += 4) {
      const top = topOf(texels, entry, column);
      if (top < sight[1] - reach) continue;
      let known = 0;
      spans[count] = texels[entry + 3] | 0;
      while (spans[known] !== spans[count]) known++;
      if (known === count) count++;
      if (top > sight[1] + reach) break;
    }
  }
  return count;
}
