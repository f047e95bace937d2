// The tools for playing with the sun: heliostats, receivers, doors, gnomons and hints. A new door or receiver is wired
// to the last of the other kind that has no wire yet.

import type { Point } from '../../../engine/level/format.ts';
import type { Level } from '../../../game/levels/format.ts';
import { DEFAULTS, type Door, type Heliostat, type Receiver } from '../../../game/levels/mechanisms.ts';
import { GNOMON } from '../../../game/rules/mechanisms/reach.ts';
import { outlinePoints } from '../../../engine/level/outline.ts';
import { between, distance, nearestShare } from '../../../engine/math/polygon.ts';
import { atan2Degrees, wrapDegrees } from '../../../engine/math/trig.ts';
import { sweepOf } from '../../../engine/world/movers.ts';
import { appended } from './arrange.ts';
import type { Version } from './history.ts';
import { openingTool, type Opening } from './opening.ts';
import { fitPane, type PaneFit } from './pane-fit.ts';
import { snap } from './paths.ts';
import { startingHour, startingSun } from './resting-state.ts';
import { spaceOver } from './spaces.ts';
import { inAir, over, spot, type Tool, type ToolContext } from './tool.ts';
import { freeReceiverName, wired } from './wiring.ts';

/** Metres from a wall within which a receiver hangs on it, and its height there. */
const ON_WALL = { reach: 0.5, height: 1 };
/** Metres. A lower door is a shutter, which nobody passes, and so needs no latch. */
const WALKABLE = 1.75;

/** It faces the sun, so that it throws a beam at once if any sunlight reaches it. */
function heliostat(context: ToolContext, point: Point): Version {
  const { level, world, storey } = context;
  const { azimuth } = startingSun(level);
  const made: Heliostat = {
    at: over(context, point),
    facing: wrapDegrees(snap(azimuth, DEFAULTS.heliostatStep)),
  };
  const { radius, top } = sweepOf(made);
  const room = spaceOver(world, point, outlinePoints({ circle: [...point, radius] }), storey)!;
  if (!room.whole)
    throw new Error(`It needs ${radius} m all round, to turn. Choose a place further from the wall.`);
  if (room.clear.ceiling < top) throw new Error('The ceiling is too low here.');
  return appended(level, 'heliostats', made);
}

function wallBeside({ world, storey, grid }: ToolContext, point: Point): PaneFit | undefined {
  const fit = fitPane(world, point, storey, 2 * DEFAULTS.receiverRadius, grid);
  if (!fit) return undefined;
  const { left, right } = fit.pane;
  return distance(point, between(left, right, nearestShare(left, right, ...point))) <= ON_WALL.reach
    ? fit
    : undefined;
}

function receiver(context: ToolContext, point: Point): Version {
  const { level } = context;
  const name = freeReceiverName(level, `Receiver ${(level.receivers?.length ?? 0) + 1}`);
  const wall = wallBeside(context, point);
  const made: Receiver = { name, ...(wall ? hungOn(wall) : { at: over(context, point) }) };
  const door = level.doors?.findLastIndex(({ receivers }) => !receivers?.length) ?? -1;
  return appended(door < 0 ? level : wired(level, door, name, true), 'receivers', made);
}

function hungOn({ pane: { left, right, bottom }, headroom }: PaneFit): Pick<Receiver, 'at' | 'facing'> {
  const [x, y] = between(left, right, 0.5).map((value) => snap(value, 0.001));
  return {
    at: [x, y, snap(bottom + Math.min(ON_WALL.height, headroom / 2), 0.001)],
    facing: wrapDegrees(snap(atan2Degrees(right[1] - left[1], left[0] - right[0]), 0.001)),
  };
}

function door(level: Level, opening: Opening): Version {
  const spare = level.receivers?.findLast(
    ({ name }) => !level.doors?.some((each) => each.receivers?.includes(name)),
  );
  const made: Door = {
    ...opening,
    ...(spare && { receivers: [spare.name] }),
    ...(opening.height >= WALKABLE && { latch: true }),
  };
  return appended(level, 'doors', made);
}

function gnomon(context: ToolContext, point: Point): Version {
  const hour = startingHour(context.level);
  inAir(context, point, GNOMON.height);
  const hours = [Math.min(6, Math.floor(hour)), Math.max(18, Math.ceil(hour))];
  return appended(context.level, 'gnomons', { at: over(context, point), hours });
}

export const MECHANISM_TOOLS = {
  heliostat: spot('Click to stand a mirror on a post, for the player to turn.', heliostat),
  receiver: {
    ...spot('Click a floor, or beside a wall, for a disc that is on while the sun falls on it.', receiver),
    aim: (context, point) => wallBeside(context, point)?.pane,
  },
  door: openingTool('Click in a doorway for a door, or in a window for a shutter. Receivers open it.', door),
  gnomon: spot('Click to stand a sundial, at which the player winds the hour.', gnomon),
  hint: spot('Click where a player who is stuck may ask for a hint.', (context, point) =>
    appended(context.level, 'hints', {
      at: over(context, point),
      radius: 4,
      texts: ['Follow the sunlight.'],
    }),
  ),
} satisfies Record<string, Tool>;
