// Judges the space around the listener from the world itself, a ray at a time: how far sound goes between
// walls, and how much of it escapes to the sky. Eyring's formula turns those into the length of the echo.

import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { Hit, trace } from '../../engine/world/trace.ts';
import type { World } from '../../engine/world/world.ts';
import { solidOf } from '../../engine/world/solid.ts';

const RAYS = 48;
/** Metres beyond which a wall sends nothing back. */
const REACH = 120;
/** The share of sound that one bounce loses. */
const ABSORBED = 0.13;

/** A golden spiral over the upper half of the sphere. The floor is always near, and says nothing of the room. */
const DIRECTIONS = Array.from({ length: RAYS }, (_, i) => {
  const up = (i + 0.5) / RAYS;
  const out = Math.sqrt(1 - up * up);
  const angle = i * Math.PI * (3 - Math.sqrt(5));
  return vector(out * Math.cos(angle), out * Math.sin(angle), up);
});

export class Acoustics {
  /** The share of the sky that is in sight. */
  openness = 0;
  /** Seconds for the echo to fall by 60 dB. */
  echo = 0;
  /** 0 for a ray that escaped. */
  private readonly distances = new Float64Array(RAYS);
  private readonly hit = new Hit();
  private next = 0;

  /** Casts the next `count` rays, all of them by default, and updates the judgement. */
  listen(world: World, ear: Vec3, count = RAYS): void {
    const { distances, hit } = this;
    for (let i = 0; i < count; i++, this.next = (this.next + 1) % RAYS) {
      distances[this.next] = trace(solidOf(world), ear, DIRECTIONS[this.next], REACH, hit, false)
        ? hit.distance
        : 0;
    }
    let path = 0;
    let walls = 0;
    for (let i = 0; i < RAYS; i++) {
      path += distances[i];
      if (distances[i] > 0) walls++;
    }
    this.openness = 1 - walls / RAYS;
    const kept = (1 - ABSORBED) * (1 - this.openness);
    this.echo = walls === 0 ? 0 : (0.04 * path) / walls / -Math.log(kept);
  }
}
