// This game's levels: the engine's format, with keys for the goal and for what stands and lives in the level.
// schema.ts validates them.

import type * as engine from '../../engine/level/format.ts';
import type { Circle, Colour, Point, Point3 } from '../../engine/level/format.ts';
import type { World as EngineWorld } from '../../engine/world/world.ts';
import type { Door, Gnomon, Heliostat, Hint, Receiver } from './mechanisms.ts';

export const PLANET_NAMES = ['sol', 'luna', 'mercury', 'venus', 'mars', 'jupiter', 'saturn'] as const;
export type Planet = (typeof PLANET_NAMES)[number];

/** Here it is also the birds' way in, and a column of rain falls through it. */
export interface Oculus extends engine.Oculus {
  /** Drain holes on a circle in the floor beneath. */
  drains?: { count: number; circle: number; radius: number };
}

/** Ground where pigeons peck. */
export interface Flock {
  circle: Circle;
  z: number;
  pigeons: number;
}

/** A scanned plan that the editor shows for tracing over. The game ignores it. */
export interface Underlay {
  name?: string;
  /** A PNG or a JPEG, as a `data:` URL. */
  image: string;
  /** Its centre, at the height of the storey that it shows. */
  at: Point3;
  /** Metres across and up the image. */
  size: Point;
  /** Degrees clockwise. */
  turn?: number;
  opacity?: number;
  hidden?: boolean;
}

export type Goal = 'beam' | 'sigils' | 'none' | { place: Point3; radius: number };

export interface Level extends engine.Level {
  /** A sentence or two for its published site: under the title, in search results and in a link's preview. */
  description?: string;
  /** Defaults to `sigils` if there are any, else to `none`, which is a visit without a timer. */
  goal?: Goal;
  /** What the player is told to do once every sigil is taken, with no full stop. */
  task?: string;
  sigils?: { planet: Planet; at: Point3 }[];
  oculus?: Oculus;
  flocks?: Flock[];
  swifts?: number;
  /** Mirror-polished balls. */
  orbs?: { at: Point3; radius: number; tint?: Colour }[];
  /** Where running water is heard. */
  fountains?: Point3[];
  /** Jets of water: where each leaves its spout, its velocity there in metres a second, and the height that it falls to. */
  jets?: { at: Point3; velocity: Point3; z: number }[];
  /** Shown while the player's feet are within `radius` of `at`. */
  captions?: { at: Point3; radius: number; title: string; text: string }[];
  heliostats?: Heliostat[];
  doors?: Door[];
  receivers?: Receiver[];
  gnomons?: Gnomon[];
  hints?: Hint[];
  /** Whether showers come by themselves. */
  showers?: boolean;
  /** Defaults for the scene: `2027-04-21`, `10:00` and `shear` if omitted. */
  date?: string;
  time?: string;
  camera?: 'shear' | 'true';
  underlays?: Underlay[];
}

export type World = EngineWorld<Level>;

/** The most of each that a level may have, beside the engine's own LIMITS. */
export const GAME_LIMITS = {
  /** Each sigil and orb has a reflection probe, and 32 of those fill a texture. */
  sigils: 16,
  orbs: 16,
  flocks: 16,
  /** Pigeons in one flock, or swifts. */
  birds: 32,
  fountains: 16,
  jets: 32,
  underlays: 16,
  captions: 256,
  receivers: 64,
  gnomons: 32,
  hints: 256,
  hintTexts: 16,
} as const;
