// Draws on the plan whatever is not a volume: markers, links, doors, and the wires from receivers.

import type { Point, Point3 } from '../../../engine/level/format.ts';
import type { Level } from '../../../game/levels/format.ts';
import { outlinePoints } from '../../../engine/level/outline.ts';
import { between } from '../../../engine/math/polygon.ts';
import { wrapDegrees } from '../../../engine/math/trig.ts';
import { sweepOf } from '../../../engine/world/movers.ts';
import { around, centreOf, isMarker, type Item } from '../model/items.ts';
import { indexOf, valueAt } from '../model/paths.ts';
import type { Painter } from './painter.ts';
import type { Sunlight } from './sunlight.ts';
import { COLOURS, KIND_COLOURS, symbolOf } from './theme.ts';

const onPlan = ([x, y]: readonly number[]): Point => [x, y];

/** The circle that it sweeps, or the bearings that it may face. */
function paintSweep(painter: Painter, level: Level, { path, points: [centre] }: Item, stroke: string): void {
  const heliostat = level.heliostats![indexOf(path)];
  const { range } = heliostat;
  painter.circle(centre, sweepOf(heliostat).radius, { stroke, dashed: true });
  const span = range ? wrapDegrees(range[1] - range[0]) : 0;
  if (!range || !span) return;
  const arc = outlinePoints({
    path: [centre, { arc: [...centre, 1.5], from: range[0], to: range[0] + span }],
  });
  painter.shape(arc, { fill: COLOURS.chosenFill, stroke });
}

function paintMarker(painter: Painter, level: Level, item: Item, colour: string, chosen: boolean): void {
  const { kind, path, radius, bearing, face } = item;
  const [centre] = item.points;
  const faint = chosen ? colour : `${colour}60`;
  // A street has dozens, whose badges would hide it.
  if ((kind === 'lamp' || kind === 'jet') && !chosen && painter.pixel > 0.1)
    return painter.circle(centre, 2 * painter.pixel, { fill: colour });
  const aim = valueAt<Point3 | undefined>(level, [...path, 'aim']);
  if (radius) painter.circle(centre, radius, { stroke: faint, dashed: true });
  if (aim) painter.shape([centre, onPlan(aim)], { stroke: faint, dashed: true });
  if (kind === 'heliostat' && chosen) paintSweep(painter, level, item, faint);
  if (face) {
    // Long enough to show beside the badge.
    const half = Math.max(
      17 * painter.pixel,
      Math.hypot(...face.points[0].map((value, i) => value - centre[i])),
    );
    const ends = [90, -90].map((turn) => around(centre, half, bearing! + turn));
    painter.shape(ends, { stroke: colour, width: 3 });
    painter.shape([centre, around(centre, 20 * painter.pixel, bearing!)], { stroke: colour, width: 1.5 });
  }
  painter.badge(symbolOf(level, item), centre, colour, kind === 'start' ? bearing : 0);
}

function paintWires(
  painter: Painter,
  { doors = [], receivers = [] }: Level,
  chosen: ReadonlySet<Item>,
): void {
  const isChosen = (list: string, index: number): boolean =>
    [...chosen].some(({ path }) => path[0] === list && path[1] === index);
  doors.forEach(({ pane, receivers: names = [] }, door) =>
    receivers.forEach(({ name, at }, receiver) => {
      if (!names.includes(name)) return;
      const stroke =
        isChosen('doors', door) || isChosen('receivers', receiver)
          ? COLOURS.chosen
          : `${KIND_COLOURS.door}90`;
      painter.shape([onPlan(at), between(pane.left, pane.right, 0.5)], { stroke, dashed: true });
    }),
  );
}

export function paintFittings(
  painter: Painter,
  level: Level,
  items: readonly Item[],
  chosen: ReadonlySet<Item>,
  { rays, lit }: Sunlight,
): void {
  for (const ray of rays) painter.shape(ray, { stroke: `${COLOURS.sun}50`, width: 1.5 });
  paintWires(painter, level, chosen);
  items.forEach((item, i) => {
    const { kind, points, path, brush } = item;
    const isChosen = chosen.has(item);
    if (brush || (kind === 'underlay' && !isChosen)) return;
    const colour = isChosen ? COLOURS.chosen : KIND_COLOURS[kind];
    if (kind === 'receiver' && lit[indexOf(path)])
      painter.circle(points[0], 15 * painter.pixel, { fill: COLOURS.sun });
    if (isMarker(item)) return paintMarker(painter, level, item, colour, isChosen);
    const width = kind === 'underlay' ? 1 : kind === 'well' || kind === 'sunbeam' ? 2 : 4;
    painter.shape(points, { stroke: colour, width, dashed: kind === 'underlay' || path[2] === 'offset' });
    const next = items[i + 1];
    if (path[0] !== 'links' || next.path[0] !== 'links' || next.path[1] !== path[1]) return;
    const ends = [item, next].map((end) => onPlan(centreOf(end)));
    painter.shape(ends, { stroke: `${colour}${isChosen ? 'c0' : '60'}`, dashed: true });
  });
}
