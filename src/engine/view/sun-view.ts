// The level as the sun sees it. It is the same walk as the camera's, from an eye so far away that its columns
// are parallel. A column is a row of texels, which runs up the sun's picture.

import { vec3 } from 'gl-matrix';
import { clamp, vector, type Vec3 } from '../math/vector.ts';
import { intersect } from '../world/intersect.ts';
import type { Surface } from '../world/surface.ts';
import type { World } from '../world/world.ts';
import { SURFACE_MASK } from './layout.ts';
import { Walk } from './walk.ts';

/** Metres to the sun's eye. Its rays are then parallel to within a centimetre over the level. */
const AWAY = 1e6;

const walk = new Walk();

/** Good until the next one is made, since they share a walk. */
export class SunView {
  /** The sine and cosine of its altitude. A sun that has set casts no light, and one overhead has no columns. */
  readonly sin: number;
  private readonly cos: number;
  /** Its picture's axes (up, right, and away from the sun), and how many metres of each the level takes. */
  readonly axes: readonly Vec3[];
  readonly extents: readonly number[];
  readonly centre: Vec3;
  private readonly ray;

  constructor(
    private readonly world: World,
    direction: Vec3,
    private readonly size: number,
  ) {
    const sin = (this.sin = clamp(direction[2], 0.02, 0.9999));
    const cos = (this.cos = Math.sqrt(1 - sin * sin));
    const forward = vec3.normalize(vector(), [-direction[0], -direction[1] || 1e-9, 0]) as Vec3;
    const [x, y] = forward;
    this.axes = [vector(x * sin, y * sin, cos), vector(y, -x, 0), vector(x * cos, y * cos, -sin)];
    this.extents = this.axes.map((axis) =>
      axis.reduce((sum, share, i) => sum + Math.abs(share) * (world.max[i] - world.min[i]), 0.5),
    );
    this.centre = vec3.lerp(vector(), world.min, world.max, 0.5) as Vec3;
    this.ray = { start: vector(), direction: this.axes[2], distance: 0 };

    const [tall, wide] = this.extents;
    const slopeAt = (height: number): number => (height * cos - AWAY * sin) / (height * sin + AWAY * cos);
    walk.run(world, {
      position: vec3.scaleAndAdd(vector(), this.centre, this.axes[2], -AWAY) as Vec3,
      forward,
      fans: 1,
      floorStride: 1,
      columns: size,
      fanFocal: (size * AWAY * cos) / wide,
      frustum: [vector(0, -slopeAt(-tall / 2), 1), vector(0, slopeAt(tall / 2), -1)],
      pixel: tall / size / AWAY,
    });
  }

  /** Where a point is along one of the axes, from 0 to 1. */
  shareOf(point: ArrayLike<number>, axis: number): number {
    const offset = this.axes[axis].reduce((sum, share, i) => sum + share * (point[i] - this.centre[i]), 0);
    return offset / this.extents[axis] + 0.5;
  }

  /** Calls back with each row of each span: its surface, its texels, and its depth from 0 to 1 at any of them. */
  eachSpan(
    visit: (
      surface: Surface,
      row: number,
      first: number,
      end: number,
      depthAt: (texel: number) => number,
    ) => void,
  ): void {
    const { world, size, sin, cos, ray, centre } = this;
    const { spans, spanCount, lines } = walk.cutter;
    const [up, right] = this.axes;
    const [tall, wide, deep] = this.extents;
    let [span, surface, row] = [spans[0], world.surfaces[0], 0];
    const depthAt = (texel: number): number => {
      const height = ((texel + 0.5) / size - 0.5) * tall;
      if (surface.face === 'wall')
        ray.distance = (1 / lines.at(span.invDepth, row) - AWAY * cos - height * sin) / cos;
      else {
        const across = ((row + 0.5) / size - 0.5) * wide;
        for (let i = 0; i < 3; i++) ray.start[i] = centre[i] + right[i] * across + up[i] * height;
        intersect(ray, surface);
      }
      return clamp(ray.distance / deep + 0.5, 0, 1);
    };
    const texelAt = (slope: number): number =>
      clamp(
        Math.ceil(((AWAY * (slope * cos + sin)) / (cos - slope * sin) / tall + 0.5) * size - 0.5),
        0,
        size,
      );
    for (span of spans.slice(0, spanCount)) {
      surface = world.surfaces[span.tag & SURFACE_MASK];
      for (row = span.first; row < span.end; row++)
        visit(surface, row, texelAt(lines.at(span.bottom, row)), texelAt(lines.at(span.top, row)), depthAt);
    }
  }
}
