// Points spread evenly over a flat face.

import { clamp, fract, vector, type Vec3 } from '../math/vector.ts';
import type { Surface } from '../world/surface.ts';
import { extentOf } from './chart-mapping.ts';
import { chartOver, texelPoint } from './charts.ts';

export interface FacePoint {
  readonly position: Vec3;
  readonly normal: Vec3;
  /** The square metres that it stands for. */
  readonly area: number;
}

const MOST_POINTS = 2048;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/**
 * A Fibonacci lattice on a flat face, or on the lowest `share` of it. `density` is in points to a square metre.
 * One object is yielded again and again.
 */
export function* pointsOn(surface: Surface, density: number, share = 1): Generator<FacePoint> {
  const area = extentOf(surface, 0) * extentOf(surface, 1) * share;
  const count = clamp(Math.ceil(area * density), 1, MOST_POINTS);
  const chart = chartOver(surface);
  const point = { position: vector(), normal: vector(), area: area / count };
  for (let i = 0; i < count; i++) {
    texelPoint(chart, fract(0.5 + i * GOLDEN), (share * (i + 0.5)) / count, point.position, point.normal);
    yield point;
  }
}
