// The section: an upright slice through the level, which follows the selection, for seeing and setting heights.

import { listen } from '../../../platform/dom.ts';
import { edgesOf } from '../../../engine/level/edge-index.ts';
import type { Point } from '../../../engine/level/format.ts';
import { between, contains, distance } from '../../../engine/math/polygon.ts';
import { mix } from '../../../engine/math/vector.ts';
import { heightAt, PLANE } from '../../../engine/world/shape.ts';
import { sectionHandles, type Handle } from '../model/handles.ts';
import { centreOf, chosenItems, isGlass, isMarker, itemsIn, itemsOf, type Item } from '../model/items.ts';
import { CUT_HEIGHT } from '../model/spaces.ts';
import type { Session } from '../session.ts';
import { COLOURS, KIND_COLOURS, symbolOf } from './theme.ts';
import { cornersOf, type Painter } from './painter.ts';
import { OrthoView } from './ortho-view.ts';

/** Steps along a curved top or bottom. */
const STEPS = 32;
/** Metres over everything else at which a volume that reaches the sky is cut off. */
const SKY_HEIGHT = 1000;
/** Metres from the slice within which markers and links show in it. */
const DEPTH = 1.5;

export class Section extends OrthoView {
  constructor(session: Session, signal: AbortSignal) {
    super(session, 'Section', signal);
    // What is selected in here is in view already.
    listen(session, 'select', signal, () => this.canvas.matches(':focus') || this.fitSelection());
  }

  get axes(): readonly [number, number] {
    return [this.session.section.axis, 2];
  }

  fitSelection(): void {
    this.fit(chosenItems(this.session.level, this.session.selection), 7);
  }

  fitLevel(): void {
    this.fit(
      this.slices().map(([item]) => item),
      7,
    );
  }

  handles(): Handle[] {
    return sectionHandles(this.session.level, this.session.selection);
  }

  itemsAt(point: Point): Item[] {
    const isUnder = ([item, corners]: [Item, Point[]]): boolean =>
      isMarker(item) ? distance(corners[0], point) < this.reach : contains(corners, ...point);
    return this.slices()
      .filter(isUnder)
      .map(([item]) => item)
      .reverse();
  }

  /** What the slice cuts or passes near, each with its shape in the 2D view. A concave volume may come more than once. */
  private slices(): [Item, Point[]][] {
    const { level, section } = this.session;
    const across = 1 - section.axis;
    const at = section.through[across];
    return itemsOf(level).flatMap((item): [Item, Point[]][] => {
      if (item.kind === 'underlay') return [];
      const margin = item.brush ? 0 : DEPTH;
      if (at < item.box[across] - margin || at > item.box[across + 2] + margin) return [];
      if (item.brush) return this.cut(item, across, at).map((corners) => [item, corners]);
      if (isMarker(item)) return [[item, [this.flatten(centreOf(item))]]];
      // A pane seen edge on, or a well, still needs some thickness to be seen and pointed at.
      const [[x0, z0], [x1, z1]] = this.extentOf([item]);
      const pad = this.reach / 4;
      return [[item, cornersOf([x0 - pad, z0 - pad], [x1 + pad, z1 + pad])]];
    });
  }

  private cut({ points, brush, high }: Item, across: number, at: number): Point[][] {
    const { bottom, top } = brush!;
    const crossings = edgesOf(points)
      .filter(([a, b]) => a[across] > at !== b[across] > at)
      .map(([a, b]) => between(a, b, (at - a[across]) / (b[across] - a[across]))[1 - across])
      .sort((a, b) => a - b);
    const steps = bottom.kind === PLANE && top.kind === PLANE ? 1 : STEPS;
    return Array.from({ length: crossings.length / 2 }, (_, i) => {
      const posts = Array.from({ length: steps + 1 }, (_, step) => {
        const along = mix(crossings[2 * i], crossings[2 * i + 1], step / steps);
        const [x, y] = across ? [along, at] : [at, along];
        const low = heightAt(bottom, x, y);
        return [along, low, Math.max(low, Math.min(heightAt(top, x, y), high + SKY_HEIGHT))];
      });
      return [
        ...posts.map(([x, low]): Point => [x, low]),
        ...posts.map(([x, , z]): Point => [x, z]).reverse(),
      ];
    });
  }

  protected paint(painter: Painter): void {
    const { level, selection, grid, storey } = this.session;
    const slices = this.slices();
    const chosen = new Set(itemsIn(level, selection));
    painter.shape(cornersOf(painter.min, painter.max), { fill: COLOURS.rock });
    const ground = level.ground?.z ?? Infinity;
    if (ground < painter.max[1])
      painter.shape(cornersOf([painter.min[0], ground], painter.max), { fill: COLOURS.sky });
    for (const [{ brush, kind }, corners] of slices) {
      if (brush) painter.shape(corners, { fill: kind === 'air' ? COLOURS.air : COLOURS.rock });
    }
    painter.grid(grid);
    for (const [item, corners] of slices)
      if (item.brush) painter.shape(corners, { stroke: isGlass(item) ? COLOURS.glass : COLOURS.wall });
    painter.rule(1, storey + CUT_HEIGHT, { stroke: `${COLOURS.cut}70`, dashed: true });
    for (const [item, corners] of slices) {
      const colour = chosen.has(item) ? COLOURS.chosen : KIND_COLOURS[item.kind];
      if (item.face)
        painter.shape(cornersOf(...this.extentOf([{ ...item, ...item.face }])), {
          stroke: colour,
          width: 1.5,
        });
      if (isMarker(item) && item.high > item.low) painter.shape(this.extentOf([item]), { stroke: colour });
      if (isMarker(item)) painter.badge(symbolOf(level, item), corners[0], colour);
      else if (!item.brush || chosen.has(item))
        painter.shape(corners, { fill: `${colour}1f`, stroke: colour, width: 1.5 });
    }
  }
}
