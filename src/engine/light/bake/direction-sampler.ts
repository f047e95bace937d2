// Multiple importance sampling of one texel's rays: a cosine-weighted set over the hemisphere, and a set
// in the cone towards each light. Every ray is weighted by the balance heuristic, cos θ / π over the density of
// all the sets together in its direction.

import { vec3 } from 'gl-matrix';
import { TAU } from '../../math/trig.ts';
import { clamp, vector, type Vec3 } from '../../math/vector.ts';
import { MAX_CHOSEN, type SampledLight } from './light-sampling.ts';
import type { SamplePoints } from './sample-points.ts';
import { sobol } from './sobol.ts';

/** Aimed rays for each ray over the hemisphere. */
const AIMED_SHARE = 0.5;
/** One light needs few rays, however many the hemisphere has. */
const MOST_AIMED = 32;
/** A cone with a smaller cosine than this is wide enough to be found by chance. */
const WIDEST_CONE = 0.8;

/** A cone is this much wider than its light, since a stray ray that clips the source would be a firefly. */
const MARGIN = 1.1;

const TURN_STEPS = 4096;
const COSINES = Float64Array.from({ length: TURN_STEPS }, (_, i) => Math.cos((TAU * (i + 0.5)) / TURN_STEPS));

/** The unit vector at an angle with this cosine from a unit axis, and a share of a turn around it. */
export function aroundAxis(out: Vec3, axis: Vec3, cosine: number, turn: number): void {
  const step = (turn * TURN_STEPS) | 0;
  const sine = Math.sqrt(1 - cosine * cosine);
  const x = sine * COSINES[step & (TURN_STEPS - 1)];
  const y = sine * COSINES[(step + TURN_STEPS / 4) & (TURN_STEPS - 1)];
  // Reflects the pole onto the axis, from whichever end is farther.
  const sign = axis[2] < 0 ? -1 : 1;
  const along = (x * axis[0] + y * axis[1]) / (1 + sign * axis[2]) - cosine;
  out[0] = x - along * axis[0];
  out[1] = y - along * axis[1];
  out[2] = cosine * axis[2] - sign * (x * axis[0] + y * axis[1]);
}

class Cone {
  /** From each of the texel's origins. */
  readonly axes = Array.from({ length: 4 }, () => vector());
  cosine = 0;
  strength = 0;
  rays = 0;
  /** Rays to a steradian. */
  density = 0;
}

export class DirectionSampler {
  /** How many rays there are in all. */
  count = 0;
  /** Of the last ray: which of the sample points it leaves, and which half of the rays it is in. */
  origin = 0;
  half = 0;
  private seed = 0;
  private place = 0;
  private points!: SamplePoints;
  private readonly cones = Array.from({ length: MAX_CHOSEN }, () => new Cone());
  private coneCount = 0;
  private diffuse = 0;
  private readonly square = new Float64Array(2);

  /** Sets up one texel. `rays` is a power of two, `seed` is its chart's, and `place` is its index there in Z order. */
  plan(
    rays: number,
    lights: readonly SampledLight[],
    points: SamplePoints,
    seed: number,
    place: number,
  ): void {
    this.seed = seed;
    this.place = place;
    const { origins } = (this.points = points);
    this.count = this.diffuse = rays;
    this.coneCount = 0;
    let total = 0;
    for (const { centre, radius, power } of lights) {
      const cone = this.cones[this.coneCount];
      const squared = vec3.squaredDistance(centre, origins[0]);
      cone.cosine = Math.sqrt(1 - (MARGIN * radius) ** 2 / squared);
      if (!(cone.cosine > WIDEST_CONE && cone.cosine < 1)) continue;
      for (let i = 0; i < points.count; i++)
        vec3.normalize(cone.axes[i], vec3.subtract(cone.axes[i], centre, origins[i]));
      total += cone.strength = Math.sqrt(power / squared);
      this.coneCount++;
    }
    for (let i = 0; i < this.coneCount; i++) {
      const cone = this.cones[i];
      cone.rays = clamp(
        2 ** Math.round(Math.log2((AIMED_SHARE * rays * cone.strength) / total)),
        2,
        MOST_AIMED,
      );
      cone.density = cone.rays / (TAU * (1 - cone.cosine));
      this.count += cone.rays;
    }
  }

  /** Picks one ray and returns its weight, which is 0 below the horizon. */
  pick(out: Vec3, ray: number): number {
    const { cones, square, points } = this;
    let run = this.diffuse;
    let which = -1;
    for (; ray >= run; run = cones[++which].rays) ray -= run;
    const eighth = ((8 * ray) / run) | 0;
    const origin = (this.origin = ((eighth + this.place) & 3) % points.count);
    const normal = points.normals[origin];
    this.half = eighth >> 2;
    sobol(square, this.place * run + ray, this.seed + which);
    if (which < 0) aroundAxis(out, normal, Math.sqrt(1 - square[0]), square[1]);
    else aroundAxis(out, cones[which].axes[origin], 1 - (1 - cones[which].cosine) * square[0], square[1]);

    const wanted = vec3.dot(out, normal) / Math.PI;
    let density = this.diffuse * wanted;
    for (let i = 0; i < this.coneCount; i++) {
      if (i === which || vec3.dot(out, cones[i].axes[origin]) >= cones[i].cosine) density += cones[i].density;
    }
    return wanted > 0 ? wanted / density : 0;
  }
}
