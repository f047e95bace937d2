// The player's moves: looking, walking and jumping. Collision decides where the body ends up.

import { wrapDegrees } from '../../engine/math/trig.ts';
import { clamp, vector } from '../../engine/math/vector.ts';
import { moveBody } from '../../engine/world/collision.ts';
import { aim } from '../../engine/world/travel.ts';
import { moveWithWayOut } from '../../engine/world/way-out.ts';
import type { World } from '../levels/format.ts';
import { emitEvent, type Events } from './events.ts';
import type { Input } from './input.ts';
import { DEGREES_PER_PIXEL, MAX_PITCH, pitchAfter } from './pitch.ts';
import { PLAYER, STRIDE, WALK_SPEED, type Player } from './player.ts';
import { RULES_VERSION } from './recorder.ts';
import type { Camera } from './scene.ts';
import { STEP_SECONDS } from './tick.ts';

const GRAVITY = 9.8;
const JUMP_HEIGHT = 1.06;
/** Degrees a second, from keys. */
const TURN_RATE = 150;
const TILT_RATE = 100;

const JUMP_SPEED = Math.sqrt(2 * GRAVITY * JUMP_HEIGHT);
const MAX_FALL_SPEED = 25;
/** A change of floor height in one step that is a stair and not a slope, in metres. */
const STAIR = 0.06;
/** The share of the eye's lag that is left after a step. */
const LAG_KEPT = 0.82;

const move = vector();

export function look(player: Player, input: Input, camera: Camera): void {
  player.turned = input.turn * TURN_RATE * STEP_SECONDS;
  player.heading = wrapDegrees(player.heading + player.turned + input.lookX);
  const limit = camera === 'true' ? MAX_PITCH.true : MAX_PITCH.shear;
  const pitch = (player.pitch = clamp(player.pitch + input.lookY, -limit, limit));
  if (input.tilt !== 0) {
    player.pitch = pitchAfter(pitch, (input.tilt * TILT_RATE * STEP_SECONDS) / DEGREES_PER_PIXEL, camera);
  }
  player.tilted = player.pitch - pitch;
}

export function walk(
  world: World,
  player: Player,
  input: Input,
  events: Events,
  rules = RULES_VERSION,
): void {
  const { forward, strafe } = input;
  const pace = (WALK_SPEED * STEP_SECONDS) / Math.max(1, Math.sqrt(forward * forward + strafe * strafe));
  aim(move, player);
  const east = move[0];
  const north = move[1];
  move[0] = (east * forward + north * strafe) * pace;
  move[1] = (north * forward - east * strafe) * pace;

  if (input.jump && player.grounded) {
    player.climb = JUMP_SPEED;
    player.grounded = false;
  }
  const airborne = !player.grounded;
  if (airborne) {
    move[2] = (player.climb - (GRAVITY * STEP_SECONDS) / 2) * STEP_SECONDS;
    player.climb = Math.max(player.climb - GRAVITY * STEP_SECONDS, -MAX_FALL_SPEED);
  }
  if (rules === 1) moveBody(world, player, move);
  else moveWithWayOut(world, player, move);

  const { travel } = player;
  const headroom = player.ceiling - player.position[2];
  if (player.grounded || (player.climb > 0 && headroom <= PLAYER.height + 1e-9)) player.climb = 0;

  const rise = airborne ? Math.max(0, travel[2] - Math.max(0, move[2])) : travel[2];
  player.lastLag = player.lag;
  const lag = Math.abs(player.lag) < 1e-4 ? 0 : player.lag;
  const eased = (Math.abs(rise) > STAIR ? lag - rise : lag) * LAG_KEPT;
  player.lag = clamp(eased, -1, Math.max(0, headroom - PLAYER.height));

  if (!player.grounded) return;
  const strides = Math.floor(player.walked / STRIDE);
  player.walked += Math.sqrt(travel[0] * travel[0] + travel[1] * travel[1]);
  if (airborne) emitEvent(events, 'land', player.position);
  else if (Math.floor(player.walked / STRIDE) > strides) emitEvent(events, 'footstep', player.position);
}
