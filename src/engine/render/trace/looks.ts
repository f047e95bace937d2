// The colour of a point on a surface and of a direction in the sky, from the same textures and formulas as the
// shaders use.

import { vec3 } from 'gl-matrix';
import { materialOf, MATERIALS } from '../../materials/catalog.ts';
import type { Material } from '../../materials/material.ts';
import { linearColour, luminanceOf } from '../../math/colour.ts';
import { fract, mix, vector, type Vec3 } from '../../math/vector.ts';
import { sectorAt } from '../../world/locate.ts';
import { chartCoordinates, type Surface } from '../../world/surface.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from '../cpu/bindings.ts';
import { vec } from '../cpu/common.ts';
import { sampleLayers, sampleLight } from '../cpu/samplers.ts';
import { cloudPlace, skyAt } from '../cpu/sky.ts';
import { wetnessAt } from '../cpu/water.ts';
import type { TraceScene } from './scene.ts';

const [uv, place, texel, wetness, local] = [vec(), vec(), vec(), vec(), vec()];

export class Looks {
  /** Of the last point: from 0, matt, to 1, open water. */
  gloss = 0;
  private readonly tints: Vec3[];
  private readonly wet: boolean;
  /** The sky's and the water's functions read only the uniforms and the skylights. */
  private readonly seen: Bindings;
  private readonly sunless: Bindings;

  constructor(private readonly scene: TraceScene) {
    const { world, u } = scene;
    this.tints = world.surfaces.map(({ finish }) => linearColour(finish.tint));
    this.wet = u.wetness > 0 || u.puddleSpread > 0 || u.skylightCount > 0;
    this.seen = { u: scene.local?.u ?? u, frame: { skylights: scene.skylights } } as Bindings;
    this.sunless = { u: Object.assign(structuredClone(u), { sunlight: vector() }) } as Bindings;
  }

  albedo(out: Vec3, surface: Surface, point: Vec3, normal: Vec3): void {
    const { world, mappings, origin } = this.scene;
    const { id, finish } = surface;
    chartCoordinates(uv, surface, point);
    for (let i = 0; i < 2; i++) uv[i] = uv[i] * mappings[4 * id + i] + mappings[4 * id + 2 + i];
    const material = materialOf(world, finish.material);
    this.sample(material);
    for (let c = 0; c < 3; c++) out[c] = texel[c] * texel[c] * this.tints[id][c];
    this.gloss = surface.face === 'floor' && surface.shape.level ? material.gloss : 0;
    if (!this.wet || normal[2] <= 0.7) return;

    const top = sectorAt(world, point[0], point[1]).gaps.at(-1);
    const underSky = top?.floor === surface && top.inRain;
    wetnessAt(wetness, this.seen, vec3.subtract(local, point, origin) as Vec3, underSky);
    vec3.scale(out, out, mix(1, REALS.WET_ALBEDO, wetness[0]));
    this.gloss = Math.max(this.gloss, wetness[1]);
  }

  /** What local exposure multiplies the light at a point by, apart from the sun's. */
  liftAt(surface: Surface, point: Vec3): number {
    if (!this.scene.local) return 1;
    const { charts, shown, linear } = this.scene.local;
    const { mapping, width } = charts;
    const at = 4 * surface.id;
    chartCoordinates(uv, surface, point);
    const lightIn = (lightmap: Uint32Array): number => {
      for (let i = 0; i < 2; i++) texel[i] = uv[i] * mapping[at + i] + mapping[at + 2 + i];
      sampleLight(texel, lightmap, width);
      return luminanceOf(texel);
    };
    const unlifted = lightIn(linear);
    return unlifted > 0 ? lightIn(shown) / unlifted : 1;
  }

  /** A path that has bounced samples the sun by itself, so it must not find it in the sky too. */
  sky(out: Vec3, direction: Vec3, withSun: boolean): void {
    cloudPlace(uv, this.seen, direction);
    this.sample(MATERIALS.clouds);
    skyAt(out, withSun ? this.seen : this.sunless, direction, texel);
  }

  /** Reads the finest level at `uv`: the samples of a pixel do the filtering. */
  private sample({ id, grid }: Material): void {
    const { layers, first } = this.scene.materials;
    const x = Math.min(fract(uv[0]), 0.99999) * grid[0];
    const y = Math.min(fract(uv[1]), 0.99999) * grid[1];
    place[0] = fract(x);
    place[1] = fract(y);
    place[2] = first[id] + (x | 0) + (y | 0) * grid[0];
    sampleLayers(texel, layers, place);
  }
}
