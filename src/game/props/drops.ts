// The raindrops. A drop stays over one spot for a whole fall, so its spot, and the ground there, are
// kept from frame to frame. They depend only on the world, the seed and which fall it is on.

import { vec3 } from 'gl-matrix';
import { hash } from '../../engine/math/random.ts';
import { TAU } from '../../engine/math/trig.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { Hit, trace } from '../../engine/world/trace.ts';
import type { World } from '../../engine/world/world.ts';
import { solidOf } from '../../engine/world/solid.ts';

/** Metres: deeper than any level. */
const DEPTH = 100_000;
const DOWN = vector(0, 0, -1);
const sky = vector();
const hit = new Hit();

export class Drop {
  /** How far through a fall it was at the start of play, from 0 to 1. */
  readonly phase: number;
  /** Its spot: from 0 to 1 in a tile, or else in the unit circle. */
  x = 0;
  y = 0;
  private fall = NaN;
  /** The point of the ground that was last looked up. */
  private readonly ground = vector(NaN, NaN, NaN);

  /** `key` tells it from the other drops in the hash. */
  constructor(
    private readonly world: World,
    private readonly seed: number,
    private readonly key: number,
  ) {
    this.phase = hash(key, seed);
  }

  /** Moves it to its spot for the fall with this number. */
  scatter(fall: number, round: boolean): void {
    if (fall === this.fall) return;
    this.fall = fall;
    const u = hash(this.key, this.seed, 2 * fall + 1);
    const v = hash(this.key, this.seed, 2 * fall + 2);
    this.x = round ? Math.sqrt(u) * Math.cos(TAU * v) : u;
    this.y = round ? Math.sqrt(u) * Math.sin(TAU * v) : v;
  }

  /** The height of the highest floor or roof at a point of the plan. */
  groundAt(point: Vec3): number {
    const { world, ground } = this;
    if (ground[0] !== point[0] || ground[1] !== point[1]) {
      vec3.set(sky, point[0], point[1], world.max[2] + 1);
      trace(solidOf(world), sky, DOWN, DEPTH, hit, false);
      vec3.set(ground, point[0], point[1], hit.point[2]);
    }
    return ground[2];
  }
}

let known: { world: World; seed: number; drops: readonly Drop[] } | undefined;

/** The same drops from frame to frame, until the world or the seed changes. */
export function dropsOf(world: World, seed: number, count: number): readonly Drop[] {
  if (known?.world !== world || known.seed !== seed) {
    known = { world, seed, drops: Array.from({ length: count }, (_, i) => new Drop(world, seed, 7 * i)) };
  }
  return known.drops;
}
