// How a bird holds itself. Each value eases towards what the bird is doing, so that nothing pops when a leg
// ends or a pigeon leaves the ground.

import { clamp } from '../../../engine/math/vector.ts';
import { STEP_SECONDS } from '../tick.ts';
import type { Bird } from './bird.ts';

/** Wing beats a second, and a walking pigeon's paces. */
const PIGEON_BEATS = 6.5;
const SWIFT_BEATS = 8.5;
const PACES = 2.6;
/** Beats in one round of beating and gliding. */
const BURST = 13;
/** Degrees that the body can swing in a step. */
const FASTEST_YAW = 14;
/** Metres from the ground at which a pigeon rears up to brake. */
const FLARE = 2.2;

export function rememberPosture({ posture, lastPosture }: Bird): void {
  Object.assign(lastPosture, posture);
}

export function easePosture(bird: Bird): void {
  const { posture, activity, flight } = bird;
  const swift = bird.kind === 'swift';
  let pitch = 0;
  let bank = 0;
  let effort = 0;
  if (activity === 'fly') {
    const { slope, curvature } = flight.legs[bird.progress.leg];
    const labouring = bird.speed < 5.5 || (flight.lands && bird.left < FLARE);
    pitch = labouring ? 38 : clamp(slope * 50, -35, 35);
    bank = clamp(curvature * (swift ? 480 : 110), -50, 50);
    // It beats to climb and glides to sink. On the level it beats in bursts.
    const burst = (posture.beats / BURST) % 1 < (swift ? 0.5 : 0.75);
    effort = labouring ? 1 : slope > 0.16 || (slope > -0.1 && burst) ? 0.75 : 0;
  }
  posture.yaw -= clamp(posture.yaw * 0.2, -FASTEST_YAW, FASTEST_YAW);
  posture.pitch += (pitch - posture.pitch) * 0.12;
  posture.bank += (bank - posture.bank) * 0.09;
  posture.effort += (effort - posture.effort) * 0.14;
  posture.spread += activity === 'fly' ? (1 - posture.spread) * 0.25 : posture.spread * -0.12;
  posture.beats += (swift ? SWIFT_BEATS : PIGEON_BEATS) * STEP_SECONDS;

  // It finishes a pace before it stands still.
  if (activity === 'walk') posture.paces += PACES * STEP_SECONDS;
  else posture.paces = Math.min(posture.paces + PACES * STEP_SECONDS, Math.ceil(2 * posture.paces) / 2);
  const peck = activity !== 'peck' ? 0 : (bird.timer * 2.3) % 1 < 0.45 ? 1.1 : 0.5;
  posture.peck = Math.min(1, posture.peck + (peck - posture.peck) * 0.22);
}
