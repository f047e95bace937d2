// One fixed step of the game.

import { withMovers } from '../../engine/world/movers.ts';
import type { World } from '../levels/format.ts';
import { stepBirds } from './birds/flock.ts';
import { captionAt } from './captions.ts';
import { checkWin, goalOf, takeSigils } from './goal.ts';
import { quantise, type Input } from './input.ts';
import { loaded } from './mechanism-rules.ts';
import { look, walk } from './moves.ts';
import { RULES_VERSION } from './recorder.ts';
import { stepWeather } from './showers.ts';
import type { State } from './state.ts';
import { placeSun } from '../../engine/sky/sun.ts';
import { STEP_MS, STEP_SECONDS } from './tick.ts';

/** The game's day is four solar hours, and lasts ten minutes. */
export const DAY_HOURS = 4;
const HOURS_PER_STEP = STEP_SECONDS / 150;
const ROUNDING = 1e-9;

/** The day's last hour leads to its first. A clock that was set outside the day runs on until it is in it. */
function advanceClock(state: State): void {
  const left = DAY_HOURS - (state.hour - state.morning + (state.hour < state.morning ? 24 : 0));
  const ending = left > -ROUNDING && left < HOURS_PER_STEP + ROUNDING;
  state.hour = ending ? state.morning : state.hour + HOURS_PER_STEP;
  if (state.hour >= 24) state.hour -= 24;
  placeSun(state);
}

/** Advances the state in place. The input is rounded, also in place, to what a replay would store. */
export function step(world: World, state: State, input: Input, rules = RULES_VERSION): void {
  state.events.count = 0;
  if (state.won) return;
  quantise(input);
  state.steps++;
  state.seconds = (state.steps * STEP_MS) / 1000;
  state.camera = input.camera ?? state.camera;

  look(state.player, input, state.camera);
  const moved = withMovers(world, state.mechanisms?.movers);
  walk(moved, state.player, input, state.events, rules);
  if (goalOf(world.level) !== 'none' && !world.level.gnomons?.length) advanceClock(state);
  if (state.mechanisms) loaded.mechanisms!.stepMechanisms(moved, state, !!input.use);
  stepWeather(state.weather, input.toggleRain);
  stepBirds(world, state);

  takeSigils(moved, state);
  checkWin(moved, state, input, rules);
  state.caption = captionAt(world.level, state.player.position);
}
