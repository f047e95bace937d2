// The level as the sun sees it. It is the same walk as the camera's, from an eye so far away that its columns
// are parallel. A column is a row of texels, which runs up the sun's picture.

import { vec3 } from 'gl-matrix';
import { clamp, vector, type Vec3 } from '../math/vector.ts';
import { meet } from '../world/meet.ts';
import type { Surface } from '../world/surface.ts';
import type { World } from '../world/world.ts';
import { SURFACE_MASK } from './layout.ts';
import { ABOVE, NEARNESS, TAG, TOP } from './pieces.ts';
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
    const slopes = (height: number): Float64Array =>
      new Float64Array(size).fill((height * cos - AWAY * sin) / (height * sin + AWAY * cos));
    const position = vec3.scaleAndAdd(vector(), this.centre, this.axes[2], -AWAY) as Vec3;
    const fanFocal = (size * AWAY * cos) / wide;
    walk.run(
      world,
      { position, fans: 1, columns: size, fanFocal, bottoms: slopes(-tall / 2), tops: slopes(tall / 2) },
      forward,
    );
  }

  /** Where a point is along one of the axes, from 0 to 1. */
  shareOf(point: ArrayLike<number>, axis: number): number {
    const offset = this.axes[axis].reduce((sum, share, i) => sum + share * (point[i] - this.centre[i]), 0);
    return offset / this.extents[axis] + 0.5;
  }

  /** Calls back with each span of a row: its surface, its texels, and its depth from 0 to 1 at any of them. */
  eachSpan(
    row: number,
    visit: (surface: Surface, first: number, end: number, depthAt: (texel: number) => number) => void,
  ): void {
    const { world, size, sin, cos, ray, centre } = this;
    const { reals, links, lowest } = walk.columns.pieces;
    const [up, right] = this.axes;
    const [tall, wide, deep] = this.extents;
    const across = ((row + 0.5) / size - 0.5) * wide;
    let span = lowest[row];
    let surface = world.surfaces[0];
    const depthAt = (texel: number): number => {
      const height = ((texel + 0.5) / size - 0.5) * tall;
      if (surface.face === 'wall')
        ray.distance = (1 / reals[span + NEARNESS] - AWAY * cos - height * sin) / cos;
      else {
        for (let i = 0; i < 3; i++) ray.start[i] = centre[i] + right[i] * across + up[i] * height;
        meet(ray, surface);
      }
      return clamp(ray.distance / deep + 0.5, 0, 1);
    };
    for (let first = 0; span; span = links[span + ABOVE]) {
      const slope = reals[span + TOP];
      const top = ((AWAY * (slope * cos + sin)) / (cos - slope * sin) / tall + 0.5) * size;
      const end = links[span + ABOVE] ? clamp(Math.ceil(top - 0.5), first, size) : size;
      surface = world.surfaces[links[span + TAG] & SURFACE_MASK];
      visit(surface, first, end, depthAt);
      first = end;
    }
  }
}
