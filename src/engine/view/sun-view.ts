// A square of the level as the sun sees it. It is the same walk as the camera's, from an eye so far away that its
// columns are parallel. A column is a row of texels, which runs up the sun's picture.

import { vec3 } from 'gl-matrix';
import { clamp, vector, type Vec3 } from '../math/vector.ts';
import { intersect } from '../world/intersect.ts';
import type { Surface } from '../world/surface.ts';
import type { World } from '../world/world.ts';
import { SURFACE_MASK } from './layout.ts';
import type { Trapezoid } from './trapezoid.ts';
import { Walk } from './walk.ts';

/** The sun's eye is this many of the square's radii away. Its rays are then parallel to a small part of a texel. */
const AWAY = 1e5;

/** Seen from above, it is at least this many radii away, or its columns would fan out under a high sun. */
const AWAY_IN_PLAN = 1400;
/** The sun is kept this many radians from the horizon, and from the zenith, where it would have no columns. */
const MARGIN = 0.001;

/** The sun's width in radians, which sets how soft its patch is. */
export const SUN_WIDTH = 0.0093;

export const walk = new Walk();
walk.cutter.closesLinks = true;

/** The axes of the sun's picture: up, right, and away from the sun. */
export function sunAxes(direction: Vec3): Vec3[] {
  const sin = clamp(direction[2], MARGIN, Math.cos(MARGIN));
  const cos = Math.sqrt(1 - sin * sin);
  const [x, y] = vec3.normalize(vector(), [-direction[0], -direction[1] || 1e-9, 0]);
  return [vector(x * sin, y * sin, cos), vector(y, -x, 0), vector(x * cos, y * cos, -sin)];
}

/** Good until the next one is made, since they share a walk. */
export class SunView {
  /** The sine and cosine of the sun's altitude. */
  readonly sin: number;
  protected readonly cos: number;
  /** Metres: a texel's side, and the distance to the sun's eye. */
  readonly texel: number;
  protected readonly away: number;
  private readonly ray;
  /** The span being visited: its surface, and the line of its wall's 1 / depth. */
  private surface: Surface;
  private invDepth = 0;

  /**
   * The square reaches `radius` metres each way from `centre`, and is `size` texels a side. Curves are as exact as
   * so many texels of `detail` need. A link has a span, whether or not it is followed.
   */
  constructor(
    private readonly world: World,
    private readonly axes: readonly Vec3[],
    private readonly centre: Vec3,
    radius: number,
    protected readonly size: number,
    { followsLinks = false, detail = size } = {},
  ) {
    const sin = (this.sin = -axes[2][2]);
    const cos = (this.cos = axes[0][2]);
    const away = (this.away = Math.max(AWAY, AWAY_IN_PLAN / cos) * radius);
    this.texel = (2 * radius) / size;
    this.ray = { start: vector(), direction: axes[2], distance: 0 };
    this.surface = world.surfaces[0];

    const slopeAt = (height: number): number => (height * cos - away * sin) / (height * sin + away * cos);
    walk.cutter.followsLinks = followsLinks;
    walk.run(world, {
      position: vec3.scaleAndAdd(vector(), centre, axes[2], -away) as Vec3,
      forward: vector(-axes[1][1], axes[1][0], 0),
      fans: 1,
      floorStride: 1,
      columns: size,
      fanFocal: (away * cos) / this.texel,
      frustum: [vector(0, -slopeAt(-radius), 1), vector(0, slopeAt(radius), -1)],
      pixel: (2 * radius) / detail / away,
    });
  }

  get spans(): readonly Trapezoid[] {
    return walk.cutter.spans.slice(0, walk.cutter.spanCount);
  }

  /** Where a point is along the first or second axis, in texels from the edge. */
  texelOf(point: ArrayLike<number>, axis: number): number {
    const offset = this.axes[axis].reduce((sum, share, i) => sum + share * (point[i] - this.centre[i]), 0);
    return offset / this.texel + this.size / 2;
  }

  /** Calls back with each row of each span: its surface, and its texels. */
  eachSpan(visit: (surface: Surface, row: number, first: number, end: number) => void): void {
    const { world, size } = this;
    const { lines } = walk.cutter;
    const texelAt = (slope: number): number =>
      clamp(Math.ceil(this.heightOf(slope) / this.texel + size / 2 - 0.5), 0, size);
    for (const { tag, invDepth, first, end, bottom, top } of this.spans) {
      this.surface = world.surfaces[tag & SURFACE_MASK];
      this.invDepth = invDepth;
      for (let row = first; row < end; row++)
        visit(this.surface, row, texelAt(lines.at(bottom, row)), texelAt(lines.at(top, row)));
    }
  }

  /** Metres beyond the centre at which a texel meets the span being visited, or its plane. */
  depthAt(texel: number, row: number): number {
    const { ray, centre, surface } = this;
    const height = (texel + 0.5 - this.size / 2) * this.texel;
    if (surface.face === 'wall') return this.wallDepth(this.invDepth, row, height);
    const across = (row + 0.5 - this.size / 2) * this.texel;
    for (let i = 0; i < 3; i++)
      ray.start[i] = centre[i] + this.axes[1][i] * across + this.axes[0][i] * height;
    intersect(ray, surface);
    return ray.distance;
  }

  protected heightOf(slope: number): number {
    return (this.away * (slope * this.cos + this.sin)) / (this.cos - slope * this.sin);
  }

  protected wallDepth(invDepth: number, row: number, height: number): number {
    return (1 / walk.cutter.lines.at(invDepth, row) - this.away * this.cos - height * this.sin) / this.cos;
  }
}
