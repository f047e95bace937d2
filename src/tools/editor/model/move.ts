// Moves, turns and flips whatever is selected. The move is given in the world, and each kind of value takes
// it in its own coordinates, so a part deep in turned and mirrored groups still goes where it is pushed.

import { openShareOf } from '../../../game/check/links.ts';
import type { Link, Pane, Part, Placed, Point, Point3, Pose } from '../../../engine/level/format.ts';
import type { Flock, Level } from '../../../game/levels/format.ts';
import type { Heliostat } from '../../../game/levels/mechanisms.ts';
import { boxOf } from '../../../engine/math/polygon.ts';
import { flips, moveHeading, placement, type Transform } from '../../../engine/math/transform.ts';
import { shifted, shiftedOutline, shiftedVolume } from './heights.ts';
import { boundsOf, centreOf, chosenItems } from './items.ts';
import { tidy, valueAt, withValue } from './paths.ts';
import { worldAround } from './spaces.ts';
import { carried, entryOf, frameOf, inverse, outermost, product, type Target } from './targets.ts';
import { movedUnderlay } from './underlays.ts';

/** The share of its air that a pane must keep when it is flipped. */
const KEPT_EXPOSURE = 0.75;

const onlyShifts = ({ plan }: Transform): boolean => tidy(plan[0]) === 1 && tidy(plan[3]) === 1;

/** A part's own placement, before any repeat. */
export const placementOf = ({ at = [0, 0], turn, mirror }: Placed): Transform =>
  placement(at[0], at[1], at[2] ?? 0, turn, mirror);

/** The part with this placement in place of its own. Keys that would change nothing are left out. */
export function placedAt<P extends Part>(part: P, place: Transform): P {
  const [x, y, z] = carried(place, [0, 0]);
  const keys = {
    at: z ? [x, y, z] : x || y ? [x, y] : undefined,
    turn: tidy(moveHeading(place, 0)) % 360 || undefined,
    mirror: flips(place) || undefined,
  };
  return Object.entries(keys).reduce((result, [key, value]) => withValue(result, [key], value), part);
}

function movedPart(level: Level, target: Target, move: Transform): Part {
  const part = valueAt<Part>(level, target.path);
  const frame = frameOf(level, target);
  const local = product(inverse(frame), move, frame);
  // A plain volume keeps its place in its outline and heights, where the numbers mean most to an author.
  if ('fill' in part && !part.at && onlyShifts(local)) return shiftedVolume(part, carried(local, [0, 0]));
  return placedAt(part, product(placementOf(part), local));
}

function movedPane({ left, right, bottom }: Pane, move: Transform): Pane {
  const ends = [left, right].map((end) => carried(move, end).slice(0, 2) as Point);
  if (flips(move)) ends.reverse();
  return { left: ends[0], right: ends[1], bottom: tidy(bottom + move.lift) };
}

/** A well cannot turn, so its ends only follow their centres. */
function movedWell(level: Level, target: Target, move: Transform): Link {
  const link = valueAt<Extract<Link, { well: unknown }>>(level, entryOf(target));
  const centre = centreOf(boundsOf(chosenItems(level, [target])));
  const offset = carried(move, centre).map((value, i) => value - centre[i]) as Point3;
  if (target.path[2] === 'offset') return { ...link, offset: shifted(link.offset, offset) };
  const back = offset.map((value) => -value);
  return {
    well: shiftedOutline(link.well, offset),
    z: tidy(link.z + offset[2]),
    offset: shifted(link.offset, back),
  };
}

function movedStart(level: Level, target: Target, move: Transform): Pose {
  const [x, y, z] = carried(move, centreOf(chosenItems(level, [target])[0]));
  const [, , heading, pitch, height] = level.start;
  const pose: Pose = [x, y, turnedBearing(move, heading), pitch];
  return height === undefined && !move.lift ? pose : [x, y, pose[2], pitch, z];
}

const turnedBearing = (move: Transform, bearing: number): number =>
  onlyShifts(move) ? bearing : tidy(moveHeading(move, bearing)) % 360;

/** Something that stands `at` a point, with whatever else it has that lies in the world. */
interface Standing {
  at: Point3;
  facing?: number | 'up';
  range?: Heliostat['range'];
  aim?: Point3;
  velocity?: Point3;
  z?: number;
}

function movedStanding(thing: Standing, move: Transform): Standing {
  const { at, facing, range, aim, velocity, z } = thing;
  const next = { ...thing, at: carried(move, at) };
  if (typeof facing === 'number') next.facing = turnedBearing(move, facing);
  if (range && Math.abs(range[1] - range[0]) < 360) {
    const [from, to] = range.map((bearing) => turnedBearing(move, bearing));
    next.range = flips(move) ? [to, from] : [from, to];
  }
  if (aim) next.aim = carried(move, aim);
  if (velocity)
    next.velocity = shifted(
      carried(move, velocity),
      carried(move, [0, 0]).map((value) => -value),
    );
  if (z !== undefined) next.z = tidy(z + move.lift);
  return next;
}

function movedOne(level: Level, target: Target, move: Transform): Level {
  const { path } = target;
  const put = (value: unknown): Level => withValue(level, path, value);
  switch (path[0]) {
    case 'parts':
      return put(movedPart(level, target, move));
    case 'start':
      return put(movedStart(level, target, move));
    case 'links':
      return path[2] === 'well' || path[2] === 'offset'
        ? withValue(level, entryOf(target), movedWell(level, target, move))
        : put(movedPane(valueAt(level, path), move));
    case 'underlays':
      return put(movedUnderlay(valueAt(level, path), move));
    case 'flocks': {
      const flock = valueAt<Flock>(level, path);
      const [x, y, z] = carried(move, [flock.circle[0], flock.circle[1], flock.z]);
      return put({ ...flock, circle: [x, y, flock.circle[2]], z });
    }
    case 'materials':
      return level;
    case 'doors':
    case 'shafts':
      return withValue(level, [...path, 'pane'], movedPane(valueAt(level, [...path, 'pane']), move));
    case 'fountains':
      return put(carried(move, valueAt(level, path)));
    case 'goal':
      return withValue(level, ['goal', 'place'], carried(move, valueAt(level, ['goal', 'place'])));
    default:
      return put(movedStanding(valueAt(level, path), move));
  }
}

export const moved = (level: Level, targets: readonly Target[], move: Transform): Level =>
  outermost(targets).reduce((result, target) => movedOne(result, target, move), level);

/** The share of a pane that faces air. */
function exposure(level: Level, target: Target): number {
  const { height } = valueAt<{ height: number }>(level, entryOf(target));
  const pane = valueAt<Pane>(level, target.path);
  return openShareOf(worldAround(level, boxOf([pane.left, pane.right])), pane, height);
}

/** Turns clockwise, or flips east for west, about the middle of the targets. */
export function turned(level: Level, targets: readonly Target[], degrees: number, flip = false): Level {
  const items = chosenItems(level, targets);
  if (items.length === 0) return level;
  const [x, y] = centreOf(boundsOf(items));
  const next = moved(level, targets, product(placement(x, y, 0, degrees, flip), placement(-x, -y, 0)));
  const panes = flip ? items.filter(({ kind }) => kind === 'mirror' || kind === 'portal') : [];
  const buried = panes.find((pane) => exposure(next, pane) < KEPT_EXPOSURE * exposure(level, pane));
  if (buried)
    throw new Error(`That would turn the ${buried.kind} to the rock. Select its room too, to flip both.`);
  return next;
}
