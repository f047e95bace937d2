// Chooses the points in a texel that rays start from. A chart is a box around its surface, so parts of it lie
// inside solids, or in the air of a doorway. Light is sampled only where the surface is exposed: where a short
// ray from just in front finds the surface itself.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../math/vector.ts';
import { PLANE, ROUND, WALL } from '../../world/shape.ts';
import { Hit, lineOfSight, trace } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';
import { doorAround } from '../door-faces.ts';
import { texelPoint, type Chart } from '../charts.ts';
import { slotAround } from './slot.ts';
import { sobol } from './sobol.ts';

/** Metres from a surface at which its rays start. */
export const RAY_OFFSET = 0.004;

/** Positions to try within a texel, as x, y pairs: four spread evenly, then more in case none of those is exposed. */
const OFFSETS = [3 / 8, 1 / 8, 7 / 8, 3 / 8, 1 / 8, 5 / 8, 5 / 8, 7 / 8];
for (let i = 0; i < 64; i++) OFFSETS.push(...sobol(new Float64Array(2), i, 1));

/** A small chart may be all one thin ring, with no other texel to borrow from, so it tries every position. */
const triesFor = ({ columns, rows }: Chart): number => (columns * rows > 9 ? 12 : OFFSETS.length / 2);

const inwards = vector();
const hit = new Hit();

/** Sets a ray origin and normal for (x, y) texels from the chart's corner. */
export function rayOrigin(chart: Chart, x: number, y: number, origin: Vec3, normal: Vec3): void {
  texelPoint(chart, x, y, origin, normal);
  vec3.scaleAndAdd(origin, origin, normal, RAY_OFFSET);
}

export function isExposed(world: World, { surface }: Chart, origin: Vec3, normal: Vec3): boolean {
  // A door's faces stop no ray from behind, so a point inside it would see both rooms.
  if (world.moving && doorAround(world, origin, 0) >= 0) return false;
  // A round wall's flat sides stand back from its circle.
  const reach = 2 * RAY_OFFSET + (surface.shape.kind === ROUND ? 0.5 * surface.shape.radius : 0);
  return (
    trace(world, origin, vec3.negate(inwards, normal) as Vec3, reach, hit, false) &&
    hit.surface.id === surface.id
  );
}

/** On a column or the outside of a dome, the line between two points runs through the surface itself. */
export function isConvex({ surface }: Chart): boolean {
  return surface.side > 0 && surface.shape.kind !== PLANE && surface.shape.kind !== WALL;
}

export function samplePoint(
  chart: Chart,
  x: number,
  y: number,
  place: number,
  origin: Vec3,
  normal: Vec3,
): void {
  rayOrigin(chart, x + OFFSETS[2 * place], y + OFFSETS[2 * place + 1], origin, normal);
}

/** Up to four exposed points in one texel, all on the same side of any wall that crosses it. */
export class SamplePoints {
  readonly origins = Array.from({ length: 4 }, () => vector());
  readonly normals = Array.from({ length: 4 }, () => vector());
  count = 0;
  /** The first point's index among the OFFSETS. */
  anchor = 0;
  /** True if something stands between exposed parts of the texel. */
  divided = false;

  /** `avoidSlots` is for a texel that is known to lie partly in a slot. */
  find(world: World, chart: Chart, x: number, y: number, avoidSlots = false): void {
    this.count = 0;
    this.divided = avoidSlots;
    for (let place = 0; place < triesFor(chart) && (place % 4 > 0 || this.count === 0); place++) {
      const origin = this.origins[this.count];
      const normal = this.normals[this.count];
      samplePoint(chart, x, y, place, origin, normal);
      if (!isExposed(world, chart, origin, normal) || (avoidSlots && slotAround(world, origin))) continue;
      if (this.count === 0) this.anchor = place;
      if (this.count === 0 || isConvex(chart) || lineOfSight(world, this.origins[0], origin)) this.count++;
      else this.divided = true;
    }
  }
}
