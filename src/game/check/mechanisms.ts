// Heliostats, receivers, doors, gnomons and hints that could not work: they name what is not there, or stand where
// there is no room. reach.ts finds those that the player cannot get to, and sunless.ts those that the sun cannot.

import { nearest } from '../../engine/level/explain.ts';
import type { Point3 } from '../../engine/level/format.ts';
import { describePath, type Path, type Problem } from '../../engine/level/problem.ts';
import { between, distance } from '../../engine/math/polygon.ts';
import { cosDegrees, sinDegrees } from '../../engine/math/trig.ts';
import { vector } from '../../engine/math/vector.ts';
import { gapAt } from '../../engine/world/locate.ts';
import { HELIOSTAT, sweepOf } from '../../engine/world/movers.ts';
import { solidOf } from '../../engine/world/solid.ts';
import { lineOfSight } from '../../engine/world/trace.ts';
import { withoutMovers } from '../../engine/world/without-movers.ts';
import type { Level, World } from '../levels/format.ts';
import { DEFAULTS, type Door, type Heliostat } from '../levels/mechanisms.ts';
import { middleOf } from '../rules/mechanisms/doors.ts';
import { GNOMON, isFixed } from '../rules/mechanisms/reach.ts';
import { discOf } from '../rules/mechanisms/receivers.ts';
import { limitsOf } from '../rules/mechanisms/use.ts';
import type { State } from '../rules/state.ts';
import { misplacementOf, problemAt } from './placements.ts';
import { sunlessReceivers } from './sunless.ts';

/** Metres of air under a foot that show. */
const HOVER = 0.1;
/** Degrees between the facings at which a heliostat's room is tried. */
const SWEEP_STEP = 5;
/** Metres from a door's middle plane at which its air is looked for. */
const CLEAR = 0.05;
const SHARES = [0.1, 0.3, 0.5, 0.7, 0.9];

function* nameProblems({ receivers = [], doors = [], hints = [] }: Level): Generator<Problem> {
  const names = receivers.map(({ name }) => name);
  function* unknown(name: string, path: Path, at: readonly number[]): Generator<Problem> {
    if (names.includes(name)) return;
    const meant = nearest(name, names);
    const advice = meant === undefined ? '' : ` Did you mean ${JSON.stringify(meant)}?`;
    yield problemAt(`No receiver is called ${JSON.stringify(name)}.${advice}`, path, at);
  }

  for (const [i, { name, at }] of receivers.entries()) {
    const first = names.indexOf(name);
    if (first === i) continue;
    const message = `${describePath(['receivers', first])} is also called ${JSON.stringify(name)}. Give each its own name.`;
    yield problemAt(message, ['receivers', i, 'name'], at);
  }
  for (const [i, door] of doors.entries()) {
    const at = [...middleOf(door)];
    if (!door.receivers?.length)
      yield problemAt('This door names no receiver, so it can never open.', ['doors', i], at);
    for (const [j, name] of (door.receivers ?? []).entries())
      yield* unknown(name, ['doors', i, 'receivers', j], at);
  }
  for (const [i, { until, at }] of hints.entries())
    if (until !== undefined) yield* unknown(until, ['hints', i, 'until'], at);
}

/** What is wrong with the place of something that stands, and needs air at these heights above its foot. */
function standingFault(world: World, [x, y, z]: Point3, heights: number[]): string | undefined {
  const place = heights.map((height) => misplacementOf(world, [x, y, z + height])).find(Boolean);
  if (place) return `is ${place}`;
  if (gapAt(world, vector(x, y, z - HOVER))) return 'floats above the floor. Its "at" is its foot';
}

function heliostatFault(world: World, heliostat: Heliostat, index: number): string | undefined {
  const { at, facing, step = DEFAULTS.heliostatStep } = heliostat;
  const { width = HELIOSTAT.width, height = HELIOSTAT.height, sill = HELIOSTAT.sill } = heliostat;
  const heights = SHARES.map((share) => sill + share * height);
  const standing = standingFault(world, at, heights);
  if (standing) return standing;

  const [low, high] = limitsOf(heliostat);
  if (facing > high + 1e-9) return `faces ${facing}°, which is outside its range. A range runs clockwise`;
  if (!isFixed(heliostat) && facing + step > high + 1e-9 && facing - step < low - 1e-9)
    return `cannot turn, since its step of ${step}° leads out of its range both ways`;
  for (
    let turned = Math.max(low, facing - 180);
    turned <= Math.min(high, facing + 180);
    turned += SWEEP_STEP
  ) {
    const [x, y] = [(width / 2) * cosDegrees(turned), (-width / 2) * sinDegrees(turned)];
    const isClear = (up: number): boolean =>
      [1, -1].every((side) =>
        lineOfSight(
          world,
          vector(at[0], at[1], at[2] + up),
          vector(at[0] + side * x, at[1] + side * y, at[2] + up),
        ),
      );
    if (!heights.every(isClear)) return 'has no room to turn. Move it from the wall, or give it a "range"';
  }

  const { radius, top } = sweepOf(heliostat);
  const other = world.level.heliostats!.slice(0, index).findIndex((earlier) => {
    const sweep = sweepOf(earlier);
    const isBeside = at[2] < sweep.top && earlier.at[2] < top && !(isFixed(earlier) && isFixed(heliostat));
    return isBeside && distance([at[0], at[1]], [earlier.at[0], earlier.at[1]]) < radius + sweep.radius;
  });
  if (other >= 0)
    return `is so near ${describePath(['heliostats', other])} that they would turn through each other`;
}

/** Whether anything could pass where the door is. */
function standsInAir(world: World, { pane: { left, right, bottom }, height }: Door): boolean {
  const out = CLEAR / distance(left, right);
  const [east, north] = [(right[1] - left[1]) * out, (left[0] - right[0]) * out];
  return SHARES.some((across) => {
    const [x, y] = between(left, right, across);
    const isAir = (side: number, up: number): boolean =>
      !!gapAt(world, vector(x + side * east, y + side * north, bottom + up * height));
    return SHARES.some((up) => isAir(1, up) || isAir(-1, up));
  });
}

export function* mechanismProblems(world: World, state: State): Generator<Problem> {
  const { heliostats = [], doors = [], receivers = [], gnomons = [] } = world.level;
  const solid = withoutMovers(solidOf(world));
  yield* nameProblems(world.level);
  for (const [i, heliostat] of heliostats.entries()) {
    const fault = heliostatFault(solid, heliostat, i);
    if (fault) yield problemAt(`This heliostat ${fault}.`, ['heliostats', i], heliostat.at);
  }
  for (const [i, { at }] of gnomons.entries()) {
    const fault = standingFault(solid, at, [HOVER, GNOMON.height]);
    if (fault) yield problemAt(`This gnomon ${fault}.`, ['gnomons', i], at);
  }
  for (const [i, door] of doors.entries()) {
    if (standsInAir(world, door)) continue;
    yield problemAt('This door is inside a wall. Cut a doorway for it.', ['doors', i], [...middleOf(door)]);
  }
  const sunless = sunlessReceivers(world, state);
  for (const [i, receiver] of receivers.entries()) {
    const place = misplacementOf(world, [...discOf(receiver).centre] as Point3);
    const message = place
      ? `This receiver's face is ${place}. See that its "facing" is the way that it looks.`
      : `No sunlight can ever reach this receiver's face: ${heliostats.length > 0 ? 'it sees no mirror, portal or well above it, and ' : ''}the sun misses it at every hour of the level.`;
    if (place || sunless.includes(i)) yield problemAt(message, ['receivers', i], receiver.at);
  }
}
