// What sprites are painted with: signed distances, negative inside, on a square from -1 to 1 with y up.

import type { Corner } from '../math/polygon.ts';
import { clamp } from '../math/vector.ts';
import { length } from './texel.ts';

/** One texel. A painter gives its colour even where it is clear, so that filtering brings in no fringe. */
export class Brush {
  red = 1;
  green = 1;
  blue = 1;
  alpha = 1;

  /** `texel` is the width of one. */
  constructor(readonly texel: number) {}

  /** How much of the texel lies inside an edge at this distance. */
  inside(distance: number): number {
    return clamp(0.5 - distance / this.texel, 0, 1);
  }

  grey(shade: number): void {
    this.red = this.green = this.blue = clamp(shade, 0, 1);
  }

  /** Lays a share of a linear colour over what is there. */
  wash(red: number, green: number, blue: number, share: number): void {
    this.red += (red - this.red) * share;
    this.green += (green - this.green) * share;
    this.blue += (blue - this.blue) * share;
  }
}

export type Painter = (brush: Brush, x: number, y: number) => void;

/** Close to the true distance near the edge, which is where it matters. */
export const ellipse = (x: number, y: number, wide: number, tall: number): number =>
  (length(x / wide, y / tall) - 1) * Math.min(wide, tall);

/** The distance to a chain of points. */
export function stroke(x: number, y: number, points: readonly Corner[]): number {
  let least = Infinity;
  for (let i = 1; i < points.length; i++) {
    const px = x - points[i - 1][0];
    const py = y - points[i - 1][1];
    const dx = points[i][0] - points[i - 1][0];
    const dy = points[i][1] - points[i - 1][1];
    const share = clamp((px * dx + py * dy) / (dx * dx + dy * dy), 0, 1);
    least = Math.min(least, (px - share * dx) ** 2 + (py - share * dy) ** 2);
  }
  return Math.sqrt(least);
}

/** Pairs up x, y, x, y and so on. */
export const line = (...numbers: number[]): Corner[] =>
  Array.from({ length: numbers.length / 2 }, (_, i) => [numbers[2 * i], numbers[2 * i + 1]]);

/** A cubic Bézier curve, from the x and y of its four points. */
export function curve(...numbers: number[]): Corner[] {
  const at = (t: number, axis: number): number =>
    (1 - t) ** 3 * numbers[axis] +
    3 * t * (1 - t) * ((1 - t) * numbers[2 + axis] + t * numbers[4 + axis]) +
    t ** 3 * numbers[6 + axis];
  return Array.from({ length: 9 }, (_, i) => [at(i / 8, 0), at(i / 8, 1)]);
}

/** The shade of a matt ball under a bright sky, at a point of its outline's disc. */
export function roundness(x: number, y: number): number {
  const towards = Math.sqrt(Math.max(0, 1 - x * x - y * y));
  return 0.56 + 0.32 * y + 0.24 * towards;
}
