// Next-event estimation for the small, bright things that paths seldom find by chance: skylights, glowing faces, open doors, and
// patches of sun, under a skylight or beyond a link or a door. One ray is aimed into the cone round one of them, and the
// balance heuristic shares each direction between that ray and the diffuse one. So a useless cone costs time but adds no bias.

import { vec3 } from 'gl-matrix';
import { aroundAxis } from '../../light/bake/direction-sampler.ts';
import { lightsOf, skylightsOf, type SampledLight } from '../../light/bake/light-sampling.ts';
import { openFacesOf } from '../../light/door-faces.ts';
import { pointsOn } from '../../light/face-points.ts';
import { sunPhotons, type Photon } from '../../light/radiosity/photons.ts';
import { random, type Stream } from '../../math/random.ts';
import { TAU } from '../../math/trig.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import { Hit, trace } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';

/** Space is cut into cubes of this many metres, and each keeps the lights that are strongest at its middle. */
const CELL = 2;
const PER_CELL = 6;
/** A cone is this much wider than its light, so that no diffuse ray clips the light outside it. */
const MARGIN = 1.1;
/** The power of a skylight's patch of sun, beside the skylight's own. */
const PATCH_POWER = 3;

function sunPatchesOf(world: World, sun: Vec3): SampledLight[] {
  const down = vec3.negate(vector(), sun) as Vec3;
  const hit = new Hit();
  return skylightsOf(world).flatMap(({ centre, radius, power }) =>
    sun[2] > 0 && trace(world, centre, down, Infinity, hit, false)
      ? { centre: hit.point.slice(), radius: MARGIN * radius, power: PATCH_POWER * power }
      : [],
  );
}

/** A sphere round the photons in each cube of space. */
function beamPatchesOf(world: World, sun: Vec3): SampledLight[] {
  const cubes = new Map<string, Photon[]>();
  for (const photon of [...sunPhotons(world, sun)].flat()) {
    const key = photon.position.map((metres) => Math.round(metres / CELL)).join();
    (cubes.get(key) ?? cubes.set(key, []).get(key)!).push(photon);
  }
  return Array.from(cubes.values(), (photons) => {
    const centre = vector();
    let [radius, power] = [0, 0];
    for (const { position } of photons) vec3.scaleAndAdd(centre, centre, position, 1 / photons.length);
    for (const photon of photons) {
      radius = Math.max(radius, vec3.distance(centre, photon.position) + Math.sqrt(photon.area));
      power += PATCH_POWER * Math.max(...photon.power);
    }
    return { centre, radius, power };
  });
}

/** Each open door, as a few spheres. What lies beyond is taken to be as bright as a skylight. */
function doorwaysOf(world: World): SampledLight[] {
  return openFacesOf(world)
    .filter((_, side) => side % 2 === 0)
    .flatMap(({ face, opening }) =>
      Array.from(pointsOn(face, 1, opening), ({ position, area }) => ({
        centre: position.slice(),
        radius: Math.sqrt(area),
        power: area,
      })),
    );
}

export class LightCones {
  private readonly lights: SampledLight[];
  private readonly cells = new Map<number, SampledLight[]>();
  /** The cones from the last point, of which there are `count`, and the sum of their strengths. */
  private readonly cones = Array.from({ length: PER_CELL }, () => ({
    axis: vector(),
    cosine: 0,
    strength: 0,
  }));
  private count = 0;
  private total = 0;
  private readonly normal = vector();

  constructor(world: World, sun: Vec3) {
    this.lights = [
      ...sunPatchesOf(world, sun),
      ...beamPatchesOf(world, sun),
      ...doorwaysOf(world),
      ...lightsOf(world),
    ];
  }

  /** Finds the cones from a point, and picks a direction in one of them. Returns false if there is none. */
  pick(out: Vec3, point: Vec3, normal: Vec3, stream: Stream): boolean {
    vec3.copy(this.normal, normal);
    this.count = this.total = 0;
    for (const { centre, radius, power } of this.near(point)) {
      const cone = this.cones[this.count];
      const squared = vec3.squaredLength(vec3.subtract(cone.axis, centre, point));
      const sine = (MARGIN * radius) / Math.sqrt(squared);
      const facing = vec3.dot(vec3.normalize(cone.axis, cone.axis), normal) + sine;
      cone.cosine = Math.sqrt(1 - sine * sine);
      if (!(facing > 0 && cone.cosine < 1)) continue;
      this.total += cone.strength = (facing * power) / squared;
      this.count++;
    }
    if (this.count === 0) return false;
    let chosen = 0;
    for (let left = random(stream) * this.total; chosen < this.count - 1; chosen++)
      if ((left -= this.cones[chosen].strength) < 0) break;
    const { axis, cosine } = this.cones[chosen];
    aroundAxis(out, axis, 1 - (1 - cosine) * random(stream), random(stream));
    return vec3.dot(out, normal) > 0;
  }

  /** The weight of a ray from the last point, whether aimed or diffuse: cos θ / π over the sum of both densities. */
  weight(direction: Vec3): number {
    const diffuse = vec3.dot(direction, this.normal) / Math.PI;
    let density = diffuse;
    for (let i = 0; i < this.count; i++) {
      const { axis, cosine, strength } = this.cones[i];
      if (vec3.dot(direction, axis) >= cosine) density += strength / (this.total * TAU * (1 - cosine));
    }
    return diffuse > 0 ? diffuse / density : 0;
  }

  private near(point: Vec3): SampledLight[] {
    const x = Math.round(point[0] / CELL);
    const y = Math.round(point[1] / CELL);
    const z = Math.round(point[2] / CELL);
    const key = x + 2 ** 17 * (y + 2 ** 17 * z);
    let near = this.cells.get(key);
    if (near) return near;
    const middle = vector(CELL * x, CELL * y, CELL * z);
    const strength = ({ power, centre, radius }: SampledLight): number =>
      power / (vec3.squaredDistance(centre, middle) + radius * radius);
    near = this.lights.toSorted((a, b) => strength(b) - strength(a)).slice(0, PER_CELL);
    this.cells.set(key, near);
    return near;
  }
}
