// Makes a surface for each face of a prism when the compiler first finds it meeting air, and grows its
// bounds as more of it is found. Ids follow the order of discovery, which is the same on every run.

import type { Arc } from '../level/format.ts';
import { placePoint, type Prism } from '../level/prisms.ts';
import { between, contains, distance, nearestShare, type Corner } from '../math/polygon.ts';
import { cosDegrees, sinDegrees } from '../math/trig.ts';
import { vector } from '../math/vector.ts';
import type { Slab } from './links.ts';
import { DOME, heightAt, heightRange, PLANE, ROUND, Shape, shapeOf, SKY_ABOVE, WALL } from './shape.ts';
import { chartCoordinates, Surface } from './surface.ts';

/** A prism as the compiler uses it: with its top and bottom as shapes, and the surfaces found on it so far. */
export class CsgBrush {
  readonly bottom: Shape;
  readonly top: Shape;
  readonly low: number;
  /** The sky does not count. */
  readonly high: number;
  readonly surfaces = new Map<Arc | number | 'floor' | 'ceiling', Surface>();

  constructor(
    /** Mutable, so that an incremental compile can keep a brush whose prism has only been renumbered or repainted. */
    public prism: Prism,
    readonly slab?: Slab,
  ) {
    this.bottom = shapeOf(prism, prism.bottom);
    this.top = shapeOf(prism, prism.top);
    const [low, highest] = heightRange(this.bottom, prism);
    this.low = low;
    this.high = this.top === SKY_ABOVE ? highest : heightRange(this.top, prism)[1];
  }
}

const point = vector();

/** The fast path of `exposeCap` for a plane, whose chart coordinates are the plan's, moved and turned. */
function exposePlane({ shape, bounds }: Surface, cell: readonly Corner[]): void {
  for (let i = 0; i < cell.length; i++) {
    const x = cell[i][0] - shape.x;
    const y = cell[i][1] - shape.y;
    const a = shape.cos * x + shape.sin * y;
    const b = shape.cos * y - shape.sin * x;
    bounds[0] = Math.min(bounds[0], a);
    bounds[1] = Math.min(bounds[1], b);
    bounds[2] = Math.max(bounds[2], a);
    bounds[3] = Math.max(bounds[3], b);
  }
}

export class Faces {
  readonly surfaces: Surface[];
  readonly sky: Surface;

  /** `lowest` stands in for the foot of the ground's walls, which have none. */
  constructor(
    ground: Prism,
    private readonly lowest: number,
  ) {
    this.sky = new Surface(0, SKY_ABOVE, ground, 'ceiling', { material: 'clouds' });
    this.sky.bounds.fill(0);
    this.surfaces = [this.sky];
  }

  /** A cap is a brush's floor or ceiling. Returns the one that faces the air brush, making it if need be. */
  cap(brush: CsgBrush | null, face: 'floor' | 'ceiling', air: CsgBrush | null): Surface {
    if (!brush) return this.sky;
    const shape = (face === 'floor') === (brush.prism.fill === 'air') ? brush.bottom : brush.top;
    if (shape === SKY_ABOVE) return this.sky;
    let surface = brush.surfaces.get(face);
    if (!surface) {
      surface = this.add(brush, face, shape, air, brush.slab?.face === face);
      surface.wraps =
        shape.kind === DOME &&
        contains(brush.prism.points, shape.x - shape.cos * 0.01, shape.y - shape.sin * 0.01);
    }
    return surface;
  }

