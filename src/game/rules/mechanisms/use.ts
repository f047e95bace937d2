// Use moves a heliostat or the hour on to its next stop, and goes on doing so while it is held. Stops make every
// setting one that can be found again, and the way is fixed when Use goes down, so the player is free to look about.

import { placeSun } from '../../../engine/sky/sun.ts';
import { wrapDegrees } from '../../../engine/math/trig.ts';
import { clamp, vector } from '../../../engine/math/vector.ts';
import type { Level, World } from '../../levels/format.ts';
import { DEFAULTS, type Heliostat } from '../../levels/mechanisms.ts';
import { emitEvent } from '../events.ts';
import type { Input } from '../input.ts';
import type { State } from '../state.ts';
import { STEP_SECONDS } from '../tick.ts';
import { findReach, HANDLE, isInReach, isSameThing, usableOf } from './reach.ts';
import type { Mechanisms, Reach, Way } from './state.ts';

/** Steps from the press to the first repeat, and at least between two repeats. */
const FIRST_REPEAT = 24;
const NEXT_REPEAT = 9;
/** Degrees and hours a second, at least. A long way between stops is covered in STOP_SECONDS. */
const TURN_RATE = 35;
const WIND_RATE = 0.7;
const STOP_SECONDS = 0.5;
/** Of the way between two stops. */
const ROUNDING = 1e-6;
/** The last minute of a day that does not belong to the next. */
const LAST_HOUR = 24 - 1 / 60;

/** The least and the greatest facing, as numbers on the same turn as its own `facing`. */
export function limitsOf({ facing, range }: Heliostat): [low: number, high: number] {
  if (!range) return [-Infinity, Infinity];
  const [from, to] = range;
  const low = facing - wrapDegrees(facing - from);
  return [low, low + (to - from >= 360 ? 360 : wrapDegrees(to - from))];
}

/** How many steps from the origin the next stop is. */
const nextStep = (steps: number, way: Way): number => way * (Math.floor(way * steps + ROUNDING) + 1);

/** The facing or the hour that Use would lead to, or null at the end of its range. */
export function nextStop(level: Level, state: State, { kind, index, way }: Reach): number | null {
  const { wantedFacings, wantedHour } = state.mechanisms!;
  if (kind === 'heliostat') {
    const heliostat = level.heliostats![index];
    const { facing, step = DEFAULTS.heliostatStep } = heliostat;
    const stop = facing + step * nextStep((wantedFacings[index] - facing) / step, way);
    const limit = limitsOf(heliostat)[way > 0 ? 1 : 0];
    return way * (stop - limit) > ROUNDING ? null : stop;
  }
  const { hours, step = DEFAULTS.gnomonStep } = level.gnomons![index];
  const hour = wantedHour ?? state.hour;
  const stop = (step * nextStep((hour * 60) / step, way)) / 60;
  const limit = way > 0 ? Math.min(hours[1], LAST_HOUR) : hours[0];
  return way * (limit - hour) < ROUNDING ? null : way * Math.min(way * stop, way * limit);
}

const isMoving = ({ movers, wantedFacings, wantedHour }: Mechanisms, { kind, index }: Reach): boolean =>
  kind === 'gnomon' ? wantedHour !== null : movers.facings[index] !== wantedFacings[index];

/** At the end of its range a thing turns back, and goes on that way until the player looks to its other side. */
function chooseReach(world: World, state: State, mechanisms: Mechanisms, { use, way: named }: Input): void {
  const { sighted: before, reach: last } = mechanisms;
  const sighted = (mechanisms.sighted = findReach(world, state.player, before));
  const reach = (mechanisms.reach = sighted && { ...sighted });
  if (!reach) return;
  if (isSameThing(before, reach) && before!.way === reach.way) reach.way = last!.way;
  if (use && named) reach.way = named;
  else if (nextStop(world.level, state, reach) === null) reach.way = reach.way > 0 ? -1 : 1;
}

export function stepUse(world: World, state: State, mechanisms: Mechanisms, input: Input): void {
  const { level } = world;
  const { player } = state;
  const [last, isHeld] = [mechanisms.reach, input.use];
  const isGripped =
    isHeld && mechanisms.repeatIn !== null && isInReach(world, usableOf(level, last!), player.position);
  if (!isGripped) {
    chooseReach(world, state, mechanisms, input);
    mechanisms.repeatIn = null;
  }
  const { reach } = mechanisms;
  if (!isHeld || !reach) return;
  if (isGripped && (--mechanisms.repeatIn! > 0 || isMoving(mechanisms, reach))) return;
  mechanisms.repeatIn = isGripped ? NEXT_REPEAT : FIRST_REPEAT;

  const stop = nextStop(level, state, reach);
  const at = vector(...usableOf(level, reach).at);
  at[2] += HANDLE;
  if (stop === null) return isGripped ? undefined : emitEvent(state.events, 'end-stop', at, reach.index);
  if (reach.kind === 'gnomon') mechanisms.wantedHour = stop;
  else mechanisms.wantedFacings[reach.index] = stop;
  emitEvent(state.events, reach.kind === 'gnomon' ? 'wind' : 'turn', at, reach.index);
}

function towards(value: number, wanted: number, leastRate: number, step: number): number {
  const most = Math.max(leastRate, step / STOP_SECONDS) * STEP_SECONDS;
  return clamp(wanted, value - most, value + most);
}

/** Moves each heliostat, and the sun, a step nearer to its stop. */
export function stepDrives(level: Level, state: State, mechanisms: Mechanisms): void {
  const { movers, wantedFacings, wantedHour } = mechanisms;
  level.heliostats?.forEach(({ step = DEFAULTS.heliostatStep }, i) => {
    movers.facings[i] = towards(movers.facings[i], wantedFacings[i], TURN_RATE, step);
  });
  if (wantedHour === null) return;
  const minutes = Math.max(...level.gnomons!.map(({ step = DEFAULTS.gnomonStep }) => step));
  state.hour = towards(state.hour, wantedHour, WIND_RATE, minutes / 60);
  if (state.hour === wantedHour) mechanisms.wantedHour = null;
  placeSun(state);
}
