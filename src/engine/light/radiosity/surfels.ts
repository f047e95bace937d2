// Surfels: a coarse grid of points over each face, from edge to edge, at which radiosity is solved. They depend on the
// world alone. Each is placed and joined to its neighbours when it is first wanted, so a room that stays dark costs nothing.

import { clamp, vector, type Vec3 } from '../../math/vector.ts';
import { PLANE, WALL } from '../../world/shape.ts';
import { chartCoordinates, type Surface } from '../../world/surface.ts';
import { lineOfSight } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';
import { isConvex, isExposed, rayOrigin } from '../bake/sample-points.ts';
import { extentOf } from '../chart-mapping.ts';
import { chartOver, type Chart } from '../charts.ts';

/** Metres between surfels. It grows until the level has no more than the budget. */
const SPACING = 0.9;
const BUDGET = 120_000;
/** The most along one side of a face, and the fewest round a whole turn of a curved one. */
const MOST_ALONG = 96;
const PER_TURN = 6;
/** Metres by which those on an edge stand in from it. */
const INSET = 0.1;
/** Where a buried surfel looks for an exposed place, in cells and from the nearest out. */
const SHIFTS = [0, -0.2, 0.2, -0.4, 0.4]
  .flatMap((x, _, steps) => steps.map((y) => [x, y]))
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

const [UNKNOWN, YES, NO] = [0, 1, 2];

function countAlong(surface: Surface, axis: number, spacing: number): number {
  if (surface.id === 0 || surface.link) return 0;
  const { shape, bounds } = surface;
  const flat = shape.kind === WALL || shape.kind === PLANE;
  const turns = flat ? 0 : Math.min(1, bounds[2 + axis] - bounds[axis]);
  const inTurns = surface.metres[axis] > 6 * shape.radius;
  const cells = Math.max(extentOf(surface, axis) / spacing, inTurns ? PER_TURN * turns : 0);
  return cells < 0.7 ? 1 : Math.min(MOST_ALONG, 1 + Math.round(cells));
}

const [coordinates, shifted] = [vector(), vector()];

export class Surfels {
  /** By surface id. A grid's `first` is the index of its first surfel, and its rows follow one another. */
  readonly grids: Chart[] = [];
  readonly count: number;
  /** For each surfel, its surface's id. */
  readonly owners: Int32Array;
  /** Position and normal. */
  private readonly places: Float64Array;
  private readonly exposed: Uint8Array;
  /** Whether each sees the next in its row, and in its column. */
  private readonly joins: Uint8Array;

  constructor(private readonly world: World) {
    const countAt = (spacing: number): number =>
      world.surfaces.reduce(
        (sum, face) => sum + countAlong(face, 0, spacing) * countAlong(face, 1, spacing),
        0,
      );
    let spacing = SPACING;
    while (countAt(spacing) > BUDGET + 2 * PER_TURN * world.surfaces.length) spacing *= 1.2;
    let count = 0;
    for (const surface of world.surfaces) {
      const [columns, rows] = [0, 1].map((axis) => countAlong(surface, axis, spacing));
      this.grids.push({ surface, columns, rows, first: count, stride: columns });
      count += columns * rows;
    }
    this.count = count;
    this.owners = new Int32Array(count);
    for (const { surface, first, columns, rows } of this.grids)
      this.owners.fill(surface.id, first, first + columns * rows);
    this.places = new Float64Array(6 * count);
    this.exposed = new Uint8Array(count);
    this.joins = new Uint8Array(2 * count);
  }

  /** The square metres around each surfel of a face. */
  cellArea(surfel: number): number {
    const { surface, columns, rows } = this.grids[this.owners[surfel]];
    return (extentOf(surface, 0) * extentOf(surface, 1)) / (columns * rows);
  }

  /** Where the surfel would be if its face were exposed there, moved by a share of a cell. */
  locate(surfel: number, position: Vec3, normal: Vec3, shift: readonly number[] = SHIFTS[0]): void {
    const { surface, first, columns, rows } = this.grids[this.owners[surfel]];
    const shareOf = (axis: number, index: number, count: number): number => {
      const inset = axis === 0 && surface.wraps ? 0 : Math.min(0.25, INSET / extentOf(surface, axis));
      return clamp(count > 1 ? (index + shift[axis]) / (count - 1) : 0.5 + shift[axis], inset, 1 - inset);
    };
    const across = shareOf(0, (surfel - first) % columns, columns);
    const up = shareOf(1, Math.floor((surfel - first) / columns), rows);
    rayOrigin(chartOver(surface), across, up, position, normal);
  }

