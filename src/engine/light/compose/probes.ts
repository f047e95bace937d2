// The reflection probes. Their rays are traced once; for each new light their hits are shaded
// again, as flat colours under the lightmap and the sun.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../../math/vector.ts';
import { inBeam, sunlightAt, sunPaths } from '../../world/sun-paths.ts';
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
  return traceRays(world, charts, palette, centres.length * PROBE_TEXELS, (ray, origin, direction) => {
    origin.set(centres[Math.floor(ray / PROBE_TEXELS)]);
    probeDirection(direction, ray % PROBE_TEXELS);
  });
}

/** Any rays, to be shaded as those of probes are. With none, it is one probe of the horizon. */
export function traceRays(
  world: World,
  charts: readonly Chart[],
  palette: Palette,
  count: number,
  aim: (ray: number, origin: Vec3, direction: Vec3) => void,
): Probes {
  const surfaces = new Int32Array(count || PROBE_TEXELS);
  const texels = new Int32Array(surfaces.length);
  const places = new Float32Array(6 * surfaces.length);
  const hit = new Hit();
  const [origin, direction, normal] = [vector(), vector(), vector()];
  for (let i = 0; i < count; i++) {
    aim(i, origin, direction);
    trace(world, origin, direction, Infinity, hit);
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

/** All the sunlight on a face that may lie in a beam from a link. Elsewhere it is 0. */
export type BeamLight = (point: Vec3, normal: Vec3) => number;

export function sunlightInBeams(moved: World, sun: Vec3): BeamLight {
  const paths = sunPaths(moved, sun);
  const beams = paths.slice(1);
  return (point, normal) =>
    beams.some((beam) => inBeam(beam, point)) ? sunlightAt(moved, paths, point, normal) : 0;
}

export function shadeProbes(
  { palette, surfaces, texels, places }: Probes,
  lightmap: Uint32Array,
  daylight: Daylight,
  sun: Vec3,
  sunlit: Sunlit,
  beams?: BeamLight,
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
      const direct = Math.max(facing > 0 ? facing * sunlit(point, normal) : 0, beams?.(point, normal) ?? 0);
      unpackLight(light, lightmap[texels[i]]);
      for (let c = 0; c < 3; c++) {
        light[c] = reflectance[3 * id + c] * (light[c] + direct * daylight.sun[c]) + emission[3 * id + c];
      }
    }
    probes[i] = packLight(light[0], light[1], light[2]);
  }
  return probes;
}
