// Reads a moment's lightmap at a point of a surface.

import { clamp, type Vec3 } from '../math/vector.ts';
import { chartCoordinates, type Surface } from '../world/surface.ts';
import type { Lighting } from './lighting.ts';
import { unpackLight } from './packing.ts';

/** The light of the nearest texel. */
export function lightOn(out: Vec3, { charts, lightmap }: Lighting, surface: Surface, point: Vec3): Vec3 {
  const { width, height, mapping } = charts;
  const at = 4 * surface.id;
  chartCoordinates(out, surface, point);
  const x = clamp(out[0] * mapping[at] + mapping[at + 2], 0, width - 1) | 0;
  const y = clamp(out[1] * mapping[at + 1] + mapping[at + 3], 0, height - 1) | 0;
  return unpackLight(out, lightmap[x + y * width]);
}
