// The level keys for playing with the sun: what this game adds to the engine's heliostats and doors, and its own
// receivers, gnomons and hints. rules/mechanisms/ makes them work.

import type * as engine from '../../engine/level/format.ts';
import type { Point3 } from '../../engine/level/format.ts';

export interface Heliostat extends engine.Heliostat {
  /** Degrees for one Use. It rests only at whole steps from its `facing`. */
  step?: number;
  /** The bearings that it may face, clockwise from the first to the second. Without them it turns all the way round. */
  range?: [from: number, to: number];
}

export interface Door extends engine.Door {
  /** It is open while all of these are on. With none it stays shut. */
  receivers?: string[];
  /** Whether it stays open, once it has risen far enough to walk through. */
  latch?: boolean;
}

/** A disc that is on while sunlight falls on it. */
export interface Receiver {
  name: string;
  at: Point3;
  facing?: number | 'up';
  radius?: number;
}

/** A sundial at which the player winds the hour. In a level with any, the sun moves only then. */
export interface Gnomon {
  /** Its foot. */
  at: Point3;
  /** Solar hours: 6.5 is 06:30. */
  hours: [from: number, to: number];
  /** Minutes for one Use. */
  step?: number;
}

/** For a player who asks within `radius` of `at`. The texts go from a nudge to the answer. */
export interface Hint {
  at: Point3;
  radius: number;
  texts: string[];
  /** A receiver. The hint is passed over while that is on. */
  until?: string;
}

export const DEFAULTS = { heliostatStep: 5, receiverRadius: 0.35, gnomonStep: 10 } as const;