  /** False if its face meets no air anywhere near it. */
  isExposed(surfel: number): boolean {
    if (this.exposed[surfel] === UNKNOWN) {
      const [position, normal] = [this.places.subarray(6 * surfel), this.places.subarray(6 * surfel + 3)];
      const found = SHIFTS.some((shift) => {
        this.locate(surfel, position, normal, shift);
        return isExposed(this.world, this.grids[this.owners[surfel]], position, normal);
      });
      this.exposed[surfel] = found ? YES : NO;
    }
    return this.exposed[surfel] === YES;
  }

  /** For an exposed surfel: the point just off its face, and the normal. */
  read(surfel: number, position: Vec3, normal: Vec3): void {
    for (let axis = 0; axis < 3; axis++) {
      position[axis] = this.places[6 * surfel + axis];
      normal[axis] = this.places[6 * surfel + 3 + axis];
    }
  }

  /** Whether a point just off the same face has no wall between it and an exposed surfel. */
  sees(surfel: number, point: Vec3): boolean {
    this.read(surfel, shifted, coordinates);
    return isConvex(this.grids[this.owners[surfel]]) || lineOfSight(this.world, shifted, point);
  }

  /** Whether two exposed surfels have no wall between them. `next` follows in the same row or column. */
  isJoined(surfel: number, next: number): boolean {
    const at = 2 * surfel + (next === surfel + 1 ? 0 : 1);
    this.joins[at] ||= this.sees(surfel, this.places.subarray(6 * next)) ? YES : NO;
    return this.joins[at] === YES;
  }

  /** The surfel that stands for a point just off a face, or -1. */
  nearest(surface: Surface, point: Vec3, cell: Cell): number {
    const { bounds } = surface;
    chartCoordinates(coordinates, surface, point);
    const across = (coordinates[0] - bounds[0]) / (bounds[2] - bounds[0]);
    cell.find(this.grids[surface.id], across, (coordinates[1] - bounds[1]) / (bounds[3] - bounds[1]));
    let [nearest, most] = [-1, -1];
    for (let i = 0; i < 4; i++) {
      const surfel = cell.corners[i];
      if (cell.weights[i] <= most || !(cell.exposed & (1 << i))) continue;
      if (!cell.isDivided || this.sees(surfel, point)) [nearest, most] = [surfel, cell.weights[i]];
    }
    return nearest;
  }
}

/** The four surfels around a place on a face. Some are the same where a grid has one row or column. */
export class Cell {
  readonly corners = new Int32Array(4).fill(-1);
  /** Bilinear. */
  readonly weights = new Float64Array(4);
  /** A bit for each corner. */
  exposed = 0;
  /** True if a wall may stand between two exposed corners. */
  isDivided = false;

  constructor(private readonly surfels: Surfels) {}

  /** `across` and `up` are shares of the face's bounds. */
  find({ first, columns, rows }: Chart, across: number, up: number): void {
    const { corners, weights } = this;
    const x = across > 0 ? Math.min(across, 0.999999) * (columns - 1) : 0;
    const y = up > 0 ? Math.min(up, 0.999999) * (rows - 1) : 0;
    const [right, higher] = [x - (x | 0), y - (y | 0)];
    weights[0] = (1 - right) * (1 - higher);
    weights[1] = right * (1 - higher);
    weights[2] = (1 - right) * higher;
    weights[3] = right * higher;
    const corner = first + (x | 0) + (y | 0) * columns;
    if (corner === corners[0]) return;
    corners[0] = corner;
    corners[1] = corner + (columns > 1 ? 1 : 0);
    corners[2] = corners[0] + (rows > 1 ? columns : 0);
    corners[3] = corners[1] + (rows > 1 ? columns : 0);
    this.exposed = 0;
    for (let i = 0; i < 4; i++) if (this.surfels.isExposed(corners[i])) this.exposed |= 1 << i;
    const diagonal = this.exposed === 0b0110 || this.exposed === 0b1001;
    this.isDivided = diagonal || this.isCut(0, 1) || this.isCut(2, 3) || this.isCut(0, 2) || this.isCut(1, 3);
  }

  private isCut(i: number, j: number): boolean {
    const { corners, exposed } = this;
    const bothExposed = (exposed >> i) & (exposed >> j) & 1;
    return bothExposed > 0 && corners[i] !== corners[j] && !this.surfels.isJoined(corners[i], corners[j]);
  }
}
