// The common swift, drawn a third over life size: a sooty cigar with a pale throat and a forked tail, between
// two scythes that beat stiffly from the shoulder. Joints are in metres from the middle of the body.

import { DEGREE, TAU } from '../../engine/math/trig.ts';
import { vector } from '../../engine/math/vector.ts';
import type { Posture } from '../rules/birds/bird.ts';
import { ball, card, type Part, type Rig } from './rig.ts';

const SOOT = vector(0.04, 0.033, 0.03);
const THROAT = vector(0.3, 0.28, 0.25);
const WING_LENGTH = 0.3;

const shoulder = vector(0.008, -0.03, 0.008);
const wrist = vector();
const tip = vector();

// prettier-ignore
const PARTS = [
  ball(vector(0, -0.1, 0), vector(0, 0.095, 0), 0.027, 0.026, SOOT),
  ball(vector(0, 0.055, -0.012), vector(0, 0.092, -0.008), 0.014, 0.011, THROAT, { range: 14 }),
  // The leading edge has some body, or the wing would vanish from the front.
  ball(vector(0, 0.03, 0.008), wrist, 0.008, 0.009, SOOT, { paired: true, outstretched: true, range: 30 }),
  card('swiftWing', shoulder, tip, vector(0, 0.1, 0.006), SOOT, { paired: true }),
  card('swiftTail', vector(0, -0.05, 0), vector(0, -0.17, 0), vector(0.028), SOOT, { range: 36 }),
];

/**
 * Finishes setting up the rig for a swift, and returns the parts to draw. It glides with its wings a little
 * drooped.
 */
export function poseSwift(rig: Rig, { beats, effort }: Posture): readonly Part[] {
  const angle = (effort * (10 + 48 * Math.sin(TAU * beats)) - 9) * DEGREE;
  tip[0] = shoulder[0] + WING_LENGTH * Math.cos(angle);
  tip[1] = shoulder[1] - 0.025 * effort * Math.cos(TAU * beats);
  tip[2] = shoulder[2] + WING_LENGTH * Math.sin(angle);
  for (let i = 0; i < 3; i++) wrist[i] = shoulder[i] + 0.7 * (tip[i] - shoulder[i]);
  wrist[1] += 0.015;
  rig.origin[2] += 0.1;
  rig.tint.fill(1);
  return PARTS;
}
