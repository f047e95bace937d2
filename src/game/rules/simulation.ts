// How a state starts, and its fixed step, with the systems that they are handed.

import { placeSun } from '../../engine/sky/sun.ts';
import { withMovers } from '../../engine/world/movers.ts';
import type { World } from '../levels/format.ts';
import { captionAt } from './captions.ts';
import { createEvents } from './events.ts';
import { checkWin, goalOf, takeSigils } from './goal.ts';
import { quantise, type Input } from './input.ts';
import { look, walk } from './moves.ts';
import { createPlayer } from './player.ts';
import { RULES_VERSION } from './recorder.ts';
import { inSolarTime } from './scene-clock.ts';
import { DEFAULT_DATE, hourOf } from './scene-values.ts';
import type { Scene } from './scene.ts';
import { stepWeather } from './showers.ts';
import type { State } from './state.ts';
import { siteOf, sunOn } from './sun.ts';
import { birdsFor, mechanismsFor, type Systems } from './systems.ts';
import { STEP_MS, STEP_SECONDS } from './tick.ts';
import { createWeather } from './weather.ts';

export const DEFAULT_TIME = '10:00';
const DEFAULT_SEED = 1;

/** The game's day is four solar hours, and lasts ten minutes. */
export const DAY_HOURS = 4;
const HOURS_PER_STEP = STEP_SECONDS / 150;
const ROUNDING = 1e-9;

/** Throws if the scene's pose is off the level or inside a wall. */
export function startWith(systems: Systems, world: World, given: Scene): State {
  const { level } = world;
  const scene = inSolarTime(level, given);
  const seed = scene.seed ?? DEFAULT_SEED;
  const camera = scene.camera ?? level.camera ?? 'shear';
  const player = createPlayer(world, scene.pose ?? level.start, camera);
  const { latitude, longitude } = siteOf(level);
  const morning = hourOf(level.time ?? DEFAULT_TIME);
  const date = scene.date ?? level.date ?? DEFAULT_DATE;
  const hour = scene.time === undefined ? morning : hourOf(scene.time);
  const { pose, time, rain, facings, openings } = scene;
  const state: State = {
    seed,
    steps: 0,
    seconds: 0,
    player,
    camera,
    taken: (level.sigils ?? []).map(() => false),
    takenAt: (level.sigils ?? []).map(() => -Infinity),
    sigils: 0,
    score: 0,
    won: false,
    innerRadius: null,
    altered: (pose ?? time ?? scene.date ?? rain ?? facings ?? openings) !== undefined,
    morning,
    site: { latitude, longitude },
    date,
    hour,
    sun: sunOn(level, date, hour),
    weather: createWeather(seed, level.showers ?? false, rain),
    ...birdsFor(systems, world, seed),
    caption: captionAt(level, player.position),
    events: createEvents(),
    mechanisms: null,
  };
  state.mechanisms = mechanismsFor(systems, world, state, scene);
  return state;
}

/** The day's last hour leads to its first. A clock that was set outside the day runs on until it is in it. */
function advanceClock(state: State): void {
  const left = DAY_HOURS - (state.hour - state.morning + (state.hour < state.morning ? 24 : 0));
  const ending = left > -ROUNDING && left < HOURS_PER_STEP + ROUNDING;
  state.hour = ending ? state.morning : state.hour + HOURS_PER_STEP;
  if (state.hour >= 24) state.hour -= 24;
  placeSun(state);
}

/** Advances the state in place. The input is rounded, also in place, to what a replay would store. */
export function stepWith(
  systems: Systems,
  world: World,
  state: State,
  input: Input,
  rules = RULES_VERSION,
): void {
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
  if (state.mechanisms) systems.mechanisms!.stepMechanisms(moved, state, input);
  stepWeather(state.weather, input.toggleRain);
  if (systems.birds) systems.birds.stepBirds(world, state);
  else state.trail?.push(state.player.position.slice());

  takeSigils(moved, state);
  checkWin(moved, state, input, rules);
  state.caption = captionAt(world.level, state.player.position);
}
