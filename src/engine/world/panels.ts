// A panel is an upright, one-sided rectangle in the air, which is no part of the compiled tree. `trace` and a body try
// each in turn, and the walk has them grafted into its own copy of the tree: see view/graft.ts.

import type { Point } from '../level/format.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Surface } from './surface.ts';

/** It runs from its shape's origin for its surface's `width`, and up to `top`. */
export interface Panel {
  readonly surface: Surface;
  readonly top: number;
}

export const endsOf = ({ surface: { shape, width } }: Panel): [left: Point, right: Point] => [
  [shape.x, shape.y],
  [shape.x + shape.cos * width, shape.y + shape.sin * width],
];

/** How far along a ray it meets the panel's face, or Infinity. */
export function distanceToPanel({ surface, top }: Panel, start: Vec3, direction: Vec3): number {
  const { cos, sin, x, y, z } = surface.shape;
  const ahead = sin * (start[0] - x) - cos * (start[1] - y);
  const closing = cos * direction[1] - sin * direction[0];
  if (ahead < 0 || closing <= 0) return Infinity;
  const length = ahead / closing;
  const along = cos * (start[0] + length * direction[0] - x) + sin * (start[1] + length * direction[1] - y);
  const height = start[2] + length * direction[2];
  return along >= 0 && along <= surface.width && height >= z && height <= top ? length : Infinity;
}
