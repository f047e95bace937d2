// A flight is a chain of straight legs and arcs, each climbing evenly. Legs are given relative to whoever
// flies them, so a flight runs on through a portal. One that does not land ends in a full, level circle,
// which the bird flies only while it waits for its next flight: it is never without a safe path.

import { DEGREE } from '../../../engine/math/trig.ts';
import type { Vec3 } from '../../../engine/math/vector.ts';
import { aim, type Traveller } from '../../../engine/world/travel.ts';

class Leg {
  /** Metres in plan. */
  length = 0;
  /** Radians of clockwise turn in a metre: 0 on a straight. */
  curvature = 0;
  /** Metres of rise in a metre. */
  slope = 0;
}

export interface Flight {
  readonly legs: readonly Leg[];
  count: number;
  lands: boolean;
}

/** How far along a flight a bird is, or the scout that flies its draft ahead of it. */
export class Progress {
  /** The leg, and the metres of it that are covered, in plan. */
  leg = 0;
  along = 0;
}

const MAX_LEGS = 14;

export const createFlight = (): Flight => ({
  legs: Array.from({ length: MAX_LEGS }, () => new Leg()),
  count: 0,
  lands: false,
});

/** How many legs are flown when there is no waiting. */
export const legsToFly = ({ count, lands }: Flight): number => (lands ? count : count - 1);

/** The radius of the circle that it ends in: positive if clockwise. */
export const waitingRadius = ({ legs, count }: Flight): number => 1 / legs[count - 1].curvature;

/**
 * Advances by `stride` metres in plan, or to the end of the leg, and turns the flyer. Sets `chord` to the straight
 * line across that much of the leg, for the caller to move it along, and returns the metres of stride left over.
 */
export function takeChord(
  chord: Vec3,
  flyer: Traveller,
  flight: Flight,
  progress: Progress,
  stride: number,
): number {
  const { length, curvature, slope } = flight.legs[progress.leg];
  const run = Math.min(stride, length - progress.along);
  progress.along += run;
  if (progress.along >= length - 1e-9) {
    progress.leg++;
    progress.along = 0;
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
  return stride - run;
}
