// Everything that changes during a run, as plain data. The same level, scene and inputs give the same state,
// bit for bit, in every JavaScript engine.

import type { World } from '../levels/format.ts';
import type { Bird } from './birds/bird.ts';
import { createBirds } from './birds/flock.ts';
import type { Events } from './events.ts';
import { captionAt } from './goal.ts';
import type { Player } from './player.ts';
import type { Camera, Scene } from './scene.ts';
import { startOf } from './start.ts';
import type { Clock } from '../../engine/sky/sun.ts';
import type { Weather } from './weather.ts';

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
  /** Whether the run began from a pose, time, date or rain of its own, and so saves no score. */
  readonly altered: boolean;
  /** The solar hour at which the level's day begins. */
  readonly morning: number;
  readonly weather: Weather;
  birds: readonly Bird[];
  /** An index into the level's captions, or -1. */
  caption: number;
  readonly events: Events;
}

/** Throws if the scene's pose is off the level or inside a wall. */
export function createState(world: World, scene: Scene = {}): State {
  const state = startOf(world, scene);
  state.birds = createBirds(world, state.seed);
  state.caption = captionAt(world.level, state.player.position);
  return state;
}
