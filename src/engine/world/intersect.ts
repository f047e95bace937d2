// Ray intersection with the shape of a floor or ceiling.

import { vector, type Vec3 } from '../math/vector.ts';
import { CONE, PLANE, toLocal, toLocalDirection, VAULT } from './shape.ts';
import type { Surface } from './surface.ts';

export interface Ray {
  readonly start: Vec3;
  readonly direction: Vec3;
  /** The result of `intersect`, in lengths of `direction`. It may be negative. */
  distance: number;
}

const start = vector();
const heading = vector();

/** Whether the ray passes from the surface's air into its solid, as if the surface had no edge. Sets its `distance`. */
export function intersect(ray: Ray, { shape, side }: Surface): boolean {
  if (shape.level) {
    ray.distance = (shape.z - ray.start[2]) / ray.direction[2];
    return ray.direction[2] * side < 0;
  }
  toLocal(start, shape, ray.start);
  toLocalDirection(heading, shape, ray.direction);
  if (shape.kind === PLANE) {
    const climb = heading[2] - shape.slope * heading[1];
    ray.distance = (shape.slope * start[1] - start[2]) / climb;
    return climb * side < 0;
  }
  const kx = shape.kind === VAULT ? 0 : 1;
  const kz = shape.kind === CONE ? -1 : 1;
  const a = kx * heading[0] * heading[0] + heading[1] * heading[1] + kz * heading[2] * heading[2];
  const b = kx * start[0] * heading[0] + start[1] * heading[1] + kz * start[2] * heading[2];
  const c = kx * start[0] * start[0] + start[1] * start[1] + kz * start[2] * start[2] - (kz > 0 ? 1 : 0);
  const discriminant = b * b - a * c;
  ray.distance = (-b - side * Math.sqrt(Math.max(discriminant, 0))) / a;
  // Only the upper half of a dome is there, and the lower half of a cone.
  return discriminant >= 0 && kz * (start[2] + ray.distance * heading[2]) >= -1e-9;
}
