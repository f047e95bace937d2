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
import { CUT_HEIGHT } from '../model/spaces.ts';
import { outlineThrough, newPaneAt, TOOLS } from '../model/tools.ts';
import { cornersOfUnderlay, DEFAULT_OPACITY, underlaysOn } from '../model/underlays.ts';
import { Bitmaps } from './bitmaps.ts';
import type { Session } from '../session.ts';
import { COLOURS, KIND_COLOURS, symbolOf } from './theme.ts';
import { cornersOf, type Painter } from './painter.ts';
import { OrthoView } from './ortho-view.ts';

/** Metres that a level's first view shows at least, which leaves room to build in. */
const FIRST_SPAN = 24;
const ALERT = 'M12 5v9m0 4v1';

export class Plan extends OrthoView {
  private readonly bitmaps = new Bitmaps(
    () => this.wake(),
    () => this.session.say('A scanned plan in this level is damaged, and cannot be shown.', true),
  );

  constructor(session: Session, signal: AbortSignal) {
    super(session, 'Plan', signal);
  }

  get axes(): readonly [number, number] {
    return [0, 1];
  }

  fitLevel(): void {
    this.fit(itemsOf(this.session.level), FIRST_SPAN);
  }

  /** A small item has no handles until it is zoomed in on, or they would cover it. */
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
    const rank = (item: Item): number =>
      item.kind === 'underlay' ? 3 : !item.brush ? 0 : this.isCut(item) || this.isStep(item) ? 1 : 2;
    const { level, selection } = this.session;
    // An underlay lies under everything that is traced, so the pointer takes hold of it only once it is selected.
    const chosen = itemsIn(level, selection);
    return itemsOf(level)
      .filter((item) => isUnder(item) && (item.kind !== 'underlay' || chosen.includes(item)))
      .reverse()
      .sort((a, b) => rank(a) - rank(b));
  }

  private isCut({ low, high, brush }: Item): boolean {
    const cut = this.session.storey + CUT_HEIGHT;
    return low <= cut && (cut < high || brush?.prism.top === 'sky');
  }

  /** Whether it is something low that stands on this storey's floor. */
  private isStep(item: Item): boolean {
    return (
      item.kind === 'solid' &&
      item.high > this.session.storey &&
      item.high <= this.session.storey + CUT_HEIGHT
    );
  }

  protected paint(painter: Painter): void {
    const { level, selection, storey, grid, section, problems } = this.session;
    const items = itemsOf(level);
    const volumes = items.filter(({ brush, box }) => brush && painter.sees(box));
    const outdoors = storey + CUT_HEIGHT > (level.ground?.z ?? Infinity);
    painter.shape(cornersOf(painter.min, painter.max), { fill: outdoors ? COLOURS.sky : COLOURS.rock });
    for (const item of volumes)
      if (item.kind === 'air' && !outdoors) painter.shape(item.points, { fill: COLOURS.otherStorey });
    for (const item of volumes) {
      if (this.isCut(item))
        painter.shape(item.points, { fill: item.kind === 'air' ? COLOURS.air : COLOURS.rock });
      else if (this.isStep(item)) painter.shape(item.points, { fill: COLOURS.step });
    }
    this.paintUnderlays(painter);
    painter.grid(grid);
    for (const item of volumes)
      painter.shape(item.points, { stroke: this.isCut(item) ? COLOURS.wall : COLOURS.faint });
    painter.rule(1 - section.axis, section.through[1 - section.axis], {
      stroke: `${COLOURS.cut}70`,
      dashed: true,
    });

    const chosen = new Set(itemsIn(level, selection));
    for (const { brush, points } of chosen) {
      if (brush)
        painter.shape(points, {
          fill: chosen.size < 20 ? COLOURS.chosenFill : undefined,
          stroke: COLOURS.chosen,
          width: 1.5,
        });
    }
    this.paintEye(painter);
    items.forEach(
      (item, i) => item.brush || this.paintFitting(painter, item, items[i + 1], chosen.has(item)),
    );
    for (const { at } of problems ?? []) {
      if (!at) continue;
      painter.circle(at, 16 * painter.pixel, { stroke: COLOURS.problem, width: 2 });
      painter.badge(ALERT, [at[0] + 17 * painter.pixel, at[1] + 17 * painter.pixel], COLOURS.problem);
    }
    this.paintTool(painter);
  }

  private paintUnderlays(painter: Painter): void {
    const { session } = this;
    const shown = underlaysOn(session, session.storey)
      .map((i) => session.level.underlays![i])
      .filter(({ hidden }) => !hidden);
    this.bitmaps.of(shown.map(({ image }) => image)).forEach((bitmap, i) => {
      if (bitmap) painter.image(bitmap, cornersOfUnderlay(shown[i]), shown[i].opacity ?? DEFAULT_OPACITY);
    });
  }

  /** A marker, or one end of a link, with a line to its other end if that is `next`. */
  private paintFitting(painter: Painter, item: Item, next: Item | undefined, chosen: boolean): void {
    const { level } = this.session;
    const { kind, points, radius, path } = item;
    const colour = chosen ? COLOURS.chosen : KIND_COLOURS[kind];
    if (kind === 'underlay')
      return painter.shape(points, { stroke: chosen ? colour : undefined, dashed: true });
    if (isMarker(item)) {
      if (radius)
        painter.circle(points[0], radius, { stroke: chosen ? colour : `${colour}60`, dashed: true });
      return painter.badge(symbolOf(level, item), points[0], colour, kind === 'start' ? level.start[2] : 0);
    }
    painter.shape(
      points,
      kind === 'well'
        ? { stroke: colour, width: 2, dashed: path[2] === 'offset' }
        : { stroke: colour, width: 4 },
    );
    if (next?.path[0] !== 'links' || next.path[1] !== path[1]) return;
    painter.shape(
      [item, next].map((end) => this.flatten(centreOf(end))),
      { stroke: `${colour}${chosen ? 'c0' : '60'}`, dashed: true },
    );
  }

  private paintEye(painter: Painter): void {
    const { position, heading } = this.session.eye;
    const eye: Point = [position[0], position[1]];
    const edge = (turn: number): Point => [
      eye[0] + 46 * painter.pixel * sinDegrees(heading + turn),
      eye[1] + 46 * painter.pixel * cosDegrees(heading + turn),
    ];
    painter.shape([eye, ...[-38, -19, 0, 19, 38].map(edge)], { fill: `${COLOURS.cut}38` });
    painter.circle(eye, 4 * painter.pixel, { fill: COLOURS.cut });
  }

  private paintTool(painter: Painter): void {
    const { session } = this;
    const { tool, points, cursor } = session;
    if (!tool || !cursor) return;
    const { takes } = TOOLS[tool];
    const all = takes === 'measure' ? [...points, cursor].slice(0, 2) : [...points, cursor];
    const shape = takes === 'outline' ? session.shape : 'rectangle';
    let caption = cursor.map(metres).join(', ');
    if (takes === 'wall') {
      for (const fit of all.map((point) => newPaneAt(session, point))) {
        if (fit) painter.shape([fit.pane.left, fit.pane.right], { stroke: COLOURS.chosen, width: 4 });
      }
    } else if (takes === 'measure') {
      painter.shape(all, { stroke: COLOURS.chosen, width: 1.5 });
      caption = '';
    } else if (takes !== 'spot' && points.length > 0) {
      const corners = shape === 'polygon' ? all : outlinePoints(outlineThrough(shape, all));
      painter.shape(corners, {
        fill: COLOURS.chosenFill,
        stroke: COLOURS.chosen,
        width: 1.5,
        open: shape === 'polygon',
      });
      const sides = cursor.map((value, axis) => metres(Math.abs(value - points[0][axis])));
      caption = `${shape === 'rectangle' ? sides.join(' × ') : metres(distance(points.at(-1)!, cursor))} m`;
    }
    for (const point of all) painter.circle(point, 3.5 * painter.pixel, { fill: COLOURS.chosen });
    painter.label(caption, [cursor[0], cursor[1] + 16 * painter.pixel], COLOURS.chosen);
  }
}
