// The integrator that the baker and the ground-truth renderer share. It follows one path of light backwards,
// bouncing diffusely and passing through portals, mirrors and glass. What a path gathers on its way is up to the subclass.

import { vec3 } from 'gl-matrix';
import { random, type Stream } from '../../math/random.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import { tintTo } from '../../world/glass/crossings.ts';
import { normalAt } from '../../world/surface.ts';
import { Hit, trace } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';
import { aroundAxis } from './direction-sampler.ts';
import { RAY_OFFSET } from './sample-points.ts';

const MAX_BOUNCES = 48;

export abstract class RandomWalk {
  /** Counts every ray traced. */
  rays = 0;
  readonly stream: Stream = { seed: 0, drawn: 0 };

  /** The last ray as it set out, and where it ended. */
  protected readonly origin = vector();
  protected readonly direction = vector();
  protected readonly hit = new Hit();
  protected readonly throughput = vector();
  private readonly axis = vector();

  constructor(protected readonly world: World) {}

  /** The path has reached the sky after `depth` bounces. */
  protected abstract escape(depth: number): void;

  /** The path has met a surface, whose reflectance is to go into the throughput. Returns whether it goes on. */
  protected abstract land(depth: number): boolean;

  protected walk(origin: Vec3, direction: Vec3): void {
    vec3.copy(this.origin, origin);
    vec3.copy(this.direction, direction);
    vec3.set(this.throughput, 1, 1, 1);
    for (let depth = 0; depth < MAX_BOUNCES; depth++) {
      this.rays++;
      const met = trace(this.world, this.origin, this.direction, Infinity, this.hit);
      tintTo(this.throughput, this.world, this.origin, this.direction, this.hit);
      if (!met) return this.escape(depth);
      if (!this.land(depth) || !this.scatter()) return;
    }
  }

  /** Picks the next ray, unless Russian roulette ends the path. */
  private scatter(): boolean {
    const { hit, throughput, stream, axis } = this;
    const survival = Math.min(1, 2 * Math.max(throughput[0], throughput[1], throughput[2]));
    if (random(stream) >= survival) return false;
    vec3.scale(throughput, throughput, 1 / survival);
    normalAt(axis, hit.surface, hit.point);
    vec3.scaleAndAdd(this.origin, hit.point, axis, RAY_OFFSET);
    aroundAxis(this.direction, axis, Math.sqrt(1 - random(stream)), random(stream));
    return true;
  }
}
