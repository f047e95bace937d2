// Importance sampling of small light sources, such as an oculus or a glowing panel, which too few rays find by
// chance. Each gets a bounding sphere, and texels aim extra rays at the spheres that matter to them. The rays are
// weighted by their probability density, so a misplaced sphere costs time but adds no bias.

import { vec3 } from 'gl-matrix';
import { distance, middle } from '../../math/polygon.ts';
import { identity, invert, movePoint } from '../../math/transform.ts';
import { clamp, vector, type Vec3 } from '../../math/vector.ts';
import type { Surface } from '../../world/surface.ts';
import { Hit, trace } from '../../world/trace.ts';
import type { World } from '../../world/world.ts';
import { extentOf } from '../chart-mapping.ts';
import { chartOver, texelPoint } from '../charts.ts';

/** A sphere around a light source. */
export interface SampledLight {
  readonly centre: Vec3;
  readonly radius: number;
  /** Radiance times area. */
  readonly power: number;
}

/** Metres. A larger opening is found well enough by chance. */
const WIDEST_SKYLIGHT = 7;
const PANEL_PIECE = 2;
const MAX_LIGHTS = 1500;
/** Metres from a link within which a light is also placed where it seems to be, seen through that link. */
const LINK_REACH = 12;

const CANDIDATES = 20;
export const MAX_CHOSEN = 6;

const normal = vector();

function piecesOf(surface: Surface): SampledLight[] {
  const [width, height] = [0, 1].map((axis) => extentOf(surface, axis));
  const [columns, rows] = [width, height].map((metres) => clamp(Math.round(metres / PANEL_PIECE), 1, 8));
  const radius = vec3.length([width / columns, height / rows, 0]) / 2;
  const power = ((surface.finish.glow ?? 0) * width * height) / (columns * rows);
  return Array.from({ length: power > 0 ? columns * rows : 0 }, (_, i) => {
    const centre = vector();
    texelPoint(
      chartOver(surface, columns, rows),
      (i % columns) + 0.5,
      Math.floor(i / columns) + 0.5,
      centre,
      normal,
    );
    return { centre, radius, power };
  });
}

/** The foot of each narrow shaft of air that has walls of its own and is open to the sky. */
export function skylightsOf(world: World): SampledLight[] {
  const shafts = new Map<number, SampledLight>();
  for (const { prism, face, shape, bounds } of world.surfaces) {
    if (prism.top !== 'sky' || face !== 'wall') continue;
    const centre = middle(prism.points);
    const radius = prism.points.reduce((most, point) => Math.max(most, distance(point, centre)), 0);
    const foot = vector(...centre, shape.z + bounds[1]);
    if (radius < WIDEST_SKYLIGHT)
      shafts.set(prism.index, { centre: foot, radius, power: 2 * radius * radius });
  }
  return [...shafts.values()];
}

export function lightsOf(world: World): SampledLight[] {
  const strongest = (lights: SampledLight[]): SampledLight[] =>
    lights.sort((a, b) => b.power - a.power).slice(0, MAX_LIGHTS / 2);
  const real = strongest([...skylightsOf(world), ...world.surfaces.flatMap(piecesOf)]);
  const images = world.surfaces.flatMap((surface) => {
    if (!surface.link) return [];
    const back = invert(identity(), surface.link);
    const pane = vector();
    texelPoint(chartOver(surface), 0.5, 0.5, pane, normal);
    return real
      .map((light) => ({ ...light, centre: movePoint(vector(), back, light.centre) }))
      .filter(({ centre }) => vec3.distance(centre, pane) < LINK_REACH)
      .filter(({ centre }) => vec3.dot(centre, normal) < vec3.dot(pane, normal));
  });
  return [...real, ...strongest(images)];
}

const towards = vector();
const hit = new Hit();

/** The few lights that contribute most to any of these points, which lie close together on one surface. */
export function chooseLights(
  world: World,
  lights: readonly SampledLight[],
  origins: Vec3[],
  normals: Vec3[],
): SampledLight[] {
  if (origins.length === 0) return [];
  const strength = ({ power, centre, radius }: SampledLight): number =>
    power / (vec3.squaredDistance(centre, origins[0]) + radius * radius);
  const isSeen = ({ centre, radius }: SampledLight): boolean =>
    origins.some((origin, i) => {
      const range = vec3.distance(centre, origin);
      vec3.normalize(towards, vec3.subtract(towards, centre, origin));
      if (vec3.dot(towards, normals[i]) * range < -0.3 * radius) return false;
      if (!trace(world, origin, towards, range + radius, hit)) return true;
      return hit.distance > range - radius;
    });
  const nearest: SampledLight[] = [];
  let weakest = 0;
  for (const light of lights) {
    const own = strength(light);
    if (own <= weakest) continue;
    const place = nearest.findIndex((other) => strength(other) < own);
    nearest.splice(place < 0 ? nearest.length : place, 0, light);
    if (nearest.length > CANDIDATES) weakest = strength(nearest.pop()!);
  }
  return nearest.filter(isSeen).slice(0, MAX_CHOSEN);
}
