// One moment of a world, as plain data: all that the engine needs to draw it, whatever the game.

import { vector, type Vec3 } from '../math/vector.ts';
import type { Movers } from '../world/movers.ts';
import { Billboards } from './billboards.ts';

/** `shear` slides the horizon up and down, and keeps walls upright. `true` turns the camera. */
export type Projection = 'shear' | 'true';

/** Degrees either way from level. */
export const MAX_PITCH: Readonly<Record<Projection, number>> = { shear: 75, true: 90 };

export interface Viewpoint {
  readonly position: Vec3;
  /** Degrees: by the compass, and up from level. */
  heading: number;
  pitch: number;
  /** Multiplies the focal length. */
  zoom: number;
  projection: Projection;
}

/** Standing water on a level floor. It spreads from a number of sources, evenly spaced on a ring. */
export interface Puddle {
  readonly centre: Vec3;
  sources: number;
  /** Metres: the ring's radius, and how far the water has spread from each source. With no spread it is dry. */
  ring: number;
  spread: number;
}

/** A full puddle reaches this many radii of its opening from its middle. */
export const PUDDLE_REACH = 1.39;

export interface Weather {
  /** Each from 0 to 1: the cloud's cover, the rain's strength, and how wet open paving is. */
  cloud: number;
  rain: number;
  wetness: number;
  /** From 0 to 1: how far the puddles under the level's `skylights` have spread. By default, as `wetness`. */
  water?: number;
  /** Chooses the pattern of the clouds. */
  seed: number;
  readonly puddle: Puddle;
}

export interface Moment {
  readonly camera: Viewpoint;
  /** The unit vector to the sun. */
  readonly sun: Vec3;
  /** Clouds drift and ripples spread by this clock. */
  seconds: number;
  readonly weather: Weather;
  /** Stops added to the automatic exposure. */
  exposure: number;
  /** Where the level's heliostats and doors are. Without it they are at rest. */
  movers?: Movers | null;
  readonly billboards: Billboards;
}

/** A dry noon at the origin, facing north. */
export const createMoment = (): Moment => ({
  camera: { position: vector(), heading: 0, pitch: 0, zoom: 1, projection: 'shear' },
  sun: vector(0, -0.6, 0.8),
  seconds: 0,
  weather: {
    cloud: 0,
    rain: 0,
    wetness: 0,
    seed: 1,
    puddle: { centre: vector(), sources: 1, ring: 0, spread: 0 },
  },
  exposure: 0,
  billboards: new Billboards(),
});
