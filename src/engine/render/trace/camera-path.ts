// The light that arrives along one ray from the eye. Its bounces are the baker's random walk, here with textures, the
// sky as it is drawn, and a ray to the sun's disc from every point, along each of the sun's paths. To bounced light,
// every surface is matt.

import { vec3 } from 'gl-matrix';
import { aroundAxis } from '../../light/bake/direction-sampler.ts';
import { RandomWalk } from '../../light/bake/random-walk.ts';
import { RAY_OFFSET } from '../../light/bake/sample-points.ts';
import { lampsOf, unshadowed, type LampSource } from '../../light/lamps.ts';
import { random } from '../../math/random.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import { Daylight, daylightOf } from '../../sky/daylight.ts';
import { tintBetween, tintTo } from '../../world/glass/crossings.ts';
import { SILVER } from '../../world/links.ts';
import { sunlightAt } from '../../world/sun-paths.ts';
import { normalAt } from '../../world/surface.ts';
import { Hit, lineOfSight, trace } from '../../world/trace.ts';
import { shineOf } from '../cpu/shine.ts';
import { LightCones } from './light-cones.ts';
import { Looks } from './looks.ts';
import type { TraceScene } from './scene.ts';
import { SunDisc } from './sun-disc.ts';
import { traceThroughGlass } from './through-glass.ts';

/** Where a ray ended, and the light that leaves there without a bounce: the sky's, or glow, and reflected sun and lamps. */
class Vertex {
  readonly normal = vector();
  /** Just off the surface, for rays to start from. */
  readonly start = vector();
  readonly albedo = vector();
  readonly light = vector();
  constructor(readonly hit = new Hit()) {}
}

const [aimed, scattered, mirrored] = [vector(), vector(), vector()];
/** The tint of the glass between the eye and what it sees, and of that on the way to a light; and the sun there. */
const [tint, passed, sun] = [vector(), vector(), vector()];

export class CameraPath extends RandomWalk {
  private readonly looks: Looks;
  private readonly cones: LightCones;
  private readonly disc: SunDisc;
  private readonly lamps: LampSource[];
  /** How far the lamps have come on. */
  private readonly dusk: number;
  private readonly first = new Vertex();
  private readonly bounced = new Vertex(this.hit);
  private readonly sampled = new Vertex();
  /** The radiance that a white face would have at `first`, from all but the direct sun. */
  private readonly gathered = vector();

  constructor(private readonly scene: TraceScene) {
    super(scene.world);
    this.looks = new Looks(scene);
    this.cones = new LightCones(scene.world, scene.u.sun);
    this.disc = new SunDisc(scene.world, scene.u.sun);
    this.dusk = daylightOf(new Daylight(), scene.u.sun, 0).dusk;
    this.lamps = this.dusk > 0 ? lampsOf(scene.world) : [];
  }

  /** Adds one sample of the radiance along a ray to `sum`. */
  addSample(sum: Vec3, eye: Vec3, direction: Vec3): void {
    const { first, gathered, throughput, stream, looks } = this;
    const { hit, normal, start, albedo, light } = first;
    const { sunlight, skyGain } = (this.scene.local ?? this.scene).u;
    let travelled = 0;
    tint.fill(1);
    // The ray, and then its reflection in a polished or wet floor.
    for (let leg = 0, weight = 1; leg < 2 && weight > 0; leg++) {
      const met = traceThroughGlass(
        this.world,
        leg ? start : eye,
        leg ? mirrored : direction,
        hit,
        tint,
        stream,
      );
      weight *= SILVER ** hit.mirrors;
      if (!met) {
        looks.sky(light, hit.direction, true);
        vec3.multiply(light, light, tint);
        return void vec3.scaleAndAdd(sum, sum, light, weight * (leg ? 1 : skyGain));
      }
      if (!this.shade(first, sunlight)) return;
      const shine = leg ? 0 : shineOf(looks.gloss, hit.direction);
      const { fade } = hit.surface;
      const lift = looks.liftAt(hit.surface, hit.point);
      travelled += hit.distance;

      vec3.zero(gathered);
      this.aim(first, vec3.set(throughput, 1, 1, 1) as Vec3);
      aroundAxis(scattered, normal, Math.sqrt(1 - random(stream)), random(stream));
      this.walk(start, scattered);
      const share = weight * (1 - shine) * (fade ? 2 ** (-travelled / fade) : 1);
      for (let c = 0; c < 3; c++) sum[c] += share * tint[c] * (light[c] + albedo[c] * lift * gathered[c]);
      vec3.set(mirrored, hit.direction[0], hit.direction[1], -hit.direction[2]);
      weight *= shine;
    }
  }

