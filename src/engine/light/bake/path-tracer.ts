// Follows one path of light backwards from a texel. It bounces diffusely, through portals and mirrors, until
// it reaches the sky, is absorbed, or lands on a texel whose light a coarser pass has already found.

import { vec3 } from 'gl-matrix';
import { random, type Stream } from '../../math/random.ts';
import { vector, type Vec3 } from '../../math/vector.ts';
import { normalAt } from '../../world/surface.ts';
import { Hit, trace } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';
import { BOUNCE, GLOW, LEVELS, PATCH, readColour, REGION, SKY, type Atlas } from '../atlas.ts';
import { listCharts, texelAt, type Chart } from '../charts.ts';
import type { Palette } from '../palette.ts';
import { regionCode } from '../local-exposure.ts';
import { aroundAxis } from './direction-sampler.ts';
import { RAY_OFFSET } from './sample-points.ts';

/** A finished pass, at which the next one ends its paths. */
export interface IrradianceCache extends Atlas {
  /** 1 for a texel with no wall through it or beside it, whose light therefore holds for all of it. */
  readonly valid: Uint8Array;
}

const MAX_BOUNCES = 48;
const OPEN_SKY = regionCode(1, 0);

export class PathTracer {
  /** 1 if the first ray reached the sky. */
  sky = 0;
  /** The radiance that it brought from a uniform white sky by way of a surface, and from glowing faces. */
  readonly bounce = vector();
  readonly glow = vector();
  /** Metres to the first surface, and that surface's patch and region in the cache. */
  distance = Infinity;
  patch = 0;
  region = 0;
  /** Counts every ray traced. */
  rays = 0;
  readonly stream: Stream = { seed: 0, drawn: 0 };
  readonly cacheCharts: readonly Chart[];

  private readonly hit = new Hit();
  private readonly throughput = vector();
  private readonly origin = vector();
  private readonly direction = vector();
  private readonly colour = vector();

  constructor(
    private readonly world: World,
    private readonly palette: Palette,
    private readonly cache: IrradianceCache | null,
  ) {
    this.cacheCharts = cache ? listCharts(world, cache.layout) : [];
  }

  follow(origin: Vec3, direction: Vec3): void {
    const { hit, throughput, bounce, glow, cache } = this;
    const { reflectance, emission } = this.palette;
    this.sky = this.patch = 0;
    this.distance = Infinity;
    this.region = OPEN_SKY;
    for (let c = 0; c < 3; c++) {
      throughput[c] = 1;
      bounce[c] = glow[c] = 0;
    }
    for (let depth = 0; depth < MAX_BOUNCES; depth++) {
      this.rays++;
      if (
        !trace(this.world, depth ? this.origin : origin, depth ? this.direction : direction, Infinity, hit)
      ) {
        if (depth === 0) this.sky = 1;
        else vec3.copy(bounce, throughput);
        return;
      }
      const { id, link } = hit.surface;
      if (depth === 0) this.distance = hit.distance;
      if (id === 0 || link) return;
      for (let c = 0; c < 3; c++) {
        glow[c] += throughput[c] * emission[3 * id + c];
        throughput[c] *= reflectance[3 * id + c];
      }
      if (cache) {
        const texel = texelAt(this.cacheCharts[id], hit.point);
        if (depth === 0) {
          this.patch = cache.planes[PATCH][texel];
          this.region = cache.planes[REGION][texel];
        }
        if (cache.valid[texel]) return this.endAt(cache, texel);
      }
      if (!this.scatter()) return;
    }
  }

  private endAt(cache: IrradianceCache, texel: number): void {
    const { throughput, bounce, glow, colour } = this;
    const sky = LEVELS[cache.planes[SKY][texel]];
    readColour(colour, cache, BOUNCE, texel);
    for (let c = 0; c < 3; c++) bounce[c] = throughput[c] * (sky + colour[c]);
    if (cache.glowRange === 0) return;
    readColour(colour, cache, GLOW, texel);
    for (let c = 0; c < 3; c++) glow[c] += throughput[c] * colour[c];
  }

  /** Picks the next ray, unless Russian roulette ends the path. */
  private scatter(): boolean {
    const { hit, throughput, stream, colour: normal } = this;
    const survival = Math.min(1, 2 * Math.max(throughput[0], throughput[1], throughput[2]));
    if (random(stream) >= survival) return false;
    vec3.scale(throughput, throughput, 1 / survival);
    normalAt(normal, hit.surface, hit.point);
    vec3.scaleAndAdd(this.origin, hit.point, normal, RAY_OFFSET);
    aroundAxis(this.direction, normal, Math.sqrt(1 - random(stream)), random(stream));
    return true;
  }
}
