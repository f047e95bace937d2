// A door rises while all of its receivers are on, and otherwise falls, but never onto the player.

import { clamp, vector, type Vec3 } from '../../../engine/math/vector.ts';
import type { Level } from '../../levels/format.ts';
import type { Door } from '../../levels/mechanisms.ts';
import { emitEvent } from '../events.ts';
import { PLAYER } from '../player.ts';
import type { State } from '../state.ts';
import { STEP_SECONDS } from '../tick.ts';
import type { Mechanisms } from './state.ts';

/** From shut to open. */
export const DOOR_SECONDS = 1.5;
/** Metres from a door's middle plane within which a body is under it. One that leans on it is 4 cm further off. */
const UNDER = PLAYER.radius + 0.03;

/** The indices of a door's receivers: -1 for a name that none has. */
export const receiversOf = ({ receivers = [] }: Level, door: Door): number[] =>
  (door.receivers ?? []).map((wanted) => receivers.findIndex(({ name }) => name === wanted));

export function isPowered(level: Level, door: Door, lit: readonly boolean[]): boolean {
  const indices = receiversOf(level, door);
  return indices.length > 0 && indices.every((index) => lit[index]);
}

/** A latch catches before anyone can pass, so such a door never shuts behind them. */
export const isLatched = ({ latch, height }: Door, opening: number): boolean =>
  !!latch && opening * height >= Math.min(height, PLAYER.height);

export const middleOf = ({ pane: { left, right, bottom }, height }: Door): Vec3 =>
  vector((left[0] + right[0]) / 2, (left[1] + right[1]) / 2, bottom + height / 2);

function isUnder({ pane: { left, right, bottom }, height }: Door, feet: Vec3): boolean {
  if (feet[2] >= bottom + height || feet[2] + PLAYER.height <= bottom) return false;
  const [alongX, alongY] = [right[0] - left[0], right[1] - left[1]];
  const [x, y] = [feet[0] - left[0], feet[1] - left[1]];
  const share = clamp((x * alongX + y * alongY) / (alongX * alongX + alongY * alongY), 0, 1);
  const [offX, offY] = [x - share * alongX, y - share * alongY];
  return offX * offX + offY * offY < UNDER * UNDER;
}

export function stepDoors(level: Level, state: State, { movers, lit, travels }: Mechanisms): void {
  level.doors?.forEach((door, index) => {
    const before = movers.openings[index];
    const rises =
      isPowered(level, door, lit) ||
      isLatched(door, before) ||
      (before > 0 && isUnder(door, state.player.position));
    const after = clamp(before + (rises ? STEP_SECONDS : -STEP_SECONDS) / DOOR_SECONDS, 0, 1);
    const travel = Math.sign(after - before);
    if (travel !== travels[index])
      emitEvent(state.events, travel === 0 ? 'door-stop' : 'door-start', middleOf(door), index);
    movers.openings[index] = after;
    travels[index] = travel;
  });
}
