// The place, the sun and the weather that a run starts in: as much of its state as a first frame shows.

import type { World } from '../levels/format.ts';
import { createEvents } from './events.ts';
import { createPlayer } from './player.ts';
import { hourOf } from './scene-values.ts';
import type { Scene } from './scene.ts';
import type { State } from './state.ts';
import { ROME, sunOn } from './sun.ts';
import { createWeather } from './weather.ts';

export const DEFAULT_DATE = '2027-04-21';
export const DEFAULT_TIME = '10:00';
const DEFAULT_SEED = 1;

/**
 * It has no birds and no caption, so play from `createState`. Throws if the scene's pose is off the level or
 * inside a wall.
 */
export function startOf(world: World, scene: Scene): State {
  const { level } = world;
  const seed = scene.seed ?? DEFAULT_SEED;
  const camera = scene.camera ?? level.camera ?? 'shear';
  const player = createPlayer(world, scene.pose ?? level.start, camera);
  const morning = hourOf(level.time ?? DEFAULT_TIME);
  const date = scene.date ?? level.date ?? DEFAULT_DATE;
  const hour = scene.time === undefined ? morning : hourOf(scene.time);
  return {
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
    altered: [scene.pose, scene.time, scene.date, scene.rain].some((value) => value !== undefined),
    morning,
    site: ROME,
    date,
    hour,
    sun: sunOn(date, hour),
    weather: createWeather(seed, level.showers ?? false, scene.rain),
    birds: [],
    caption: -1,
    events: createEvents(),
  };
}
