// When the sun reaches a point on a surface, through a day or a year. The sky is clear, and the sun is looked for
// every five minutes of solar time, by every path that links give it.

import { vec3 } from 'gl-matrix';
import type { Site } from '../level/format.ts';
import { vector, type Vec3 } from '../math/vector.ts';
import { setClock, sunPosition } from '../sky/sun.ts';
import { sunlightAt, sunPaths, type SunPath } from '../world/sun-paths.ts';
import { normalAt } from '../world/surface.ts';
import { trace, type Hit } from '../world/trace.ts';
import type { World } from '../world/world.ts';

export const SAMPLES_AN_HOUR = 12;
export const SAMPLES_A_DAY = 24 * SAMPLES_AN_HOUR;

/** What a sample found. */
export const NIGHT = 0;
export const SHADE = 1;
export const SUN = 2;

/** Metres off a surface at which the sun is looked for. */
const STAND_OFF = 0.001;

/** A point in the air just off a surface, and the way that the surface faces. */
export interface SurfacePoint {
  readonly position: Vec3;
  readonly normal: Vec3;
}

/** Finds the surface along a ray, through any links. False for the sky. */
export function surfaceAlong(world: World, eye: Vec3, direction: Vec3, hit: Hit, out: SurfacePoint): boolean {
  if (!trace(world, eye, direction, Infinity, hit) || hit.surface.id === 0) return false;
  vec3.scaleAndAdd(out.position, hit.point, normalAt(out.normal, hit.surface, hit.point), STAND_OFF);
  return true;
}

export const isSunlit = (
  world: World,
  paths: readonly SunPath[],
  { position, normal }: SurfacePoint,
): boolean => sunlightAt(world, paths, position, normal) > 0;

/** The direction of the sun at each sample of a day, from solar midnight. */
export function sunsOn(site: Site, date: string): Vec3[] {
  const clock = { site, date, hour: 0, sun: sunPosition(site, date, 0) };
  return Array.from({ length: SAMPLES_A_DAY }, (_, sample) => {
    setClock(clock, date, sample / SAMPLES_AN_HOUR);
    return clock.sun.direction.slice();
  });
}

/** Those that are above the horizon. */
export const daytimeSuns = (site: Site, date: string): Vec3[] =>
  sunsOn(site, date).filter((sun) => sun[2] > 0);

/** NIGHT, SHADE or SUN for each sample of a day. */
export const insolationOn = (world: World, point: SurfacePoint, site: Site, date: string): Uint8Array =>
  Uint8Array.from(sunsOn(site, date), (sun) =>
    sun[2] <= 0 ? NIGHT : isSunlit(world, sunPaths(world, sun), point) ? SUN : SHADE,
  );

export const createSurfacePoint = (): SurfacePoint => ({ position: vector(), normal: vector() });
