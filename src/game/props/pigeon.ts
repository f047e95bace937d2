// The feral pigeon, a fifth over life size: a plump grey body, a green and purple neck, two black bars on
// the wing and a dark band on the tail. Joints are in metres from the middle of the body.

import { DEGREE, TAU } from '../../engine/math/trig.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import type { Posture } from '../rules/birds/bird.ts';
import { ball, card, type Part, type Rig } from './rig.ts';

/** Metres from the feet up to the middle of the body. */
export const PIGEON_HEIGHT = 0.13;

const SLATE = vector(0.145, 0.16, 0.21);
const HOOD = vector(0.085, 0.1, 0.14);
const PALE = vector(0.35, 0.38, 0.45);
const GREEN = vector(0.065, 0.135, 0.13);
const PURPLE = vector(0.145, 0.125, 0.185);
const CORAL = vector(0.42, 0.1, 0.09);
const AMBER = vector(0.9, 0.3, 0.03);
const HORN = vector(0.06, 0.05, 0.05);

/** Most are blue-barred; some are dark, one in eight is rusty and one nearly white. */
const PLUMAGES = [
  vector(1, 1, 1),
  vector(0.55, 0.55, 0.55),
  vector(1.1, 1.1, 1.1),
  vector(1.25, 0.82, 0.55),
  vector(0.9, 0.92, 0.95),
  vector(0.7, 0.7, 0.72),
  vector(2.1, 1.95, 1.7),
  vector(1, 1, 1),
];

const [throat, nape, crown, face, beakRoot, beakTip, eyeBack, eyeFront] = Array.from({ length: 8 }, () =>
  vector(),
);
const [wrist, cuff, wingTip, rightFoot, leftFoot] = Array.from({ length: 5 }, () => vector());
const shoulder = vector(0.03, 0.005, 0.035);
const fan = vector();

const NEAR = { range: 14, tinted: false };

const arm = card('pigeonArm', shoulder, cuff, vector(0, 0.078, 0.008), PALE, { paired: true });
const hand = card('pigeonHand', wrist, wingTip, arm.girth, PALE, { paired: true });
const folded = card(
  'foldedWing',
  vector(0.072, 0.21, 0.014),
  vector(0.018, -0.21, 0.014),
  vector(-0.022, 0, 0.064),
  PALE,
  { paired: true, range: 36 },
);
const legs = [rightFoot, leftFoot].map((foot, i) =>
  ball(vector(i ? -0.025 : 0.025, -0.01, -0.03), foot, 0.008, 0.008, CORAL, {
    range: 20,
    tinted: false,
    bias: -0.07,
  }),
);

const toes = legs.map(() =>
  ball(vector(), vector(), 0.013, 0.005, CORAL, { range: 10, tinted: false, bias: -0.07 }),
);
/** The leading edges have some body, or the wings would vanish from the front. */
const [elbow, knuckle, finger] = [vector(), vector(), vector()];
const BONE = { paired: true, outstretched: true, range: 32, bias: -0.09 };
const bones = [ball(elbow, knuckle, 0.012, 0.014, SLATE, BONE), ball(wrist, finger, 0.01, 0.01, SLATE, BONE)];

const PARTS = [
  ball(vector(0, -0.135, 0), vector(0, 0.125, 0), 0.068, 0.072, SLATE),
  ball(vector(0, -0.245, 0.002), vector(0, -0.01, 0.002), 0.028, 0.024, SLATE, { range: 28, bias: -0.04 }),
  ball(vector(0, 0.03, -0.01), vector(0, 0.14, 0.03), 0.052, 0.056, PURPLE, { range: 24 }),
  ball(throat, nape, 0.037, 0.038, GREEN, { range: 42, bias: 0.012 }),
  ball(crown, face, 0.026, 0.029, HOOD, { bias: 0.022 }),
  ball(beakRoot, beakTip, 0.007, 0.007, HORN, { ...NEAR, bias: 0.02 }),
  ball(eyeBack, eyeFront, 0.003, 0.006, AMBER, { range: 9, tinted: false, paired: true, bias: 0.018 }),
  card('pigeonTail', vector(0, -0.09, 0.012), vector(0, -0.26, 0.004), fan, PALE, {
    range: 60,
  }),
  arm,
  hand,
  folded,
  ...bones,
  ...legs,
  ...toes,
];

