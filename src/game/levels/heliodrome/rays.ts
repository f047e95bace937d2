// The Heliodrome's sun, and the middle rays of its beams. A room follows a ray from mirror to mirror, and stands each
// window, mirror and receiver where the ray then is. Links keep the vertical, so a ray falls at one rate all the way.

import type { Point3, Site } from '../../../engine/level/format.ts';
import { atan2Degrees, cosDegrees, sinDegrees, wrapDegrees } from '../../../engine/math/trig.ts';
import { sunPosition } from '../../../engine/sky/sun.ts';
import { from, type Spot } from '../hypogeum/wing.ts';

/** York, at midwinter: the noon sun is 12.6° high, and it moves almost level. */
export const SITE: Site = { latitude: 53.96, longitude: -1.08, zone: 'Europe/London' };
export const DATE = '2027-12-25';
/** The solar hours by which the rooms are laid out. */
export const [MORNING, NOON] = [11, 12];

/** A point on a ray, and the bearing on which the light travels. */
export interface Ray extends Spot {
  /** Metres down for each metre on the plan. */
  fall: number;
}

export function sunThrough(at: Point3, hour: number): Ray {
  const { azimuth, altitude } = sunPosition(SITE, DATE, hour);
  return { at, turn: wrapDegrees(azimuth + 180), fall: sinDegrees(altitude) / cosDegrees(altitude) };
}

/** So many metres further on the plan, or back if negative. */
export const onward = (ray: Ray, metres: number): Ray => ({
  ...ray,
  at: from(ray, [0, metres, -ray.fall * metres]),
});

export const toX = (ray: Ray, x: number): Ray => onward(ray, (x - ray.at[0]) / sinDegrees(ray.turn));
export const toY = (ray: Ray, y: number): Ray => onward(ray, (y - ray.at[1]) / cosDegrees(ray.turn));
export const toFloor = (ray: Ray): Ray => onward(ray, ray.at[2] / ray.fall);

/** Where it leaves a circle about the origin, or with a `way` of -1, where it came in. */
export function toCircle(ray: Ray, radius: number, way: 1 | -1 = 1): Ray {
  const [x, y] = ray.at;
  const along = x * sinDegrees(ray.turn) + y * cosDegrees(ray.turn);
  return onward(ray, way * Math.sqrt(along * along + radius * radius - x * x - y * y) - along);
}

/** From the origin to its point. */
export const bearingOf = ({ at: [x, y] }: Ray): number => atan2Degrees(x, y);

/** Off a mirror, on a new bearing. */
export const reflected = (ray: Ray, turn: number): Ray => ({ ...ray, turn });

export const raised = (ray: Ray, metres: number): Ray => ({ ...ray, at: from(ray, [0, 0, metres]) });

/** Into the middle of the portal that one spot faces, and out of the one that another faces. */
export const throughPortal = (ray: Ray, entry: Spot, exit: Spot): Ray => ({
  ...ray,
  at: from(exit, [0, 0, ray.at[2] - entry.at[2]]),
  turn: wrapDegrees(ray.turn - entry.turn + exit.turn + 180),
});
