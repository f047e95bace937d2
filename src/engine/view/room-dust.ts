// Dust shows every shaft of sunlight at best quality, but only in a room: out of doors all the air is sunlit, and it
// would veil the picture. A few rays upwards tell how far the eye is under a roof, and how high that is.

import { TAU } from '../math/trig.ts';
import { smoothstep, vector } from '../math/vector.ts';
import { Hit, trace } from '../world/trace.ts';
import type { Frame } from './frame.ts';

/** The share of the sunlight that a metre of a room's air scatters to the eye. */
const DUST = 0.024;
/** Metres within which a roof counts. */
const REACH = 60;
/** The time constant with which it follows the eye, in seconds. */
const FOLLOWING = 0.7;

const RAYS = 16;
/** A Fibonacci spiral over the upper half of the sky. */
const DIRECTIONS = Array.from({ length: RAYS }, (_, i) => {
  const up = 0.5 + (0.5 * (i + 0.5)) / RAYS;
  const [level, turn] = [Math.sqrt(1 - up * up), 0.618034 * TAU * i];
  return vector(level * Math.cos(turn), level * Math.sin(turn), up);
});

export class RoomDust {
  private readonly hit = new Hit();
  private cover = 0;
  private height = 0;

  /** Sets the frame's uniforms, `seconds` after the last. */
  measure({ world, camera: { position }, uniforms }: Frame, seconds: number): void {
    const { hit } = this;
    let [covered, highest] = [0, 0];
    for (const direction of DIRECTIONS) {
      if (!trace(world, position, direction, REACH, hit)) continue;
      covered++;
      highest = Math.max(highest, hit.distance * direction[2]);
    }
    const lag = Math.exp(-seconds / FOLLOWING);
    this.cover += (1 - lag) * (smoothstep(0.5, 0.85, covered / RAYS) - this.cover);
    this.height += (1 - lag) * (highest - this.height);
    uniforms.roomDust = DUST * this.cover;
    uniforms.roomHeight = this.height;
  }
}
