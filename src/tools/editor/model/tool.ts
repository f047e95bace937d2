// What a tool is, and the steps that tools share in placing something in a room.

import { misplacementOf } from '../../../game/check/placements.ts';
import type { Painted, Pane, Point, Point3, Volume } from '../../../engine/level/format.ts';
import type { Level, World } from '../../../game/levels/format.ts';
import type { Problem } from '../../../engine/level/problem.ts';
import type { Version } from './history.ts';
import { isWithin, snap } from './paths.ts';
import { spaceAt, type Space } from './spaces.ts';
import { entryOf } from './targets.ts';

export type Shape = 'rectangle' | 'circle' | 'polygon';

/** The part of the session that the tools read. */
export interface ToolContext {
  readonly level: Level;
  readonly world: World;
  readonly storey: number;
  readonly grid: number;
  readonly shape: Shape;
  readonly paints: Record<Volume['fill'], Painted>;
  /** The points that the tool has so far. */
  readonly points: Point[];
}

export interface Tool {
  /** What to do, before each of its points. */
  readonly hints: readonly string[];
  /** What its points stand for, and so how they are previewed. */
  readonly takes: 'outline' | 'rectangle' | 'spot' | 'measure';
  /** Whether its points ignore the grid. */
  readonly unsnapped?: true;
  /** The line that a click there would put something on. */
  readonly aim?: (context: ToolContext, point: Point) => Pick<Pane, 'left' | 'right'> | undefined;
  /** Throws if a point will not do, so that a tool of two clicks refuses either at once, and keeps the first. */
  readonly probe?: (context: ToolContext, point: Point) => unknown;
  /** A tool that measures makes nothing: it keeps its points for a question to use. */
  readonly make?: (context: ToolContext, points: Point[]) => Version;
}

/** Returns the version, or throws if `check` finds a problem with what it adds. Its volumes must be unchanged. */
export function checked(
  context: ToolContext,
  version: Version,
  check: (world: World) => Iterable<Problem | undefined>,
): Version {
  const added = entryOf(version.selection[0]);
  for (const problem of check({ ...context.world, level: version.level })) {
    if (problem && isWithin(problem.path, added)) throw new Error(problem.message);
  }
  return version;
}

export function spaceUnder({ world, storey }: ToolContext, point: Point): Space {
  const space = spaceAt(world, point, storey);
  if (!space) throw new Error('There is only rock here. Choose a place in a room.');
  return space;
}

export const over = (context: ToolContext, point: Point, height = 0): Point3 => [
  ...point,
  snap(spaceUnder(context, point).floor + height, 0.001),
];

export function inAir(context: ToolContext, point: Point, height: number): Point3 {
  const at = over(context, point, height);
  if (misplacementOf(context.world, at)) throw new Error('The ceiling is too low here.');
  return at;
}

export const spot = (hint: string, make: (context: ToolContext, point: Point) => Version): Tool => ({
  hints: [hint],
  takes: 'spot',
  make: (context, [point]) => make(context, point),
});
