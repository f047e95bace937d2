// What happens in one column when its line of sight crosses a seg. Each open piece that is in a gap which
// changes there is cut, from the bottom up, into the floor that it has passed over, the seg's walls and
// openings, and the ceiling that it has passed under. A floor that runs on is left for a later seg to end.

import { vector } from '../math/vector.ts';
import { gapAt } from '../world/locate.ts';
import type { Surface } from '../world/surface.ts';
import { ceilingBit, type Change, type Seg, type World } from '../world/world.ts';
import { REFLECTED, UNDER_SKY, VIEW_SHIFT } from './layout.ts';
import { Pieces, type Piece } from './pieces.ts';
import type { Reflections } from './reflections.ts';
import { Sight } from './sight.ts';
import { Views, type View } from './views.ts';

/** Slopes closer than this are one: a piece is never cut thinner. */
const THIN = 1e-11;
/** Metres beyond a door at which a window's rays take up again, and within which a seg is not behind them. */
const PAST_DOOR = 1e-5;
const BEHIND = 1e-6;

const point = vector();

export class Columns {
  readonly sight = new Sight();
  readonly pieces = new Pieces();
  readonly views = new Views();
  view: View = this.views.list[0];
  /** Null if floors do not reflect and links are walls, as they are to the sun. */
  reflections: Reflections | null = null;
  /** Where the fan's first column is in the layer, and where the reflected layer starts. */
  fanStart = 0;
  layerSize = 0;

  /** For each column of the fan: its open pieces, their ceilings' bits, and their lowest slope under the sky. */
  private open: (Piece | null)[] = [];
  ceilings = new Int32Array(0);
  skyline = new Float64Array(0);
  openCount = 0;
  private column = 0;

  reserve(columns: number): void {
    if (this.open.length >= columns) return;
    this.open = Array.from({ length: 2 * columns }, () => null);
    this.ceilings = new Int32Array(2 * columns);
    this.skyline = new Float64Array(2 * columns).fill(Infinity);
  }

  /** Opens a window in the gap just beyond its door. If it leads into solid, it stays the door's own span. */
  enter(world: World, window: Piece): void {
    const { sight, view } = this;
    if (view.door) {
      point[0] = sight.eyeX + (sight.forwardX + sight.rightX * sight.across) * window.distance;
      point[1] = sight.eyeY + (sight.forwardY + sight.rightY * sight.across) * window.distance;
      const slope =
        view.door.face === 'wall'
          ? (window.bottom + window.top) / 2
          : window.top < 0
            ? window.bottom
            : window.top;
      point[2] = sight.eyeZ + slope * window.distance;
      const gap = gapAt(world, point);
      if (!gap) return;
      window.ceiling = gap.ceiling;
    }
    this.column = window.column;
    if (!this.open[window.column]) this.openCount++;
    this.keep(window);
  }

  /** Ends a view's walk: whatever is still open sees the sky. */
  finish(first: number, end: number): void {
    for (let column = first; column < end; column++) {
      for (let piece = this.open[column]; piece; piece = piece.next)
        piece.tag = this.view.index << VIEW_SHIFT;
      this.empty(column);
    }
    this.openCount = 0;
  }

  /** `sight` holds the column's tangent and its distance to the seg. */
  cross(column: number, { changes }: Seg): void {
    let piece = this.open[column];
    this.column = column;
    this.empty(column);
    while (piece) {
      const { next, ceiling } = piece;
      let i = 0;
      while (i < changes.length && changes[i].gap.ceiling !== ceiling) i++;
      if (i < changes.length && this.sight.distance > piece.distance - BEHIND) this.apply(changes[i], piece);
      else this.keep(piece);
      piece = next;
    }
    if (!this.open[column]) this.openCount--;
  }

  private apply({ gap, bands, floorEnds, ceilingEnds }: Change, whole: Piece): void {
    const { sight } = this;
    let piece: Piece | null = whole;
    if (floorEnds) {
      sight.since = piece.distance;
      sight.skim(gap.bottom);
      if (sight.slope > piece.bottom + THIN) {
        const rest = this.cut(piece);
        this.close(piece, gap.floor, gap.ceiling.id === 0 ? UNDER_SKY : 0);
        if (!(piece = rest)) return;
      }
    }
    if (ceilingEnds) {
      sight.measure(gap.top);
      if (sight.slope < piece.bottom + THIN || bands.length === 0) return this.close(piece, gap.ceiling, 0);
      const rest = this.cut(piece);
      if (rest) this.close(rest, gap.ceiling, 0);
    }
    for (let i = 0; piece; i++) {
      const { top, wall, beyond } = bands[i];
      let rest: Piece | null = null;
      if (i < bands.length - 1) {
        sight.measure(top);
        if (sight.slope < piece.bottom + THIN) continue;
        rest = this.cut(piece);
      }
      piece.distance = sight.distance;
      if (wall) this.close(piece, wall, 0);
      else {
        piece.ceiling = beyond!.ceiling;
        this.keep(piece);
      }
      piece = rest;
    }
  }

  /** Cuts the piece at `sight.slope` and returns its upper part, if it has one. */
  private cut(piece: Piece): Piece | null {
    const { slope } = this.sight;
    if (slope > piece.top - THIN) return null;
    const upper = this.pieces.take();
    upper.top = piece.top;
    upper.bottom = piece.top = slope;
    upper.above = piece.above;
    piece.above = upper;
    return upper;
  }

  private keep(piece: Piece): void {
    const { column } = this;
    piece.next = this.open[column];
    this.open[column] = piece;
    if (piece.ceiling!.id !== 0) this.ceilings[column] |= ceilingBit(piece.ceiling!);
    else if (piece.bottom < this.skyline[column]) this.skyline[column] = piece.bottom;
  }

  private empty(column: number): void {
    this.open[column] = null;
    this.ceilings[column] = 0;
    this.skyline[column] = Infinity;
  }

  private close(piece: Piece, surface: Surface, flags: number): void {
    piece.tag = surface.id | flags | (this.view.index << VIEW_SHIFT);
    if (surface.link || surface.face === 'floor') this.lookBeyond(piece, surface);
  }

  /** Queues the span as a window for the view beyond a link, or a copy of it, upside down, for its reflection. */
  private lookBeyond(piece: Piece, door: Surface): void {
    if (!this.reflections) return;
    let window = piece;
    if (!door.link) {
      if (this.view.reflected || !this.reflections.finds(piece, door, this.sight)) return;
      window = this.pieces.take();
      window.bottom = -this.reflections.top;
      window.top = -this.reflections.bottom;
      window.tag = piece.tag;
    }
    const view = this.views.beyond(this.view, door);
    if (!view) return;
    if (!door.link) {
      piece.tag |= REFLECTED;
      this.pieces.insert(this.layerSize + this.fanStart + this.column, window);
    }
    if (door.face !== 'wall') {
      const steepest = window.top < 0 ? window.bottom : window.top;
      window.distance = Math.abs((door.shape.z - this.sight.eyeZ) / steepest);
    }
    window.distance += PAST_DOOR;
    window.column = this.column;
    window.next = view.windows;
    view.windows = window;
  }
}
