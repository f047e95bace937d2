// One fixed step of the game, under the whole of its rules.

import type { World } from '../levels/format.ts';
import { ALL_SYSTEMS } from './all-systems.ts';
import type { Input } from './input.ts';
import { stepWith } from './simulation.ts';
import type { State } from './state.ts';

/** Advances the state in place. The input is rounded, also in place, to what a replay would store. */
export const step = (world: World, state: State, input: Input, rules?: number): void =>
  stepWith(ALL_SYSTEMS, world, state, input, rules);
