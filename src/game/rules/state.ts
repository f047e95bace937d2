// Everything that changes during a run, as plain data. The same level, scene and inputs give the same state,
// bit for bit, in every JavaScript engine.

import type { World } from '../levels/format.ts';
import type { Bird } from './birds/bird.ts';
import { createBirds } from './birds/flock.ts';
import { createEvents, type Events } from './events.ts';
import { captionAt } from './captions.ts';
import { loaded } from './mechanism-rules.ts';
import type { Mechanisms } from './mechanisms/state.ts';
import { createPlayer, type Player } from './player.ts';
import { inSolarTime } from './scene-clock.ts';
import { DEFAULT_DATE, hourOf } from './scene-values.ts';
import type { Camera, Scene } from './scene.ts';
import { siteOf, sunOn } from './sun.ts';
import type { Clock } from '../../engine/sky/sun.ts';
import { createWeather, type Weather } from './weather.ts';

export const DEFAULT_TIME = '10:00';
const DEFAULT_SEED = 1;

export interface State extends Clock {
  readonly seed: number;
  steps: number;
  seconds: number;
  readonly player: Player;
  camera: Camera;
  /** One for each of the level's sigils. */
  readonly taken: boolean[];
  /** The second at which each was taken. */
  readonly takenAt: number[];
  /** How many are taken. */
  sigils: number;
  score: number;
  /** Once the game is won, the state stands still. */
  won: boolean;
  /** While the player stays in a beam that lay on them at the last sigil: the metres from its centre that win. */
  innerRadius: number | null;
  /** Whether a scene has given the run a pose, time, date, rain or movers of its own, so that it saves no score. */
  readonly altered: boolean;
  /** The solar hour at which the level's day begins. */
  readonly morning: number;
  readonly weather: Weather;
  birds: readonly Bird[];
  /** An index into the level's captions, or -1. */
  caption: number;
  readonly events: Events;
  /** Null in a level with no heliostat, receiver, door or gnomon. */
  mechanisms: Mechanisms | null;
}

/** Throws if the scene's pose is off the level or inside a wall. */
export function createState(world: World, given: Scene = {}): State {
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
    birds: createBirds(world, seed),
    caption: captionAt(level, player.position),
    events: createEvents(),
    mechanisms: null,
  };
  state.mechanisms = loaded.mechanisms?.createMechanisms(world, state, scene) ?? null;
  return state;
}
