// Everything that changes during a run, as plain data. The same level, scene and inputs give the same state,
// bit for bit, in every JavaScript engine.

import type { Vec3 } from '../../engine/math/vector.ts';
import type { Clock } from '../../engine/sky/sun.ts';
import type { World } from '../levels/format.ts';
import { ALL_SYSTEMS } from './all-systems.ts';
import type { Bird } from './birds/bird.ts';
import type { Events } from './events.ts';
import type { Mechanisms } from './mechanisms/state.ts';
import type { Player } from './player.ts';
import type { Camera, Scene } from './scene.ts';
import { startWith } from './simulation.ts';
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
  /** While the player stays in a beam that lay on them at the last sigil: the metres from its centre that win. */
  innerRadius: number | null;
  /** Whether a scene has given the run a pose, time, date, rain or movers of its own, so that it saves no score. */
  readonly altered: boolean;
  /** The solar hour at which the level's day begins. */
  readonly morning: number;
  readonly weather: Weather;
  birds: readonly Bird[];
  /** Null, unless the birds' rules are yet to come: then where the player's feet were after each step so far. */
  trail: Vec3[] | null;
  /** An index into the level's captions, or -1. */
  caption: number;
  readonly events: Events;
  /** Null in a level with no heliostat, receiver, door or gnomon. */
  mechanisms: Mechanisms | null;
}

/** Throws if the scene's pose is off the level or inside a wall. */
export const createState = (world: World, scene: Scene = {}): State => startWith(ALL_SYSTEMS, world, scene);
