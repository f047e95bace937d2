// The 3D view's camera flies with the game's own keys. It passes through walls, and through portals as a
// player does.

import type { Input } from '../../../game/rules/input.ts';
import { vector } from '../../../engine/math/vector.ts';
import { cosDegrees, sinDegrees, wrapDegrees } from '../../../engine/math/trig.ts';
import { pitchAfter } from '../../../game/rules/pitch.ts';
import type { Camera } from '../../../game/rules/scene.ts';
import { EYE_HEIGHT, WALK_SPEED } from '../../../game/rules/player.ts';
import { moveThroughLinks, Traveller } from '../../../engine/world/travel.ts';
import type { World } from '../../../engine/world/world.ts';
import type { Session } from '../session.ts';

/** Degrees a second, from keys. */
const TURN_RATE = 120;

const head = new Traveller();

export function fly(world: World, eye: Session['eye'], camera: Camera, input: Input, seconds: number): void {
  const heading = eye.heading + input.lookX + input.turn * TURN_RATE * seconds;
  eye.pitch = pitchAfter(eye.pitch + input.lookY + input.tilt * TURN_RATE * seconds, 0, camera);
  const [east, north] = [sinDegrees(heading), cosDegrees(heading)];
  const ahead = input.forward * cosDegrees(eye.pitch);
  const up = input.forward * sinDegrees(eye.pitch) + Number(input.jump);
  const velocity = vector(east * ahead + north * input.strafe, north * ahead - east * input.strafe, up);

  head.position.set(eye.position);
  head.position[2] += EYE_HEIGHT;
  head.heading = heading;
  moveThroughLinks(
    world,
    head,
    velocity.map((value) => value * WALK_SPEED * seconds),
  );
  eye.position.set(head.position);
  eye.position[2] -= EYE_HEIGHT;
  eye.heading = wrapDegrees(head.heading);
}
