// Keeps a body out of places that it could not leave. Collision samples floors and ceilings at a few points, so
// between a curved floor and a low ceiling there are pockets that a stride can enter and none can leave. There,
// a move is kept only if the body could run away from where it ends.

import { vec3 } from 'gl-matrix';
import { cosDegrees, sinDegrees } from '../math/trig.ts';
import { vector, type Vec3 } from '../math/vector.ts';
import { Body, copyBody } from './body.ts';
import { moveBody, tryMove } from './collision.ts';
import { TOUCHING } from './shape.ts';
import type { World } from './world.ts';

/** Metres past the length of its move that a push may take a body. More may put it behind what pushed it. */
const MAX_OVERSHOOT = 0.05;
/** A trial run: the most strides, and the metres that each goes in plan and may fall. */
const STRIDES = 16;
const STRIDE = 0.096;
const FALL = 0.2;
const DROP = vector(0, 0, -FALL);
/** Degrees off its course at which a body's runs are tried. Any but straight on could be a fluke, so it takes two. */
const TRIAL_ANGLES = [180, 160, -160, 0, 135, -135, 90, -90, 45, -45];
const WAYS_OUT = 2;

const snapshot = (): Body => new Body({ radius: 0, height: 0, step: 0 });
/** The body before its move, and after. */
const unmoved = snapshot();
const moved = snapshot();
const upright = vector();
const stride = vector();
const gone = vector();

const lengthInPlan = (move: Vec3): number => Math.sqrt(move[0] * move[0] + move[1] * move[1]);

const advances = (world: World, body: Body, move: Vec3): boolean =>
  tryMove(world, body, move) && lengthInPlan(body.travel) < lengthInPlan(move) + MAX_OVERSHOOT;

/** Whether it has less than a step to spare overhead, and its move has changed how much. */
const isTight = ({ floor, ceiling, collider }: Body): boolean =>
  ceiling - floor < collider.height + collider.step &&
  Math.abs(floor - unmoved.floor) + Math.abs(ceiling - unmoved.ceiling) > TOUCHING;

/**
 * Whether landing, and then going on by `stride` takes the body well over its own width away. It is left where
 * it gets to.
 */
function getsAway(world: World, body: Body): boolean {
  for (let i = 0; i < STRIDES && !body.grounded; i++) moveBody(world, body, DROP);
  gone.fill(0);
  for (let i = 0; i < STRIDES && advances(world, body, stride); i++) {
    vec3.add(gone, gone, body.travel);
    if (lengthInPlan(gone) > 2.5 * body.collider.radius) return true;
  }
  return false;
}

/** Tries runs in several directions, and puts the body back afterwards. */
function hasWayOut(world: World, body: Body): boolean {
  if (lengthInPlan(body.travel) < TOUCHING) return true;
  copyBody(moved, body);
  const { travel } = moved;
  const scale = STRIDE / lengthInPlan(travel);
  let ways = 0;
  for (let i = 0; i < TRIAL_ANGLES.length && ways < WAYS_OUT; i++) {
    const cos = scale * cosDegrees(TRIAL_ANGLES[i]);
    const sin = scale * sinDegrees(TRIAL_ANGLES[i]);
    vec3.set(stride, cos * travel[0] + sin * travel[1], cos * travel[1] - sin * travel[0], -FALL);
    if (getsAway(world, body)) ways += TRIAL_ANGLES[i] === 0 ? WAYS_OUT : 1;
    copyBody(body, moved);
  }
  return ways >= WAYS_OUT;
}

/** As `moveBody`, but a move into a trap is given up: first its part in plan, and then all of it. */
export function moveWithWayOut(world: World, body: Body, move: Vec3): void {
  // A body that has only been placed has no better place to go back to.
  if (body.overlap === Infinity) return moveBody(world, body, move);
  copyBody(unmoved, body);
  if (advances(world, body, move) && (!isTight(body) || hasWayOut(world, body))) return;
  copyBody(body, unmoved);
  upright[2] = move[2];
  if (tryMove(world, body, upright)) return;
  copyBody(body, unmoved);
  body.travel.fill(0);
  // A body that is wedged on its way down counts as grounded, so that it can jump out.
  body.grounded ||= move[2] <= 0;
}
