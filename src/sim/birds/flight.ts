// A flight is a chain of straight legs and arcs, each climbing evenly. Legs are given relative to whoever
// flies them, so a flight runs on through a portal. One that does not land ends in a full, level circle,
// which the bird flies only while it waits for its next flight: it is never without a safe path.

import { DEGREE } from '../../math/trig.ts';
import type { Vec3 } from '../../math/vector.ts';
import { aim, type Traveller } from '../../world/travel.ts';

export interface Leg {
  /** Metres in plan. */
  length: number;
  /** Radians of clockwise turn in a metre: 0 on a straight. */
  curvature: number;
  /** Metres of rise in a metre. */
  slope: number;
}

export interface Flight {
  readonly legs: readonly Leg[];
  count: number;
  lands: boolean;
}

/** A bird, or the scout that flies its draft ahead of it. */
export interface Flyer extends Traveller {
  /** The leg that it is on, and the metres of that which it has covered, in plan. */
  leg: number;
  along: number;
  /** Metres in plan that it has yet to cover in the present move. */
  stride: number;
}

const MAX_LEGS = 14;

export const createFlight = (): Flight => ({
  legs: Array.from({ length: MAX_LEGS }, () => ({ length: 0, curvature: 0, slope: 0 })),
  count: 0,
  lands: false,
});

/** How many legs are flown when there is no waiting. */
export const legsToFly = ({ count, lands }: Flight): number => (lands ? count : count - 1);

/** The radius of the circle that it ends in: positive if clockwise. */
export const waitingRadius = ({ legs, count }: Flight): number => 1 / legs[count - 1].curvature;

/**
 * Uses up the flyer's stride, or as much as is left of its leg, and turns it. Sets `chord` to the straight
 * line across that much of the leg, for the caller to move it along.
 */
export function takeChord(chord: Vec3, flyer: Flyer, flight: Flight): Vec3 {
  const { length, curvature, slope } = flight.legs[flyer.leg];
  const run = Math.min(flyer.stride, length - flyer.along);
  flyer.stride -= run;
  flyer.along += run;
  if (flyer.along >= length - 1e-9) {
    flyer.leg++;
    flyer.along = 0;
  }

  const half = (curvature * run) / 2;
  flyer.heading += half / DEGREE;
  aim(chord, flyer);
  flyer.heading += half / DEGREE;
  // A chord is shorter than its arc by sin(half) / half.
  const square = half * half;
  const span = run * (1 - (square / 6) * (1 - (square / 20) * (1 - (square / 42) * (1 - square / 72))));
  chord[0] *= span;
  chord[1] *= span;
  chord[2] = run * slope;
  return chord;
}