  /** The wall on one of the brush's edges. All the edges of an arc share one. */
  wall(brush: CsgBrush, edge: number, air: CsgBrush | null): Surface {
    const { points, arcs, fill, placement } = brush.prism;
    const arc = arcs[edge];
    const known = brush.surfaces.get(arc ?? edge);
    if (known) return known;

    const ends = [points[edge], points[(edge + 1) % points.length]];
    const [left, right] = fill === 'solid' ? ends : ends.reverse();
    const length = distance(left, right);
    const foot = Math.max(brush.low, this.lowest);
    if (!arc) {
      const shape = new Shape(WALL, left[0], left[1], foot).aim(right[0] - left[0], right[1] - left[1]);
      const face = brush.slab?.face;
      const surface = this.add(
        brush,
        edge,
        shape,
        air,
        typeof face === 'object' && distance(face, left) < 1e-6,
      );
      surface.width = length;
      return surface;
    }

    const [x, y, radius] = arc.arc;
    const bearing = (arc.from + arc.to) / 2;
    const centre = placePoint(placement, x, y);
    const crown = placePoint(placement, x + sinDegrees(bearing), y + cosDegrees(bearing));
    const shape = new Shape(ROUND, ...centre, foot).aim(crown[0] - centre[0], crown[1] - centre[1]);
    shape.radius = radius;
    // Seen from its air, a wall that curves round the viewer has its centre on the viewer's side.
    const hollow =
      (right[0] - left[0]) * (centre[1] - left[1]) < (right[1] - left[1]) * (centre[0] - left[0]);
    const surface = this.add(brush, arc, shape, air, false);
    surface.width = Math.min(1, Math.abs(arc.to - arc.from) / 360);
    surface.wraps = surface.width === 1;
    if (hollow) {
      surface.side = -1;
      surface.clearance = distance(between(left, right, 0.5), centre) / radius;
    }
    return surface;
  }

  /** Grows a floor's or ceiling's bounds to take in a convex cell. */
  exposeCap(surface: Surface, cell: readonly Corner[]): void {
    if (surface === this.sky) return;
    const { kind, x, y } = surface.shape;
    if (kind === PLANE) return exposePlane(surface, cell);
    for (const corner of cell) this.expose(surface, corner);
    if (kind !== DOME) return;
    for (let i = 0, j = cell.length - 1; i < cell.length; j = i++) {
      this.expose(surface, between(cell[j], cell[i], nearestShare(cell[j], cell[i], x, y)));
    }
    if (contains(cell, x, y)) surface.bounds[3] = 1;
  }

  /** Grows a surface's bounds along a, to take in a place on the plan. */
  widen(surface: Surface, place: Corner): void {
    if (!surface.wraps) this.chart(surface, place);
    this.growAlong(surface);
  }

  private expose(surface: Surface, place: Corner): void {
    const { bounds, shape } = surface;
    this.chart(surface, place);
    bounds[1] = Math.min(bounds[1], point[1]);
    bounds[3] = Math.max(bounds[3], point[1]);
    // At a dome's pole, a is anything.
    if (shape.kind !== DOME || point[1] < 0.999) this.growAlong(surface);
  }

  private chart(surface: Surface, place: Corner): void {
    point[0] = place[0];
    point[1] = place[1];
    point[2] = surface.face === 'wall' ? 0 : heightAt(surface.shape, place[0], place[1]);
    chartCoordinates(point, surface, point);
  }

  private growAlong({ bounds, wraps }: Surface): void {
    bounds[0] = wraps ? -0.5 : Math.min(bounds[0], point[0]);
    bounds[2] = wraps ? 0.5 : Math.max(bounds[2], point[0]);
  }

  private add(
    brush: CsgBrush,
    key: Arc | number | 'floor' | 'ceiling',
    shape: Shape,
    air: CsgBrush | null,
    linked: boolean,
  ): Surface {
    const face = typeof key === 'string' ? key : 'wall';
    const surface = new Surface(this.surfaces.length, shape, brush.prism, face, brush.prism[face]);
    surface.fade = brush.prism.fade || (air?.prism.fade ?? 0);
    surface.height = brush.high - shape.z;
    if (linked && brush.slab) {
      surface.link = brush.slab.link;
      surface.mirror = brush.slab.mirror;
    }
    brush.surfaces.set(key, surface);
    this.surfaces.push(surface);
    return surface;
  }
}
