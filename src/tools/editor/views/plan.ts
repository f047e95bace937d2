// The plan: the level from above, cut a little over one storey's floor. Painting the volumes that reach the
// cut in their order, air light and solid dark, gives just what the compiler will make of them.

import { edgesOf } from '../../../engine/level/edge-index.ts';
import type { Point } from '../../../engine/level/format.ts';
import { outlinePoints } from '../../../engine/level/outline.ts';
import { metres } from '../../../engine/level/problem.ts';
import { between, contains, distance, nearestShare } from '../../../engine/math/polygon.ts';
import { cosDegrees, sinDegrees } from '../../../engine/math/trig.ts';
import { planHandles, type Handle } from '../model/handles.ts';
import { centreOf, chosenItems, isMarker, itemsIn, itemsOf, type Item } from '../model/items.ts';
import { CUT } from '../model/survey.ts';
import { outlineThrough, seatFor, TOOLS } from '../model/tools.ts';
import type { Session } from '../session.ts';
import { INK, KIND_COLOURS, symbolOf } from './look.ts';
import { cornersOf, type Pen } from './pen.ts';
import { Sheet } from './sheet.ts';

/** Metres that a level's first view shows at least, which leaves room to build in. */
const FIRST_SPAN = 24;
const ALERT = 'M12 5v9m0 4v1';

export class Plan extends Sheet {
  constructor(session: Session, signal: AbortSignal) {
    super(session, 'Plan', signal);
  }

  get axes(): readonly [number, number] {
    return [0, 1];
  }

  fitLevel(): void {
    this.fit(itemsOf(this.session.level), FIRST_SPAN);
  }

  /** Something small has none until it is zoomed in on, or they would leave nothing to drag it by. */
  handles(): Handle[] {
    const { level, selection } = this.session;
    const handles = planHandles(level, selection);
    if (handles.length === 0) return handles;
    const middle = this.flatten(centreOf(chosenItems(level, selection)[0]));
    const isClear = ({ at }: Handle): boolean => distance(this.flatten(at), middle) > 1.25 * this.reach;
    return handles.some(isClear) ? handles : [];
  }

  itemsAt(point: Point): Item[] {
    const near = ([a, b]: readonly Point[]): boolean =>
      distance(point, between(a, b, nearestShare(a, b, ...point))) < this.reach;
    const isUnder = ({ points }: Item): boolean =>
      points.length > 2 ? contains(points, ...point) : edgesOf(points).some(near);
    const rank = (item: Item): number => (!item.brush ? 0 : this.isCut(item) || this.isStep(item) ? 1 : 2);
    return itemsOf(this.session.level)
      .filter(isUnder)
      .reverse()
      .sort((a, b) => rank(a) - rank(b));
  }

  private isCut({ low, high, brush }: Item): boolean {
    const cut = this.session.storey + CUT;
    return low <= cut && (cut < high || brush?.prism.top === 'sky');
  }

  /** Whether it is something low that stands on this storey's floor. */
  private isStep(item: Item): boolean {
    return item.kind === 'solid' && item.high > this.session.storey && item.high <= this.session.storey + CUT;
  }

