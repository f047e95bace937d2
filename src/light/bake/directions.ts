// The directions of one texel's rays: a lattice over the hemisphere, as dense as the cosine, and a lattice
// in the cone of each beacon. Every ray is weighted by the balance heuristic, cos θ / π over the density of
// all the lattices together in its direction.

import { vec3 } from 'gl-matrix';
import { TAU } from '../../math/trig.ts';
import { fract, vector, type Vec3 } from '../../math/vector.ts';
import { MAX_CHOSEN, type Beacon } from './beacons.ts';

const GOLDEN = 0.6180339887498949;
/** Aimed rays for each ray over the hemisphere. */
const AIMED_SHARE = 0.5;
/** A cone with a smaller cosine than this is wide enough to be found by chance. */
const WIDEST_CONE = 0.8;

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
  readonly axis = vector();
  cosine = 0.5;
  strength = 0.5;
  rays = 0;
  /** Rays to a steradian. */
  density = 0.5;
}

export class Directions {
  /** How many rays there are in all. */
  count = 0;
  /** Of the last direction. */
  weight = 0.5;
  /** Shifts the lattices, so that neighbouring texels err in different ways. */
  readonly shift = new Float64Array(2);
  private readonly cones = Array.from({ length: MAX_CHOSEN }, () => new Cone());
  private coneCount = 0;
  private diffuse = 0;

  plan(rays: number, beacons: readonly Beacon[], origin: Vec3): void {
    this.count = this.diffuse = rays;
    this.coneCount = 0;
    let total = 0;
    for (const { centre, radius, power } of beacons) {
      const cone = this.cones[this.coneCount];
      const squared = vec3.squaredDistance(centre, origin);
      cone.cosine = Math.sqrt(1 - (radius * radius) / squared);
      if (!(cone.cosine > WIDEST_CONE && cone.cosine < 1)) continue;
      vec3.normalize(cone.axis, vec3.subtract(cone.axis, centre, origin));
      total += cone.strength = Math.sqrt(power / squared);
      this.coneCount++;
    }
    // One beacon needs few rays, however many the hemisphere has.
    const aimed = Math.min(AIMED_SHARE * rays, 32 * this.coneCount);
    for (let i = 0; i < this.coneCount; i++) {
      const cone = this.cones[i];
      cone.rays = 2 * Math.ceil((aimed * cone.strength) / total / 2);
      cone.density = cone.rays / (TAU * (1 - cone.cosine));
      this.count += cone.rays;
    }
  }

  /** Sets `out` and `weight` for one ray. The weight is 0 below the horizon. */
  pick(out: Vec3, ray: number, normal: Vec3): void {
    const { cones, shift } = this;
    const turn = fract(ray * GOLDEN + shift[1]);
    if (ray < this.diffuse) aroundAxis(out, normal, Math.sqrt(1 - (ray + shift[0]) / this.diffuse), turn);
    else {
      let index = ray - this.diffuse;
      let which = 0;
      while (index >= cones[which].rays) index -= cones[which++].rays;
      const { axis, cosine, rays } = cones[which];
      aroundAxis(out, axis, 1 - ((1 - cosine) * (index + shift[0])) / rays, turn);
    }
    const wanted = vec3.dot(out, normal) / Math.PI;
    let density = this.diffuse * wanted;
    for (let i = 0; i < this.coneCount; i++) {
      if (vec3.dot(out, cones[i].axis) >= cones[i].cosine) density += cones[i].density;
    }
    this.weight = wanted > 0 ? wanted / density : 0;
  }
}