function poseHead({ spread, peck, paces }: Posture, { pitch }: Rig): void {
  // In walking, the head holds still while the body catches up, and then darts on.
  const bob = 0.016 * (Math.sin(2 * TAU * paces) + 0.4 * Math.sin(4 * TAU * paces));
  const forward = 0.14 + 0.025 * spread + 0.055 * peck + bob;
  const up = 0.092 - 0.058 * spread - 0.125 * peck;
  const nod = (-12 - 55 * peck - pitch) * DEGREE;
  // Puts a joint so far from the middle of the head, the way that the beak points.
  const onHead = (joint: Vec3, ahead: number): void => {
    joint[1] = forward + Math.cos(nod) * ahead;
    joint[2] = up + Math.sin(nod) * ahead;
  };
  throat[1] = 0.075;
  throat[2] = -0.005;
  nape[1] = forward + 0.002;
  nape[2] = up + 0.004;
  onHead(crown, -0.032);
  onHead(face, 0.034);
  onHead(beakRoot, 0.022);
  onHead(beakTip, 0.062);
  onHead(eyeBack, 0.004);
  onHead(eyeFront, 0.016);
  eyeBack[0] = eyeFront[0] = 0.021;
}

/** The hand trails the arm through each beat, and sweeps back on the way up. Closing draws both in and back. */
function poseWings({ spread, effort, beats }: Posture): void {
  const phase = TAU * beats;
  const armAngle = (20 + effort * (52 * Math.sin(phase) - 4)) * DEGREE;
  const handAngle = (10 + effort * (68 * Math.sin(phase - 0.75) - 4)) * DEGREE;
  const sweep = 0.35 * (1 - effort) + 0.6 * effort * Math.max(0, Math.cos(phase)) + 1.1 * (1 - spread);
  const reach = 0.02 + 0.125 * spread;
  const span = 0.245 * Math.cos(sweep);
  wrist[0] = shoulder[0] + reach * Math.cos(armAngle);
  wrist[1] = shoulder[1] + 0.015;
  wrist[2] = shoulder[2] + reach * Math.sin(armAngle);
  // The arm laps over the hand, or a seam would show.
  for (let i = 0; i < 3; i++) cuff[i] = wrist[i] + 0.08 * (wrist[i] - shoulder[i]);
  wingTip[0] = wrist[0] + span * Math.cos(handAngle);
  wingTip[1] = wrist[1] - 0.2 * Math.sin(sweep);
  wingTip[2] = wrist[2] + span * Math.sin(handAngle);
  for (let i = 0; i < 3; i++) {
    elbow[i] = shoulder[i] - 0.2 * (wrist[i] - shoulder[i]) + 0.5 * arm.girth[i];
    knuckle[i] = wrist[i] + 0.2 * (wingTip[i] - wrist[i]) + 0.5 * arm.girth[i];
    finger[i] = wrist[i] + 0.9 * (wingTip[i] - wrist[i]);
  }
  bones[0].opacity = bones[1].opacity = arm.opacity = hand.opacity = Math.min(1, 3 * spread);
  folded.opacity = Math.max(0, Math.min(1, 1.4 - 2.8 * spread));
  fan[0] = 0.036 + spread * (0.025 + 0.045 * effort * effort);
}

function poseLegs({ spread, paces }: Posture, { pitch }: Rig): void {
  const sin = Math.sin(pitch * DEGREE);
  const cos = Math.cos(pitch * DEGREE);
  for (let i = 0; i < 2; i++) {
    const foot = legs[i].to;
    const forward = (i ? -0.045 : 0.045) * Math.sin(TAU * paces) - 0.07 * spread;
    const up = 0.06 * spread - PIGEON_HEIGHT - 0.008;
    foot[0] = legs[i].from[0];
    foot[1] = forward * cos + up * sin;
    foot[2] = up * cos - forward * sin;
    const { from: heel, to: claw } = toes[i];
    heel[0] = claw[0] = foot[0];
    heel[1] = foot[1] - 0.015 * cos;
    heel[2] = foot[2] + 0.015 * sin + 0.005;
    claw[1] = foot[1] + 0.04 * cos;
    claw[2] = foot[2] - 0.04 * sin + 0.005;
    legs[i].opacity = toes[i].opacity = 1 - spread;
  }
}

/** Finishes setting up the rig for this pigeon, and returns the parts to draw. */
export function posePigeon(rig: Rig, posture: Posture, index: number): readonly Part[] {
  rig.origin[2] += PIGEON_HEIGHT * rig.scale;
  rig.pitch += 20 * (1 - posture.spread) - 44 * posture.peck;
  rig.tint.set(PLUMAGES[index % PLUMAGES.length]);
  poseHead(posture, rig);
  poseWings(posture);
  poseLegs(posture, rig);
  return PARTS;
}
