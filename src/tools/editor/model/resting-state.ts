// The game's state as a level begins, for showing the level while it is edited.

import type { Pose } from '../../../engine/level/format.ts';
import type { Sun } from '../../../engine/sky/sun.ts';
import type { Level, World } from '../../../game/levels/format.ts';
import { hourOf } from '../../../game/rules/scene-values.ts';
import { sunOn } from '../../../game/rules/sun.ts';
import { DEFAULT_DATE } from '../../../game/rules/scene-values.ts';
import { DEFAULT_TIME } from '../../../game/rules/simulation.ts';
import { createState, type State } from '../../../game/rules/state.ts';

export function restingState(world: World, camera?: State['camera']): State {
  // The level's start may be in a wall just now, but the ground always has a free corner.
  const corner: Pose = [world.min[0] + 0.5, world.min[1] + 0.5, 0, 0, world.max[2]];
  return createState(world, { pose: corner, camera });
}

export const startingHour = (level: Level): number => hourOf(level.time ?? DEFAULT_TIME);

export const startingSun = (level: Level): Sun =>
  sunOn(level, level.date ?? DEFAULT_DATE, startingHour(level));
