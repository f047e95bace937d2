// How much two polygons have in common. Either may be concave.

import { clip, signedArea, type Corner } from './polygon.ts';

/** Both run anticlockwise. `b` is cut into a fan of triangles, of which those that run backwards count against it. */
export function sharedArea(a: readonly Corner[], b: readonly Corner[]): number {
  let area = 0;
  for (let i = 2; i < b.length; i++) {
    const triangle = [b[0], b[i - 1], b[i]];
    const sign = Math.sign(signedArea(triangle));
    const inside = triangle.reduce((part, [x0, y0], j) => {
      const [x1, y1] = triangle[(j + 1) % 3];
      const [nx, ny] = [sign * (y0 - y1), sign * (x1 - x0)];
      return clip(part, nx, ny, nx * x0 + ny * y0);
    }, a);
    area += sign * signedArea(inside);
  }
  return area;
}
