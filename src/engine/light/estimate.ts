// Light for a level that has no bake yet, made at once: one flat tone a surface, by the way that it faces.
// After an edit, the faces that have not moved keep the light that they had.

import { vector } from '../math/vector.ts';
import { chartPoint } from '../world/surface.ts';
import type { World } from '../world/world.ts';
import { ambientAt } from './ambient.ts';
import { MAX_SIDE } from './charts.ts';
import { surfaceKey } from './fingerprint.ts';
import type { Lighting } from './lighting.ts';
import { packLight } from './packing.ts';
import { fallbackProbes } from './fallback-probes.ts';
import { openShade } from './local-exposure.ts';
import type { Daylight } from '../sky/daylight.ts';

/** The least radiance at any hour, since the level may have lamps. */
const DIMMEST = 0.08;

/** Metres in front of a face at which its light is read. */
const STAND_OFF = 0.5;

/** For each of a world's surfaces, the id that the same face had before, if it was there. */
export type Matches = readonly (number | undefined)[];

/** Null if the two worlds share their surfaces. */
export function matchesOf(world: World, before: World): Matches | null {
  if (world.surfaces === before.surfaces) return null;
  const known = new Map(before.surfaces.map((surface) => [surfaceKey(surface), surface.id]));
  return world.surfaces.map((surface) => known.get(surfaceKey(surface)));
}

/** Lighting for `world` that reuses `lighting` wherever a face has a match. */
export function carryLighting(world: World, lighting: Lighting, matches: Matches | null): Lighting {
  const { charts, ambient } = lighting;
  const { width } = charts;
  const fallback = fallbackProbes(world, lighting);
  const probes = fallback.length === lighting.probes.length ? lighting.probes : fallback;
  if (!matches) return probes === fallback ? { ...lighting, probes } : lighting;
  const unlit = world.surfaces.filter(({ id }) => matches[id] === undefined);
  const height = charts.height + Math.ceil(unlit.length / width);
  // With no room for more rows, it starts afresh.
  if (height > MAX_SIDE) return carryLighting(world, blank(world, ambient), []);

  const lightmap = new Uint32Array(width * height);
  lightmap.set(lighting.lightmap);
  const mapping = new Float32Array(4 * world.surfaces.length);
  const [position, normal, light] = [vector(), vector(), vector()];
  const noonward = (world.level.site?.latitude ?? 0) < 0 ? 1 : -1;
  let free = width * charts.height;
  for (const surface of world.surfaces) {
    const { id, bounds } = surface;
    const match = matches[id];
    if (match !== undefined) {
      mapping.set(charts.mapping.subarray(4 * match, 4 * match + 4), 4 * id);
      continue;
    }
    chartPoint(surface, (bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2, position, normal);
    ambientAt(
      light,
      lighting,
      position.map((value, axis) => value + STAND_OFF * normal[axis]),
    );
    const tone = 0.9 + 0.2 * normal[2] + 0.1 * normal[0] + 0.05 * noonward * normal[1];
    mapping.set([0, 0, (free % width) + 0.5, Math.floor(free / width) + 0.5], 4 * id);
    lightmap[free++] = packLight(light[0] * tone, light[1] * tone, light[2] * tone);
  }
  return { charts: { width, height, mapping }, lightmap, probes, ambient };
}

function blank(world: World, ambient: Lighting['ambient']): Lighting {
  const none = new Uint32Array(0);
  const width = Math.max(64, Math.ceil(Math.sqrt(world.surfaces.length)));
  return {
    charts: { width, height: 0, mapping: new Float32Array(0) },
    lightmap: none,
    probes: none,
    ambient,
  };
}

export function estimateLighting(world: World, daylight: Daylight): Lighting {
  const shade = openShade(daylight);
  const samples = Float32Array.from({ length: 24 }, (_, i) => Math.max(DIMMEST, shade[i % 3]));
  return carryLighting(world, blank(world, { origin: vector(), spacing: 1, counts: [2, 2, 2], samples }), []);
}
