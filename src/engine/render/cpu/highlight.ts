// The CPU twin of shaders/highlight.glsl.

import { vec3 } from 'gl-matrix';
import { clamp, mix } from '../../math/vector.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { dot, vec, type Vec } from './common.ts';

const { REFLECTANCE } = REALS;
const halfway = vec();

const schlick = (cosine: number, most: number): number =>
  REFLECTANCE + (most - REFLECTANCE) * (1 - cosine) ** 5;

export function sunHighlight({ u: { sun } }: Bindings, normal: Vec, toEye: Vec, roughness: number): number {
  vec3.normalize(halfway, vec3.add(halfway, sun, toEye));
  const alpha = roughness * roughness;
  const spread = alpha / (dot(normal, halfway) ** 2 * (alpha * alpha - 1) + 1);
  const lit = Math.max(dot(normal, sun), 0.02);
  const seen = Math.max(dot(normal, toEye), 0.02);
  return (
    ((spread * spread * 0.5) / mix(2 * lit * seen, lit + seen, alpha)) *
    schlick(Math.max(dot(halfway, sun), 0), 1)
  );
}

export function skyHighlight(normal: Vec, toEye: Vec, roughness: number): number {
  const smoothness = 1 - roughness;
  return (
    schlick(clamp(dot(normal, toEye), 0, 1), Math.max(smoothness * smoothness, REFLECTANCE)) * smoothness
  );
}
