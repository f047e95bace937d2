// The raindrops' records. A drop stays over one spot for a whole fall, so its spot, and the ground there, are
// kept from frame to frame. They depend only on the world, the seed and which fall it is on.

import { vec3 } from 'gl-matrix';
import { hash } from '../../engine/math/random.ts';
import { TAU } from '../../engine/math/trig.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';
import { Hit, trace } from '../../engine/world/trace.ts';
import type { World } from '../../engine/world/world.ts';

/** How far through a fall it was at the start of play, and the fall that it is on. */
export const PHASE = 0;
export const FALL = 1;
/** Its x and y: from 0 to 1 in a tile, or else in the unit circle. */
export const SPOT = 2;
/** The x, y and z of the ground that was last looked up. */
export const GROUND = 4;
export const FIELDS = 7;

/** Metres: deeper than any level. */
const DEPTH = 100_000;
const DOWN = vector(0, 0, -1);
const sky = vector();
const hit = new Hit();

export class Drops {
  readonly records: Float64Array;
  private world: World | null = null;
  private seed = -1;

  constructor(count: number) {
    this.records = new Float64Array(FIELDS * count);
  }

  /** Starts afresh if these are not the world and seed of the last frame. */
  use(world: World, seed: number): void {
    if (world === this.world && seed === this.seed) return;
    this.world = world;
    this.seed = seed;
    this.records.fill(NaN);
    for (let at = 0; at < this.records.length; at += FIELDS) this.records[at + PHASE] = hash(at, seed);
  }

  /** Picks the spot for the fall that the record at this offset is now on. */
  scatter(at: number, round: boolean): void {
    const { records } = this;
    const u = hash(at, this.seed, 2 * records[at + FALL] + 1);
    const v = hash(at, this.seed, 2 * records[at + FALL] + 2);
    records[at + SPOT] = round ? Math.sqrt(u) * Math.cos(TAU * v) : u;
    records[at + SPOT + 1] = round ? Math.sqrt(u) * Math.sin(TAU * v) : v;
  }

  /** Looks up the highest floor or roof at a point of the plan. */
  findGround(at: number, point: Vec3): void {
    const world = this.world!;
    vec3.copy(sky, point);
    sky[2] = world.max[2] + 1;
    trace(world, sky, DOWN, DEPTH, hit, false);
    this.records[at + GROUND] = point[0];
    this.records[at + GROUND + 1] = point[1];
    this.records[at + GROUND + 2] = hit.point[2];
  }
}
