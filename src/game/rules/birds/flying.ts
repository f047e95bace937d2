// Moves a bird along its flight, hands it on to the next, and brings it down at the end.

import { DEGREE, wrapDegrees } from '../../../engine/math/trig.ts';
import { vector } from '../../../engine/math/vector.ts';
import { moveThroughLinks, copyTraveller } from '../../../engine/world/travel.ts';
import type { World } from '../../levels/format.ts';
import { STEP_SECONDS } from '../tick.ts';
import { AIRSPEED, type Bird } from './bird.ts';
import { legsToFly, takeChord } from './flight.ts';

/** Metres a second gained in a second after take-off, and the speed at which a pigeon leaves and meets the ground. */
const THRUST = 11;
export const STALL_SPEED = 1.8;
/** Metres a second shed in each of the last metres. */
const BRAKING = 1.9;

const chord = vector();

/** Starts on the draft that has passed its check, and asks for the next unless this one lands. */
export function adoptDraft(bird: Bird): void {
  const { plan, flight, progress } = bird;
  bird.flight = plan.draft;
  plan.draft = flight;
  plan.stage = bird.flight.lands ? 'none' : 'wanted';
  plan.failures = plan.pause = 0;
  copyTraveller(plan.start, plan.scout);
  progress.leg = progress.along = bird.left = 0;
  for (let i = 0; i < legsToFly(bird.flight); i++) bird.left += bird.flight.legs[i].length;
}

/** Flies for a step. Says whether the bird has landed, has begun its next flight, or neither. */
export function fly(world: World, bird: Bird): 'landed' | 'began' | 'flying' {
  const { progress } = bird;
  const cruise = bird.kind === 'swift' ? AIRSPEED.swift : AIRSPEED.pigeon;
  const limit = bird.flight.lands ? Math.min(cruise, STALL_SPEED + BRAKING * bird.left) : cruise;
  bird.speed = Math.min(limit, bird.speed + THRUST * STEP_SECONDS);
  let began = false;
  let distance = bird.speed * STEP_SECONDS;
  while (distance > 0) {
    const { slope, curvature } = bird.flight.legs[progress.leg];
    const stretch = Math.sqrt(1 + slope * slope);
    const stride = distance / stretch;
    const unused = takeChord(chord, bird, bird.flight, progress, stride);
    moveThroughLinks(world, bird, chord);
    distance = unused * stretch;
    bird.left -= stride - unused;
    // The last posture is kept relative to the present heading.
    bird.lastPosture.yaw -= (curvature * (stride - unused)) / DEGREE;

    if (progress.along > 0 || progress.leg < legsToFly(bird.flight)) continue;
    if (bird.flight.lands) return 'landed';
    if (bird.plan.stage === 'ready') {
      adoptDraft(bird);
      began = true;
    } else progress.leg = bird.flight.count - 1;
  }
  bird.heading = wrapDegrees(bird.heading);
  return began ? 'began' : 'flying';
}
