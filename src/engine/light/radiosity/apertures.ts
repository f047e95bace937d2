// The openings by which light comes that a bake knows nothing of: the faces of doors, and of links.

import { clamp, vector, type Vec3 } from '../../math/vector.ts';
import { moversAtRest, withMovers } from '../../world/movers.ts';
import type { Surface } from '../../world/surface.ts';
import type { World } from '../../world/world.ts';
import { chartOver, extentOf, texelPoint } from '../charts.ts';

/** The index of the door that a face belongs to, or -1. */
export const doorOf = ({ prism: { path } }: Surface): number => (path[0] === 'doors' ? Number(path[1]) : -1);

export interface OpenDoor {
  /** Its two broad faces, where they are when it is shut. */
  readonly faces: readonly Surface[];
  /** The share of their height, from the foot up, that is open. */
  readonly opening: number;
}

export function openDoorsOf(world: World): OpenDoor[] {
  if (!world.moving) return [];
  const { movers, fixed } = world.moving;
  const atRest = withMovers(world, moversAtRest(world.level)).surfaces.slice(fixed.surfaces.length);
  return movers.openings.flatMap((opening, door) => {
    if (opening === 0) return [];
    const sides = atRest.filter((surface) => doorOf(surface) === door);
    return { faces: sides.sort((a, b) => b.width - a.width).slice(0, 2), opening };
  });
}

export interface FacePoint {
  readonly position: Vec3;
  readonly normal: Vec3;
  /** The square metres that it stands for. */
  readonly area: number;
}

const MOST_POINTS = 4096;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** A Fibonacci lattice on a flat face, or on the lowest `share` of it. `density` is in points to a square metre. */
export function pointsOn(surface: Surface, density: number, share = 1): FacePoint[] {
  const area = extentOf(surface, 0) * extentOf(surface, 1) * share;
  const count = clamp(Math.ceil(area * density), 1, MOST_POINTS);
  const chart = chartOver(surface);
  const normal = vector();
  return Array.from({ length: count }, (_, i) => {
    const position = vector();
    texelPoint(chart, (0.5 + i * GOLDEN) % 1, (share * (i + 0.5)) / count, position, normal);
    return { position, normal, area: area / count };
  });
}
