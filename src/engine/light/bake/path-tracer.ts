// Follows one path of light backwards from a texel. It bounces diffusely, through portals and mirrors, until
// it reaches the sky, is absorbed, or lands on a texel whose light a coarser pass has already found.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../math/vector.ts';
import type { World } from '../../world/world.ts';
import { doorOf } from '../door-faces.ts';
import { BOUNCE, GLOW, PATCH, readColour, readSky, REGION, type Atlas } from '../atlas.ts';
import { listCharts, texelAt, type Chart } from '../charts.ts';
import type { Palette } from '../palette.ts';
import { regionCode } from '../local-exposure.ts';
import { RandomWalk } from './random-walk.ts';

/** A finished pass, at which the next one ends its paths. */
export interface IrradianceCache extends Atlas {
  /** 1 for a texel with no wall through it or beside it, whose light therefore holds for all of it. */
  readonly valid: Uint8Array;
}

const OPEN_SKY = regionCode(1, 0);

export class PathTracer extends RandomWalk {
  /** What the first ray brought from a uniform white sky: white if it reached it, unless through tinted glass. */
  readonly sky = vector();
  /** The radiance that it brought from a uniform white sky by way of a surface, and from glowing faces. */
  readonly bounce = vector();
  readonly glow = vector();
  /** Metres to the first surface, and that surface's patch and region in the cache. */
  distance = Infinity;
  patch = 0;
  region = 0;
  readonly cacheCharts: readonly Chart[];

  private readonly colour = vector();

  constructor(
    world: World,
    private readonly palette: Palette,
    private readonly cache: IrradianceCache | null,
  ) {
    super(world);
    this.cacheCharts = cache ? listCharts(world, cache.layout) : [];
  }

  follow(origin: Vec3, direction: Vec3): void {
    this.patch = 0;
    this.distance = Infinity;
    this.region = OPEN_SKY;
    vec3.zero(this.sky);
    vec3.zero(this.bounce);
    vec3.zero(this.glow);
    this.walk(origin, direction);
  }

  protected escape(depth: number): void {
    vec3.copy(depth === 0 ? this.sky : this.bounce, this.throughput);
  }

  protected land(depth: number): boolean {
    const { hit, throughput, glow, cache } = this;
    const { reflectance, emission } = this.palette;
    const { id, link } = hit.surface;
    // A door may open, so it darkens no corner.
    if (depth === 0 && !(this.world.moving && doorOf(hit.surface) >= 0)) this.distance = hit.distance;
    if (id === 0 || link) return false;
    for (let c = 0; c < 3; c++) {
      glow[c] += throughput[c] * emission[3 * id + c];
      throughput[c] *= reflectance[3 * id + c];
    }
    if (!cache) return true;
    const texel = texelAt(this.cacheCharts[id], hit.point);
    if (depth === 0) {
      this.patch = cache.planes[PATCH][texel];
      this.region = cache.planes[REGION][texel];
    }
    if (cache.valid[texel]) this.endAt(cache, texel);
    return !cache.valid[texel];
  }

  private endAt(cache: IrradianceCache, texel: number): void {
    const { throughput, bounce, glow, colour } = this;
    readSky(bounce, cache, texel);
    readColour(colour, cache, BOUNCE, texel);
    for (let c = 0; c < 3; c++) bounce[c] = throughput[c] * (bounce[c] + colour[c]);
    if (cache.glowRange === 0) return;
    readColour(colour, cache, GLOW, texel);
    for (let c = 0; c < 3; c++) glow[c] += throughput[c] * colour[c];
  }
}
