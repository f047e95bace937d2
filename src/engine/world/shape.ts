// The geometry of a face. Every shape has a local frame in which it is as simple as it can be:
//
//     plane  z = slope · y        dome   x² + y² + z² = 1        wall   y = 0, with air at y < 0
//     cone   x² + y² = z², z ≤ 0  vault  y² + z² = 1             round  x² + y² = 1
//
// The frame is turned about the vertical, and scaled by `radius` in plan and by `rise` in height.

import type { Height } from '../level/format.ts';
import { placePoint, type Prism } from '../level/prisms.ts';
import { distance, middle } from '../math/polygon.ts';
import { cosDegrees, sinDegrees } from '../math/trig.ts';
import type { Vec3 } from '../math/vector.ts';

export const PLANE = 0;
export const DOME = 1;
export const VAULT = 2;
export const CONE = 3;
export const WALL = 4;
export const ROUND = 5;

/** Metres within which two heights are one. */
export const TOUCHING = 1e-6;
/** Metres to the sky above and to the void below. */
export const FAR = 1e7;

export class Shape {
  /** The local x axis in the world. */
  cos = 1;
  sin = 0;
  slope = 0;
  radius = 1;
  rise = 1;
  /** True for a plane with no slope, whose height is just `z`. */
  level = false;

  constructor(
    readonly kind: number,
    readonly x: number,
    readonly y: number,
    readonly z: number,
  ) {}

  /** Points the local x axis along (x, y). */
  aim(x: number, y: number): this {
    const length = Math.sqrt(x * x + y * y);
    if (length > 0) {
      this.cos = x / length;
      this.sin = y / length;
    }
    return this;
  }
}

export function levelAt(z: number, x = 0, y = 0): Shape {
  const shape = new Shape(PLANE, x, y, z);
  shape.level = true;
  return shape;
}

export const SKY_ABOVE = levelAt(FAR);
export const VOID_BELOW = levelAt(-FAR);

export const heightAt = (shape: Shape, x: number, y: number): number =>
  shape.level ? shape.z : unevenHeightAt(shape, x, y);

function unevenHeightAt(shape: Shape, x: number, y: number): number {
  const across = shape.cos * (y - shape.y) - shape.sin * (x - shape.x);
  if (shape.kind === PLANE) return shape.z + shape.slope * across;
  const along = shape.kind === VAULT ? 0 : shape.cos * (x - shape.x) + shape.sin * (y - shape.y);
  const squared = (across * across + along * along) / (shape.radius * shape.radius);
  return (
    shape.z + shape.rise * (shape.kind === CONE ? -Math.sqrt(squared) : Math.sqrt(Math.max(0, 1 - squared)))
  );
}

export function toLocalDirection(out: Vec3, shape: Shape, direction: Vec3): Vec3 {
  const x = direction[0];
  const y = direction[1];
  out[0] = (shape.cos * x + shape.sin * y) / shape.radius;
  out[1] = (shape.cos * y - shape.sin * x) / shape.radius;
  out[2] = direction[2] / shape.rise;
  return out;
}

export function toLocal(out: Vec3, shape: Shape, point: Vec3): Vec3 {
  out[0] = point[0] - shape.x;
  out[1] = point[1] - shape.y;
  out[2] = point[2] - shape.z;
  return toLocalDirection(out, shape, out);
}

/** A prism's top or bottom, in the world. A dome or vault is widened if the outline reaches past it. */
export function shapeOf(prism: Prism, height: Height | 'sky'): Shape {
  if (height === 'sky') return SKY_ABOVE;
  const { plan, lift } = prism.placement;
  const placed = (kind: number, [x, y, z]: readonly number[]): Shape =>
    new Shape(kind, ...placePoint(prism.placement, x, y), z + lift);
  const aimed = (shape: Shape, x: number, y: number): Shape =>
    shape.aim(plan[0] * x + plan[2] * y, plan[1] * x + plan[3] * y);

  if (typeof height === 'number') return levelAt(height + lift, plan[4], plan[5]).aim(plan[3], -plan[2]);
  if ('slope' in height) {
    const [from, to] = height.slope;
    const [a, b] = height.slope.map(([x, y]) => placePoint(prism.placement, x, y));
    const shape = placed(PLANE, from).aim(b[1] - a[1], a[0] - b[0]);
    shape.slope = (to[2] - from[2]) / (distance(a, b) || Infinity);
    shape.level = shape.slope === 0;
    return shape;
  }

  let shape: Shape;
  if ('cone' in height) shape = aimed(placed(CONE, height.cone), 1, 0);
  else if ('vault' in height)
    shape = aimed(placed(VAULT, height.vault), sinDegrees(height.along), cosDegrees(height.along));
  else {
    // The seam of a dome's chart lies opposite its x axis: due north, or away from a part dome.
    shape = aimed(placed(DOME, height.dome), 0, -1);
    const [x, y] = middle(prism.points);
    if (distance([x, y], [shape.x, shape.y]) > 0.1 * height.radius) shape.aim(x - shape.x, y - shape.y);
  }
  shape.rise = height.rise;
  shape.radius = height.radius;
  if (shape.kind === CONE) return shape;
  for (const [x, y] of prism.points) {
    const across = Math.abs(shape.cos * (y - shape.y) - shape.sin * (x - shape.x));
    shape.radius = Math.max(
      shape.radius,
      shape.kind === VAULT ? across : distance([x, y], [shape.x, shape.y]),
    );
  }
  return shape;
}

/** The least and greatest heights that a shape can have over a prism's outline. */
export function heightRange(shape: Shape, prism: Prism): [low: number, high: number] {
  if (shape.level) return [shape.z, shape.z];
  const heights = prism.points.map(([x, y]) => heightAt(shape, x, y));
  const crown = shape.kind === PLANE ? -FAR : heightAt(shape, shape.x, shape.y);
  return [heights.reduce((a, b) => Math.min(a, b)), heights.reduce((a, b) => Math.max(a, b), crown)];
}
