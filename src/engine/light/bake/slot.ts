// Slots: air between two faces that stand too close for a body, as behind a mirror that is not flush with its
// wall. A slot is dark and out of sight, and shares its floor's texels with the room in front of it.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../math/vector.ts';
import { normalAt, type Surface } from '../../world/surface.ts';
import { Hit, trace } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';

/** Metres. */
const WIDEST = 0.6;
/** Two faces are opposite if the cosine between their normals is below this. */
const OPPOSITE = -0.9;
const AXES = [1, -1].flatMap((sign) => [vector(sign, 0, 0), vector(0, sign, 0), vector(0, 0, sign)]);

const [near, far] = [new Hit(), new Hit()];
const [across, back] = [vector(), vector()];

/** The two sides of the slot that a point is in, if it is in one. */
export function slotAround(world: World, point: Vec3): [Surface, Surface] | null {
  for (const axis of AXES) {
    if (!trace(world, point, axis, WIDEST, near, false) || near.surface.id === 0) continue;
    normalAt(across, near.surface, near.point);
    const room = WIDEST + near.distance * vec3.dot(axis, across);
    if (!trace(world, point, across, room, far, false) || far.surface.id === 0) continue;
    normalAt(back, far.surface, far.point);
    if (vec3.dot(across, back) < OPPOSITE) return [near.surface, far.surface];
  }
  return null;
}

export const isBackOfLink = ({ prism, link }: Surface): boolean => prism.path[0] === 'links' && !link;
