// Heliostats, receivers, doors and gnomons: how they start, and their part of each step.

import { vec3 } from 'gl-matrix';
import { wrapDegrees } from '../../../engine/math/trig.ts';
import { vector } from '../../../engine/math/vector.ts';
import { moversAtRest, sameMovers, withMovers, type Movers } from '../../../engine/world/movers.ts';
import { moveWithWayOut } from '../../../engine/world/way-out.ts';
import type { Snapshot } from '../../handle.ts';
import type { Level, World } from '../../levels/format.ts';
import { emitEvent } from '../events.ts';
import type { Input } from '../input.ts';
import type { Player } from '../player.ts';
import type { Scene } from '../scene.ts';
import type { State } from '../state.ts';
import { hasMechanisms } from '../systems.ts';
import { isPowered, stepDoors } from './doors.ts';
import { findReach, pushFromGnomons } from './reach.ts';
import { discOf, litReceivers } from './receivers.ts';
import type { Mechanisms } from './state.ts';
import { limitsOf, stepDrives, stepUse } from './use.ts';

/** Steps for which a held Use waits when a receiver comes on, so that the player can let go in time. */
const DWELL = 44;

const copyOf = ({ facings, openings }: Movers): Movers => ({
  facings: [...facings],
  openings: [...openings],
});

/** The movers, with those that the scene names in their places. Throws if it names more than there are. */
function posed(level: Level, movers: Movers, { facings = [], openings = [] }: Scene): Movers {
  const { heliostats = [], doors = [] } = level;
  for (const [name, given, key, { length }] of [
    ['facings', facings, 'heliostat', heliostats],
    ['openings', openings, 'door', doors],
  ] as const) {
    if (given.length <= length) continue;
    const count = `${length} ${key}${length === 1 ? '' : 's'}`;
    throw new Error(`${name} cannot be ${given.join().slice(0, 60)}: the level has ${count}.`);
  }
  return {
    facings: heliostats.map((heliostat, i) => {
      if (i >= facings.length) return movers.facings[i];
      const [low] = limitsOf(heliostat);
      return heliostat.range ? low + wrapDegrees(facings[i] - low) : facings[i];
    }),
    openings: movers.openings.map((opening, i) => openings[i] ?? opening),
  };
}

/**
 * The mechanisms for a state, or null if the level has none. They are as the state has them, or else at rest, but for
 * what the scene names. At a start, any other door is open if its receivers are on.
 */
export function createMechanisms(world: World, state: State, scene: Scene): Mechanisms | null {
  const { level } = world;
  const { doors = [] } = level;
  const movers = posed(level, state.mechanisms?.movers ?? moversAtRest(level), scene);
  if (!hasMechanisms(level)) return null;
  let lit: boolean[];
  // The light that one door lets in may open another.
  for (let opened = -1; ; movers.openings[opened] = 1) {
    lit = litReceivers(withMovers(world, movers), state.sun.direction);
    const isFree = (i: number): boolean => !state.mechanisms && i >= (scene.openings?.length ?? 0);
    opened = doors.findIndex((door, i) => isFree(i) && !movers.openings[i] && isPowered(level, door, lit));
    if (opened < 0) break;
  }
  const sighted = findReach(withMovers(world, movers), state.player, null);
  return {
    movers,
    lastMovers: copyOf(movers),
    wantedFacings: [...movers.facings],
    wantedHour: null,
    lit,
    switchedAt: lit.map(() => -Infinity),
    sensed: { date: state.date, hour: state.hour },
    travels: doors.map(() => 0),
    sighted,
    reach: sighted && { ...sighted },
    repeatIn: null,
  };
}

const [push, travel] = [vector(), vector()];

function keepOutOfGnomons(world: World, player: Player): void {
  if (!pushFromGnomons(world.level, player.position, push)) return;
  travel.set(player.travel);
  moveWithWayOut(world, player, push);
  vec3.add(player.travel, player.travel, travel);
}

/** Traces again only if the sun or a mover has moved. */
function sense(world: World, state: State, mechanisms: Mechanisms): void {
  const { movers, lastMovers, sensed, lit, switchedAt } = mechanisms;
  const { date, hour } = state;
  if (sensed.hour === hour && sensed.date === date && sameMovers(movers, lastMovers)) return;
  mechanisms.sensed = { date, hour };
  litReceivers(withMovers(world, movers), state.sun.direction).forEach((isOn, i) => {
    if (isOn === lit[i]) return;
    lit[i] = isOn;
    switchedAt[i] = state.seconds;
    if (isOn && mechanisms.repeatIn !== null) mechanisms.repeatIn = DWELL;
    emitEvent(
      state.events,
      isOn ? 'receiver-on' : 'receiver-off',
      discOf(world.level.receivers![i]).centre,
      i,
    );
  });
}

/** Call it once the player has moved, with the world that they moved in. */
export function stepMechanisms(world: World, state: State, input: Input): void {
  const mechanisms = state.mechanisms!;
  const { movers, lastMovers } = mechanisms;
  Object.assign(lastMovers.facings, movers.facings);
  Object.assign(lastMovers.openings, movers.openings);
  keepOutOfGnomons(world, state.player);
  stepUse(world, state, mechanisms, input);
  stepDrives(world.level, state, mechanisms);
  stepDoors(world.level, state, mechanisms);
  sense(world, state, mechanisms);
}

/** Their part of the handle's `state()`. */
export function snapshotOf(
  { receivers = [], gnomons }: Level,
  { mechanisms, hour }: State,
): Partial<Snapshot> | null {
  return (
    mechanisms && {
      facings: mechanisms.movers.facings.map(wrapDegrees),
      openings: [...mechanisms.movers.openings],
      lit: receivers.filter((_, i) => mechanisms.lit[i]).map(({ name }) => name),
      reach: mechanisms.reach && { ...mechanisms.reach },
      hour: gnomons?.length ? hour : null,
    }
  );
}
