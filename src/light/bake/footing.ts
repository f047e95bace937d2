// A chart is a box around its surface, so parts of it lie inside solids, or in the air of a doorway. Light
// is only ever sampled where a short ray from just in front finds the surface itself.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../math/vector.ts';
import { PLANE, ROUND, WALL } from '../../world/shape.ts';
import { Hit, lineOfSight, trace } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';
import { texelPoint, type Chart } from '../charts.ts';

/** Metres from a surface at which its rays start. */
export const LIFT = 0.004;

/** Places to try in a texel, on a 4×4 grid. Each group of four is spread evenly; the first is tried first. */
// prettier-ignore
const PLACES = [
  1, 0,  3, 1,  0, 2,  2, 3,   1, 1,  2, 2,  3, 0,  0, 3,
  2, 1,  1, 2,  0, 0,  3, 3,   2, 0,  0, 1,  3, 2,  1, 3,
].map((step) => (step + 0.5) / 4);

const inwards = vector();
const hit = new Hit();

/** Sets a ray origin and normal for (x, y) texels from the chart's corner. */
export function liftedPoint(chart: Chart, x: number, y: number, origin: Vec3, normal: Vec3): void {
  texelPoint(chart, x, y, origin, normal);
  vec3.scaleAndAdd(origin, origin, normal, LIFT);
}

export function isExposed(world: World, { surface }: Chart, origin: Vec3, normal: Vec3): boolean {
  // A round wall's flat sides stand back from its circle.
  const reach = 2 * LIFT + (surface.shape.kind === ROUND ? 0.5 * surface.shape.radius : 0);
  return (
    trace(world, origin, vec3.negate(inwards, normal) as Vec3, reach, hit, false) && hit.surface === surface
  );
}

/** On a column or the outside of a dome, the line between two points runs through the surface itself. */
export function bulges({ surface }: Chart): boolean {
  return surface.side > 0 && surface.shape.kind !== PLANE && surface.shape.kind !== WALL;
}

export function placePoint(
  chart: Chart,
  x: number,
  y: number,
  place: number,
  origin: Vec3,
  normal: Vec3,
): void {
  liftedPoint(chart, x + PLACES[2 * place], y + PLACES[2 * place + 1], origin, normal);
}

/** Up to four exposed points in one texel, all on the same side of any wall that crosses it. */
export class Footing {
  readonly origins = Array.from({ length: 4 }, () => vector());
  readonly normals = Array.from({ length: 4 }, () => vector());
  count = 0;
  /** The place of the first point. */
  anchor = 0;
  /** True if something stands between exposed parts of the texel. */
  divided = false;

  find(world: World, chart: Chart, x: number, y: number): void {
    this.count = 0;
    this.divided = false;
    for (let place = 0; place < 16 && (place % 4 > 0 || this.count === 0); place++) {
      const origin = this.origins[this.count];
      const normal = this.normals[this.count];
      placePoint(chart, x, y, place, origin, normal);
      if (!isExposed(world, chart, origin, normal)) continue;
      if (this.count === 0) this.anchor = place;
      if (this.count === 0 || bulges(chart) || lineOfSight(world, this.origins[0], origin)) this.count++;
      else this.divided = true;
    }
  }
}