  protected escape(): void {
    this.looks.sky(this.bounced.light, this.hit.direction, false);
    this.add(this.bounced, this.direction, this.throughput);
  }

  protected land(): boolean {
    const { bounced, throughput } = this;
    if (!this.shade(bounced)) return false;
    this.add(bounced, this.direction, throughput);
    for (let c = 0; c < 3; c++) throughput[c] *= bounced.albedo[c] * SILVER ** this.hit.mirrors;
    this.aim(bounced, throughput);
    return true;
  }

  /** Gathers along one ray towards a small light. */
  private aim({ start, normal }: Vertex, throughput: Vec3): void {
    const { sampled } = this;
    if (!this.cones.pick(aimed, start, normal, this.stream)) return;
    if (!trace(this.world, start, aimed, Infinity, sampled.hit))
      this.looks.sky(sampled.light, sampled.hit.direction, false);
    else if (!this.shade(sampled)) return;
    tintTo(sampled.light, this.world, start, aimed, sampled.hit);
    this.add(sampled, aimed, throughput);
  }

  private add({ hit, light }: Vertex, direction: Vec3, throughput: Vec3): void {
    const weight = this.cones.weight(direction) * SILVER ** hit.mirrors;
    for (let c = 0; c < 3; c++) this.gathered[c] += weight * throughput[c] * light[c];
  }

  /** Fills in the vertex from its hit. Returns false for a ray that began in a solid, or was lost among links. */
  private shade(
    { hit: { surface, point }, normal, start, albedo, light }: Vertex,
    sunlight = this.scene.u.sunlight,
  ): boolean {
    if (surface.id === 0 || surface.link) return false;
    normalAt(normal, surface, point);
    vec3.scaleAndAdd(start, point, normal, RAY_OFFSET);
    this.looks.albedo(albedo, surface, point, normal);
    this.sunAt(sun, start, normal);
    const glow = surface.finish.glow ?? 0;
    this.lampsAt(light, start, normal);
    for (let c = 0; c < 3; c++) light[c] = albedo[c] * (light[c] + glow + sun[c] * sunlight[c]);
    return true;
  }

  private lampsAt(out: Vec3, start: Vec3, normal: Vec3): void {
    vec3.zero(out);
    for (const lamp of this.lamps) {
      const light = this.dusk * unshadowed(lamp, start, normal);
      if (light <= 0 || !lineOfSight(this.world, start, lamp.position)) continue;
      vec3.multiply(passed, lamp.colour, tintBetween(passed.fill(1), this.world, start, lamp.position));
      vec3.scaleAndAdd(out, out, passed, light);
    }
  }

  /** The sunlight from one point of the sun's disc, by every path. */
  private sunAt(out: Vec3, start: Vec3, normal: Vec3): void {
    const { world } = this;
    vec3.zero(out);
    if (this.scene.u.sunlight[0] === 0) return;
    sunlightAt(world, this.disc.pick(this.stream), start, normal, (share, toSun, ray) =>
      vec3.scaleAndAdd(out, out, tintTo(passed.fill(1), world, start, toSun, ray), share),
    );
  }
}
