// Finds a volume or link that is outside the limits once it has been placed, though each of its numbers is inside.

import { distance } from '../math/polygon.ts';
import type { Height, Level, Link, Point } from './format.ts';
import { grouped, LIMITS } from './limits.ts';
import { outlinePoints } from './outline.ts';
import { placePoint, type Prism } from './prisms.ts';
import type { Problem } from './problem.ts';

const beyond = (value: number): boolean => Math.abs(value) > LIMITS.coordinate;

/** Heights, before the lift, among which are the least and greatest that it has over the prism. */
function extremesOf(height: Height | 'sky', { points, placement }: Prism): number[] {
  if (height === 'sky') return [];
  if (typeof height === 'number') return [height];
  if ('slope' in height) {
    const [from, to] = height.slope;
    const [a, b] = height.slope.map(([x, y]) => placePoint(placement, x, y));
    const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
    const share = ([x, y]: Point): number => ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy);
    return points.map((point) => from[2] + (to[2] - from[2]) * share(point));
  }
  if ('cone' in height) {
    const [x, y, z] = height.cone;
    const apex = placePoint(placement, x, y);
    return [z, ...points.map((point) => z - (height.rise * distance(apex, point)) / height.radius)];
  }
  const z = 'dome' in height ? height.dome[2] : height.vault[2];
  return [z, z + height.rise];
}

function strays(prism: Prism): boolean {
  const { points, bottom, top, placement } = prism;
  const heights = [...extremesOf(bottom, prism), ...extremesOf(top, prism)];
  return points.some((point) => point.some(beyond)) || heights.some((z) => beyond(z + placement.lift));
}

/** The coordinates of a link that are sums of those in the file. */
function reachOf(link: Link): number[] {
  if ('mirror' in link) return [link.mirror.bottom + link.height];
  if ('portal' in link) return link.portal.map(({ bottom }) => bottom + link.height);
  const [east, north, up] = link.offset;
  return [link.z + up, ...outlinePoints(link.well).flatMap(([x, y]) => [x, y, x + east, y + north])];
}

export function tooFar({ links = [] }: Level, prisms: readonly Prism[]): Problem | undefined {
  const message = `Once placed, this lies more than ${grouped(LIMITS.coordinate)} m from the origin.`;
  const stray = prisms.find(strays);
  if (stray) return { message, path: [...stray.path], at: stray.points[0] };
  const link = links.findIndex((each) => reachOf(each).some(beyond));
  return link < 0 ? undefined : { message, path: ['links', link] };
}