  protected paint(pen: Pen): void {
    const { level, selection, storey, grid, section, problems } = this.session;
    const items = itemsOf(level);
    const volumes = items.filter(({ brush, box }) => brush && pen.sees(box));
    const outdoors = storey + CUT > (level.ground?.z ?? Infinity);
    pen.shape(cornersOf(pen.min, pen.max), { fill: outdoors ? INK.sky : INK.rock });
    for (const item of volumes)
      if (item.kind === 'air' && !outdoors) pen.shape(item.points, { fill: INK.otherStorey });
    for (const item of volumes) {
      if (this.isCut(item)) pen.shape(item.points, { fill: item.kind === 'air' ? INK.air : INK.rock });
      else if (this.isStep(item)) pen.shape(item.points, { fill: INK.step });
    }
    pen.grid(grid);
    for (const item of volumes) pen.shape(item.points, { stroke: this.isCut(item) ? INK.wall : INK.faint });
    pen.rule(1 - section.axis, section.through[1 - section.axis], { stroke: `${INK.cut}70`, dashed: true });

    const chosen = new Set(itemsIn(level, selection));
    for (const { brush, points } of chosen) {
      if (brush)
        pen.shape(points, {
          fill: chosen.size < 20 ? INK.chosenFill : undefined,
          stroke: INK.chosen,
          width: 1.5,
        });
    }
    this.paintEye(pen);
    items.forEach((item, i) => item.brush || this.paintFitting(pen, item, items[i + 1], chosen.has(item)));
    for (const { at } of problems ?? []) {
      if (!at) continue;
      pen.circle(at, 16 * pen.pixel, { stroke: INK.problem, width: 2 });
      pen.badge(ALERT, [at[0] + 17 * pen.pixel, at[1] + 17 * pen.pixel], INK.problem);
    }
    this.paintTool(pen);
  }

  /** A marker, or one end of a link, with a line to its other end if that is `next`. */
  private paintFitting(pen: Pen, item: Item, next: Item | undefined, chosen: boolean): void {
    const { level } = this.session;
    const { kind, points, radius, path } = item;
    const colour = chosen ? INK.chosen : KIND_COLOURS[kind];
    if (isMarker(item)) {
      if (radius) pen.circle(points[0], radius, { stroke: chosen ? colour : `${colour}60`, dashed: true });
      return pen.badge(symbolOf(level, item), points[0], colour, kind === 'start' ? level.start[2] : 0);
    }
    pen.shape(
      points,
      kind === 'well'
        ? { stroke: colour, width: 2, dashed: path[2] === 'offset' }
        : { stroke: colour, width: 4 },
    );
    if (next?.path[0] !== 'links' || next.path[1] !== path[1]) return;
    pen.shape(
      [item, next].map((end) => this.flatten(centreOf(end))),
      { stroke: `${colour}${chosen ? 'c0' : '60'}`, dashed: true },
    );
  }

  private paintEye(pen: Pen): void {
    const { position, heading } = this.session.eye;
    const eye: Point = [position[0], position[1]];
    const edge = (turn: number): Point => [
      eye[0] + 46 * pen.pixel * sinDegrees(heading + turn),
      eye[1] + 46 * pen.pixel * cosDegrees(heading + turn),
    ];
    pen.shape([eye, ...[-38, -19, 0, 19, 38].map(edge)], { fill: `${INK.cut}38` });
    pen.circle(eye, 4 * pen.pixel, { fill: INK.cut });
  }

  private paintTool(pen: Pen): void {
    const { session } = this;
    const { tool, points, cursor } = session;
    if (!tool || !cursor) return;
    const { takes } = TOOLS[tool];
    const all = [...points, cursor];
    const shape = takes === 'outline' ? session.shape : 'rectangle';
    let caption = cursor.map(metres).join(', ');
    if (takes === 'wall') {
      for (const seat of all.map((point) => seatFor(session, point))) {
        if (seat) pen.shape([seat.pane.left, seat.pane.right], { stroke: INK.chosen, width: 4 });
      }
    } else if (takes !== 'spot' && points.length > 0) {
      const corners = shape === 'polygon' ? all : outlinePoints(outlineThrough(shape, all));
      pen.shape(corners, { fill: INK.chosenFill, stroke: INK.chosen, width: 1.5, open: shape === 'polygon' });
      const sides = cursor.map((value, axis) => metres(Math.abs(value - points[0][axis])));
      caption = `${shape === 'rectangle' ? sides.join(' × ') : metres(distance(points.at(-1)!, cursor))} m`;
    }
    for (const point of all) pen.circle(point, 3.5 * pen.pixel, { fill: INK.chosen });
    pen.label(caption, [cursor[0], cursor[1] + 16 * pen.pixel], INK.chosen);
  }
}
