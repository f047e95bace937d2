// The player's body, and where it starts. moves.ts steers it.

import type { Pose } from '../../engine/level/format.ts';
import { wrapDegrees } from '../../engine/math/trig.ts';
import { Body, createBody } from '../../engine/world/body.ts';
import type { Collider } from '../../engine/world/contacts.ts';
import type { World } from '../levels/format.ts';
import { pitchAfter } from './pitch.ts';
import type { Camera } from './scene.ts';

export const PLAYER: Collider = { radius: 0.35, height: 1.75, step: 0.5 };
export const EYE_HEIGHT = 1.6;
/** Metres above the level's highest place from which a floor counts as the top of a wall. */
const ROOF = 2.5;
/** Metres a second. */
export const WALK_SPEED = 6;
/** Metres between footfalls. */
export const STRIDE = 1.9;

export class Player extends Body {
  pitch = 0;
  /** Metres a second, upwards. */
  climb = 0;
  /** Metres walked on the ground. */
  walked = 0;
  /** Metres by which the eye trails the feet after a stair, now and a step ago. */
  lag = 0;
  lastLag = 0;
  /** Degrees that keys turned and tilted the view in the last step. A mouse shows at once, so it is not counted. */
  turned = 0;
  tilted = 0;
}

/** The height of the highest place that the level sends a player to. */
function highestPlace(world: World): number {
  const { start, sigils = [], captions = [] } = world.level;
  const feet = createBody(world, PLAYER, start[0], start[1], start[4])?.position[2] ?? Infinity;
  return Math.max(feet, ...[...sigils, ...captions].map(({ at }) => at[2]));
}

export function createPlayer(world: World, [x, y, heading, pitch, z]: Pose, camera: Camera): Player {
  const body = createBody(world, PLAYER, x, y, z);
  if (!body) {
    const [min, max] = [world.min, world.max].map((corner) => corner.map(Math.round));
    throw new Error(
      `pose cannot be at ${x},${y}${z === undefined ? '' : ` and height ${z}`}: it must be in the air over ` +
        `the level's ground, with x from ${min[0]} to ${max[0]} and y from ${min[1]} to ${max[1]}.`,
    );
  }
  if (z === undefined && body.floor > highestPlace(world) + ROOF) {
    throw new Error(
      `pose cannot be at ${x},${y}: that is inside a wall, or high above the rest of the level. ` +
        `To stand on top, add the height: ${x},${y},${heading},${pitch},${body.floor.toFixed(2)}`,
    );
  }
  const view = { heading: wrapDegrees(heading), pitch: pitchAfter(pitch, 0, camera) };
  return Object.assign(new Player(PLAYER), body, view);
}
