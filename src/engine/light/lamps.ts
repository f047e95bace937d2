// The light that a level's lamps send to a point, before shadows. The lightmap and the path tracer share it.

import { vec3 } from 'gl-matrix';
import { linearColour } from '../math/colour.ts';
import { vector, type Vec3 } from '../math/vector.ts';
import type { World } from '../world/world.ts';

/** This much is taken off each lamp's light, so that it ends smoothly and far points need no ray. */
const FAINTEST = 0.005;
/** Square metres added to the squared distance. A lamp is not quite a point, and its own wall has a bounded light. */
const SOFTNESS = 1.5;
/** The power of the cosine in a floodlight's cone. */
const FOCUS = 8;

export interface LampSource {
  readonly position: Vec3;
  readonly brightness: number;
  readonly colour: Vec3;
  /** A floodlight's unit direction. */
  readonly axis?: Vec3;
}

const offset = vector();

export const lampsOf = ({ level }: World): LampSource[] =>
  (level.lamps ?? []).map(({ at, brightness, tint, aim }) => ({
    position: vector(...at),
    brightness,
    colour: linearColour(tint),
    axis: aim && (vec3.normalize(vector(), vec3.subtract(vector(), aim, at)) as Vec3),
  }));

/** The radiance of a white face. It gets the share `wrap` of the light however obliquely it faces the lamp. */
export function unshadowed(
  { position, brightness, axis }: LampSource,
  point: Vec3,
  normal: Vec3,
  wrap = 0,
): number {
  const squared = vec3.squaredLength(vec3.subtract(offset, point, position));
  const light = brightness / (squared + SOFTNESS);
  if (light < FAINTEST || squared === 0) return 0;
  const distance = Math.sqrt(squared);
  const facing = -vec3.dot(offset, normal) / distance;
  const cone = axis ? Math.max(0, vec3.dot(offset, axis) / distance) ** FOCUS : 1;
  return facing > 0 ? Math.max(0, light * cone * (wrap + (1 - wrap) * facing) - FAINTEST) : 0;
}
