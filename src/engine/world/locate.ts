// Finds what is at a point.

import type { Vec3 } from '../math/vector.ts';
import { heightAt, TOUCHING } from './shape.ts';
import type { Gap, Sector, World } from './world.ts';

export function sectorAt(world: World, x: number, y: number): Sector {
  let node = world.root;
  while (!node.sector) node = node.nx * x + node.ny * y > node.offset ? node.front! : node.back!;
  return node.sector;
}

/** The sector's gap at the point's height. A point on a floor or ceiling is in its gap. */
export function gapIn({ gaps }: Sector, point: Vec3): Gap | null {
  for (let i = 0; i < gaps.length; i++) {
    const { bottom, top } = gaps[i];
    if (point[2] > heightAt(top, point[0], point[1]) + TOUCHING) continue;
    return point[2] >= heightAt(bottom, point[0], point[1]) - TOUCHING ? gaps[i] : null;
  }
  return null;
}

/** Null inside a solid. */
export const gapAt = (world: World, point: Vec3): Gap | null =>
  gapIn(sectorAt(world, point[0], point[1]), point);
