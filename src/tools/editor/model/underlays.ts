// Scanned plans that lie under the drawing, to be traced: where each lies, which are shown, and setting a scale.

import type { Point } from '../../../engine/level/format.ts';
import type { Level, Underlay } from '../../../game/levels/format.ts';
import { between, distance } from '../../../engine/math/polygon.ts';
import { moveHeading, placement, type Transform } from '../../../engine/math/transform.ts';
import { atan2Degrees } from '../../../engine/math/trig.ts';
import type { Version } from './history.ts';
import { snap, tidy, withValue } from './paths.ts';
import { carried, product, targetAt } from './targets.ts';

export const DEFAULT_OPACITY = 0.45;

/** Clockwise from the image's top left. */
export function cornersOfUnderlay({ at, size: [across, up], turn }: Underlay): Point[] {
  const place = placement(at[0], at[1], 0, turn);
  const corners = [
    [-across, up],
    [across, up],
    [across, -up],
    [-across, -up],
  ];
  return corners.map(([x, y]) => carried(place, [x / 2, y / 2]).slice(0, 2) as Point);
}

/** The indices of the selected ones and of those that were put nearest to this storey, hidden or not. */
export function underlaysOn({ level: { underlays = [] }, selection }: Version, storey: number): number[] {
  const away = underlays.map(({ at }) => Math.abs(at[2] - storey));
  const chosen = selection.flatMap(({ path }) => (path[0] === 'underlays' ? (path[1] as number) : []));
  const nearest = [...away.keys()].filter((i) => away[i] === Math.min(...away) && !chosen.includes(i));
  return [...nearest, ...chosen];
}

/** An image cannot be mirrored, so a flip only carries it across. */
export function movedUnderlay(underlay: Underlay, move: Transform): Underlay {
  const turn = tidy(moveHeading(move, underlay.turn ?? 0)) % 360;
  return withValue({ ...underlay, at: carried(move, underlay.at) }, ['turn'], turn || undefined);
}

/** Enlarged about a point, which stays where it is. */
export function scaledUnderlay(underlay: Underlay, fixed: Point, factor: number): Underlay {
  const [x, y, z] = underlay.at;
  const [centre, size] = [between(fixed, [x, y], factor), underlay.size.map((side) => side * factor)].map(
    (pair) => pair.map((value) => snap(value, 0.0001)) as Point,
  );
  return { ...underlay, at: [...centre, z], size };
}

/**
 * Makes the line between two points on it this long, and if `square`, turns it onto the nearest axis. The line then
 * starts on a whole metre, so that a wall which was measured lies on the grid.
 */
export function calibrated(
  level: Level,
  index: number,
  [from, to]: Point[],
  metres: number,
  square: boolean,
): Version {
  if (distance(from, to) === 0) throw new Error('The two points are the same. Click two that lie apart.');
  const path = ['underlays', index];
  const underlay = level.underlays![index];
  const factor = metres / distance(from, to);
  const bearing = atan2Degrees(to[0] - from[0], to[1] - from[1]);
  const turn = square ? snap(snap(bearing, 90) - bearing, 0.001) : 0;
  const [x, y] = between([underlay.at[0], underlay.at[1]], from, factor).map(Math.round);
  const move = product(placement(x, y, 0, turn), placement(-from[0], -from[1], 0));
  const fitted = movedUnderlay(scaledUnderlay(underlay, from, factor), move);
  return { level: withValue(level, path, fitted), selection: [targetAt(path)] };
}
