// The plan: the level from above, cut a little over one storey's floor. Painting the volumes that reach the
// cut in their order, air light and solid dark, gives just what the compiler will make of them.

import { edgesOf } from '../../../engine/level/edge-index.ts';
import type { Point } from '../../../engine/level/format.ts';
import { outlinePoints } from '../../../engine/level/outline.ts';
import { metres } from '../../../engine/level/problem.ts';
import { between, contains, distance, nearestShare } from '../../../engine/math/polygon.ts';
import { planHandles, type Handle } from '../model/handles.ts';
import { around, centreOf, chosenItems, isGlass, itemsIn, itemsOf, type Item } from '../model/items.ts';
import { CUT_HEIGHT } from '../model/spaces.ts';
import { startingSun } from '../model/resting-state.ts';
import type { Tool } from '../model/tool.ts';
import { outlineThrough, TOOLS } from '../model/tools.ts';
import { cornersOfUnderlay, DEFAULT_OPACITY, underlaysOn } from '../model/underlays.ts';
import { Bitmaps } from './bitmaps.ts';
import type { Session } from '../session.ts';
import { paintFittings } from './plan-fittings.ts';
import { followSunlight, type Sunlight } from './sunlight.ts';
import { COLOURS } from './theme.ts';
import { cornersOf, type Painter, type Style } from './painter.ts';
import { OrthoView } from './ortho-view.ts';

/** Metres that a level's first view shows at least, which leaves room to build in. */
const FIRST_SPAN = 24;
const ALERT = 'M12 5v9m0 4v1';

const outlineStyle = (item: Item, isCut: boolean): Style =>
  isGlass(item)
    ? { stroke: COLOURS.glass, width: isCut ? 2 : 1, dashed: !isCut }
    : { stroke: isCut ? COLOURS.wall : COLOURS.faint };

export class Plan extends OrthoView {
  private readonly sunlight: () => Sunlight;
  private readonly bitmaps = new Bitmaps(
    () => this.wake(),
    () => this.session.say('A scanned plan in this level is damaged, and cannot be shown.', true),
  );

  constructor(session: Session, signal: AbortSignal) {
    super(session, 'Plan', signal);
    this.sunlight = followSunlight(session, () => this.wake(), signal);
  }

  get axes(): readonly [number, number] {
    return [0, 1];
  }

  fitLevel(): void {
    this.fit(itemsOf(this.session.level), FIRST_SPAN);
  }

  /** A handle near the middle of a small or thin item is left out until it is zoomed in on, or it would cover it. */
  handles(): Handle[] {
    const { level, selection } = this.session;
    const handles = planHandles(level, selection);
    if (handles.length === 0) return handles;
    const middle = this.flatten(centreOf(chosenItems(level, selection)[0]));
    const isClear = ({ at }: Handle): boolean => distance(this.flatten(at), middle) > 1.25 * this.reach;
    return handles.filter(isClear);
  }

  itemsAt(point: Point): Item[] {
    const near = ([a, b]: readonly Point[]): boolean =>
      distance(point, between(a, b, nearestShare(a, b, ...point))) < this.reach;
    // A sheet of glass is too thin to point into.
    const isUnder = (item: Item): boolean =>
      contains(item.points, ...point) ||
      ((item.points.length <= 2 || isGlass(item)) && edgesOf(item.points).some(near));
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
    for (const item of volumes) painter.shape(item.points, outlineStyle(item, this.isCut(item)));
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
    paintFittings(painter, level, items, chosen, this.sunlight());
    for (const { at } of problems ?? []) {
      if (!at) continue;
      painter.circle(at, 16 * painter.pixel, { stroke: COLOURS.problem, width: 2 });
      painter.badge(ALERT, [at[0] + 17 * painter.pixel, at[1] + 17 * painter.pixel], COLOURS.problem);
    }
    this.paintSun(painter);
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

  /** In the corner: which way the sun shines as the level begins. */
  private paintSun(painter: Painter): void {
    const { azimuth, altitude } = startingSun(this.session.level);
    if (altitude <= 0) return;
    const { max, pixel } = painter;
    const centre: Point = [max[0] - 34 * pixel, max[1] - 34 * pixel];
    const sun = around(centre, 15 * pixel, azimuth);
    painter.circle(centre, 22 * pixel, { fill: `${COLOURS.rock}c0`, stroke: COLOURS.faint });
    painter.shape([sun, around(centre, -15 * pixel, azimuth)], { stroke: COLOURS.sun, width: 1.5 });
    painter.circle(sun, 4.5 * pixel, { fill: COLOURS.sun });
    painter.label('N', around(centre, 22 * pixel, 0), COLOURS.text);
    painter.label(`${Math.round(altitude)}° up`, around(centre, 32 * pixel, 180), COLOURS.text);
  }

  private paintEye(painter: Painter): void {
    const { position, heading } = this.session.eye;
    const eye: Point = [position[0], position[1]];
    const edge = (turn: number): Point => around(eye, 46 * painter.pixel, heading + turn);
    painter.shape([eye, ...[-38, -19, 0, 19, 38].map(edge)], { fill: `${COLOURS.cut}38` });
    painter.circle(eye, 4 * painter.pixel, { fill: COLOURS.cut });
  }

  private paintTool(painter: Painter): void {
    const { session } = this;
    const { tool, points, cursor } = session;
    if (!tool || !cursor) return;
    const { takes, aim }: Tool = TOOLS[tool];
    const all = takes === 'measure' ? [...points, cursor].slice(0, 2) : [...points, cursor];
    const shape = takes === 'outline' ? session.shape : 'rectangle';
    let caption = cursor.map(metres).join(', ');
    if (aim) {
      for (const pane of all.map((point) => aim(session, point))) {
        if (pane) painter.shape([pane.left, pane.right], { stroke: COLOURS.chosen, width: 4 });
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
