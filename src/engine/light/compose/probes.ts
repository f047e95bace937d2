// The reflection probes. Their rays are traced once; for each new light their hits are shaded
// again, as flat colours under the lightmap and the sun.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../math/vector.ts';
import { normalAt } from '../../world/surface.ts';
import { Hit, trace } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';
import { texelAt, type Chart } from '../charts.ts';
import { PROBE_SIZE } from '../lighting.ts';
import { packLight, unpackLight } from '../packing.ts';
import type { Palette } from '../palette.ts';
import type { Daylight } from '../../sky/daylight.ts';
import { SUN_STAND_OFF, type Sunlit } from './sun-bounce.ts';

const PROBE_TEXELS = PROBE_SIZE ** 2;

/** The direction of a texel in an octahedral map. */
function probeDirection(out: Vec3, texel: number): Vec3 {
  const x = (2 * (texel % PROBE_SIZE) + 1) / PROBE_SIZE - 1;
  const y = (2 * Math.floor(texel / PROBE_SIZE) + 1) / PROBE_SIZE - 1;
  const z = 1 - Math.abs(x) - Math.abs(y);
  const fold = Math.max(0, -z);
  vec3.normalize(out, vec3.set(out, x - Math.sign(x) * fold, y - Math.sign(y) * fold, z));
  return out;
}

export interface Probes {
  readonly palette: Palette;
  /** For each probe texel: the surface that it sees, or 0 for the sky, and the lightmap texel there. */
  readonly surfaces: Int32Array;
  readonly texels: Int32Array;
  /** The point and normal there. For the sky, the normal is the ray's direction. */
  readonly places: Float32Array;
}

export function traceProbes(world: World, charts: readonly Chart[], palette: Palette): Probes {
  const centres = world.probes.map((place) => vector(...place));
  const surfaces = new Int32Array(Math.max(1, centres.length) * PROBE_TEXELS);
  const texels = new Int32Array(surfaces.length);
  const places = new Float32Array(6 * surfaces.length);
  const hit = new Hit();
  const [direction, normal] = [vector(), vector()];
  for (let i = 0; i < centres.length * PROBE_TEXELS; i++) {
    probeDirection(direction, i % PROBE_TEXELS);
    trace(world, centres[Math.floor(i / PROBE_TEXELS)], direction, Infinity, hit);
    const { surface, point } = hit;
    if (surface.id === 0) vec3.copy(normal, hit.direction);
    else {
      surfaces[i] = surface.id;
      texels[i] = texelAt(charts[surface.id], point);
      normalAt(normal, surface, point);
    }
    for (let axis = 0; axis < 3; axis++) {
      places[6 * i + axis] = point[axis] + SUN_STAND_OFF * normal[axis];
      places[6 * i + 3 + axis] = normal[axis];
    }
  }
  return { palette, surfaces, texels, places };
}

export function shadeProbes(
  { palette, surfaces, texels, places }: Probes,
  lightmap: Uint32Array,
  daylight: Daylight,
  sun: Vec3,
  sunlit: Sunlit,
  spare?: Uint32Array,
): Uint32Array {
  const { reflectance, emission } = palette;
  const { zenith, horizon } = daylight;
  const probes = spare?.length === surfaces.length ? spare : new Uint32Array(surfaces.length);
  const [point, normal, light] = [vector(), vector(), vector()];
  for (let i = 0; i < surfaces.length; i++) {
    const id = surfaces[i];
    if (id === 0) vec3.lerp(light, horizon, zenith, Math.sqrt(Math.max(0, places[6 * i + 5])));
    else {
      let facing = 0;
      for (let axis = 0; axis < 3; axis++) {
        point[axis] = places[6 * i + axis];
        normal[axis] = places[6 * i + 3 + axis];
        facing += normal[axis] * sun[axis];
      }
      const direct = facing > 0 ? facing * sunlit(point, normal) : 0;
      unpackLight(light, lightmap[texels[i]]);
      for (let c = 0; c < 3; c++) {
        light[c] = reflectance[3 * id + c] * (light[c] + direct * daylight.sun[c]) + emission[3 * id + c];
      }
    }
    probes[i] = packLight(light[0], light[1], light[2]);
  }
  return probes;
}
