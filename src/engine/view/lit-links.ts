// Completes a shadow map's list of the links that are in the sun. A far portal may fall between the map's rows, and yet
// send its sunlight out beside the eye.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../math/vector.ts';
import { aperturesOf } from '../world/sun-paths.ts';
import { Hit, trace } from '../world/trace.ts';
import type { World } from '../world/world.ts';
import { IN_SHAFT, SUNLIT } from './layout.ts';
import type { ShadowMap } from './shadow-map.ts';

/** Metres before a link from which the sun is looked for. */
const STAND_OFF = 1e-3;

const [start, hit] = [vector(), new Hit()];

/** Marks in the map's `reach` each link whose middle sees the sun. */
export function markLitLinks(map: ShadowMap, world: World, sun: Vec3): void {
  for (const { surface, centre, normal } of aperturesOf(world)) {
    if (map.reach[surface.id] || vec3.dot(normal, sun) <= 0) continue;
    vec3.scaleAndAdd(start, centre, normal, STAND_OFF);
    if (!trace(world, start, sun, Infinity, hit, false)) map.reach[surface.id] = SUNLIT | IN_SHAFT;
  }
}
