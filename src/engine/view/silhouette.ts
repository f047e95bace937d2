// The slope at which one column sees a sloped or curved height.

import { CONE, heightAt, PLANE, VAULT, type Shape } from '../world/shape.ts';
import type { Fan } from './fan.ts';

/** Of the shape's height at a given 1 / depth. */
export function slopeOf(shape: Shape, fan: Fan, column: number, invDepth: number): number {
  const x = fan.eyeX + (fan.x + fan.stepX * column) / invDepth;
  const y = fan.eyeY + (fan.y + fan.stepY * column) / invDepth;
  return (heightAt(shape, x, y) - fan.eyeZ) * invDepth;
}

/** Of the highest ray that a floor stops between two inverse depths. On a dome or a cone, that may be a tangent. */
export function skylineOf(shape: Shape, fan: Fan, column: number, near: number, far: number): number {
  let greatest = slopeOf(shape, fan, column, far);
  const { cos, sin, radius, rise, kind } = shape;
  if (kind === PLANE) return greatest;

  const dx = (fan.x + fan.stepX * column) / radius;
  const dy = (fan.y + fan.stepY * column) / radius;
  const ox = (fan.eyeX - shape.x) / radius;
  const oy = (fan.eyeY - shape.y) / radius;
  // The column's plane cuts the shape in an ellipse or hyperbola. Measure along it from the curve's middle.
  const rate = kind === VAULT ? Math.abs(cos * dy - sin * dx) : Math.sqrt(dx * dx + dy * dy);
  const middle =
    kind === VAULT ? (sin * ox - cos * oy) / (cos * dy - sin * dx) : -(ox * dx + oy * dy) / (rate * rate);
  const miss = kind === VAULT ? 0 : (ox * dy - oy * dx) / rate;
  const x = -middle * rate;
  const z = (fan.eyeZ - shape.z) / rise;
  // The curve is z² + k·x² = size.
  const k = kind === CONE ? -1 : 1;
  const size = kind === CONE ? miss * miss : 1 - miss * miss;
  const eye = z * z + k * x * x;
  const spread = z * Math.sqrt(k * size * (eye - size));
  for (let sign = -1; sign <= 1; sign += 2) {
    const depth = middle + (size * x + sign * spread) / eye / rate;
    if (depth * near > 1 && depth * far < 1)
      greatest = Math.max(greatest, slopeOf(shape, fan, column, 1 / depth));
  }
  return greatest;
}
