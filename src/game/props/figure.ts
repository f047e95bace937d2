// The player's own figure, for mirrors and portals to show, and for a ghost. Joints are in metres from the feet.

import { vec3 } from 'gl-matrix';
import { SPRITE } from './sprite-names.ts';
import { vector } from '../../engine/math/vector.ts';
import { eyeAt } from '../rules/eye.ts';
import type { Stance } from '../rules/ghost.ts';
import { EYE_HEIGHT, STRIDE, WALK_SPEED } from '../rules/player.ts';
import { STEP_SECONDS } from '../rules/tick.ts';
import { ball, card, Rig } from './rig.ts';
import { LocalLight, type PropContext } from './context.ts';

const WOOL = vector(0.86, 0.81, 0.72);
const WHITE = vector(1, 1, 1);
const SKIN = vector(0.66, 0.42, 0.3);
const LEATHER = vector(0.2, 0.1, 0.05);

const hem = vector();

// prettier-ignore
const sides = [1, -1].map((side) => ({
  sleeve: ball(vector(side * 0.19, 0, 1.46), vector(side * 0.26, 0, 0.9), 0.072, 0.09, WOOL, { sprite: SPRITE.sleeve, bias: 0.01 }),
  hand: ball(vector(side * 0.245, 0, 0.96), vector(side * 0.25, 0, 0.78), 0.03, 0.042, SKIN, { bias: -0.05 }),
  shoe: ball(vector(side * 0.09, 0, 0.04), vector(side * 0.11, 0, 0.04), 0.045, 0.035, LEATHER, { bias: -0.11 }),
}));

// prettier-ignore
const PARTS = [
  ball(hem, vector(0, 0, 1.02), 0.29, 0.24, WOOL, { sprite: SPRITE.skirt }),
  ball(vector(0, 0, 0.72), vector(0, 0, 1.52), 0.255, 0.19, WOOL, { sprite: SPRITE.mantle, bias: 0.015 }),
  ball(vector(0, -0.02, 1.38), vector(0, 0, 1.77), 0.128, 0.135, WOOL, { bias: 0.03 }),
  card('face', vector(0, 0.085, 1.465), vector(0, 0.095, 1.725), vector(0.1), WHITE, { bias: 0.03 }),
  // The face is flat, so this gives it a profile.
  ball(vector(0, 0.075, 1.49), vector(0, 0.095, 1.68), 0.05, 0.065, SKIN, { bias: 0.025 }),
  card('stole', vector(-0.125, 0.1, 1.44), vector(-0.1, 0.21, 0.45), vector(0.04), WHITE, { bias: -0.02 }),
  card('stole', vector(-0.125, -0.1, 1.44), vector(-0.1, -0.21, 0.45), vector(0.04), WHITE, { bias: -0.02 }),
  ...sides.flatMap(({ sleeve, hand, shoe }) => [sleeve, hand, shoe]),
];

const light = new LocalLight();
const rig = new Rig();
// Enough to keep the floor from cutting off the feet. Any more, and it would come out of a close mirror.
rig.bias = 0.19;
const head = { position: vector(), heading: 0, pitch: 0 };
const own: Stance = { feet: vector(), heading: 0, walked: 0, pace: 0 };

/** With an `opacity` it is another's figure, which the eye sees directly. */
export function addRobedFigure(
  context: PropContext,
  stance: Stance,
  lit: LocalLight,
  opacity?: number,
): void {
  vec3.copy(rig.origin, stance.feet);
  rig.heading = stance.heading;
  rig.self = opacity === undefined;
  const swing = (stance.pace / (WALK_SPEED * STEP_SECONDS)) * Math.sin((Math.PI * stance.walked) / STRIDE);
  for (let i = 0; i < 2; i++) {
    const { sleeve, hand, shoe } = sides[i];
    const ahead = i ? swing : -swing;
    sleeve.to[1] = hand.from[1] = 0.03 + 0.17 * ahead;
    hand.to[1] = 0.05 + 0.22 * ahead;
    shoe.from[1] = -0.03 - 0.1 * ahead;
    shoe.to[1] = shoe.from[1] + 0.2;
  }
  hem[0] = 0.025 * swing;
  for (const part of PARTS) part.opacity = opacity ?? 1;
  rig.draw(context, lit, PARTS);
}

export function addFigure(context: PropContext): void {
  const { state, world, blend } = context;
  const { travel, walked, grounded } = state.player;
  eyeAt(world, state, blend, head);
  vec3.copy(own.feet, head.position);
  own.feet[2] -= EYE_HEIGHT;
  own.heading = head.heading;
  own.pace = grounded ? Math.sqrt(travel[0] * travel[0] + travel[1] * travel[1]) : 0;
  own.walked = walked - (1 - blend) * own.pace;
  addRobedFigure(context, own, context.lightAt(light, head.position));
}
