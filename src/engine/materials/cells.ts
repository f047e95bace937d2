// Voronoi cells that tile, for stones and clods.

import { hash } from '../math/random.ts';
import { length } from './texel.ts';

export interface Cell {
  /** A random number of its own. */
  chance: number;
  /** From its centre, and to its nearest edge, in cells. */
  x: number;
  y: number;
  inside: number;
}

const offsets = new Float64Array(18);

/**
 * The cell at (u, v), of `across` × `up` to a repeat. Each centre strays by up to half of `jitter` from the lattice,
 * and `rounding` takes the corners off.
 */
export function findCell(
  u: number,
  v: number,
  across: number,
  up: number,
  jitter = 0.9,
  rounding = 0.1,
): Cell {
  const [x, y] = [(u + 1) * across, (v + 1) * up];
  const cell = { chance: 0, x: 0, y: 0, inside: 1 };
  let least = Infinity;
  for (let i = 0; i < 9; i++) {
    const column = Math.floor(x) + (i % 3) - 1;
    const row = Math.floor(y) + Math.floor(i / 3) - 1;
    const seed = (column % across) + across * (row % up);
    const dx = (offsets[2 * i] = x - column - 0.5 - jitter * (hash(seed, across, 1) - 0.5));
    const dy = (offsets[2 * i + 1] = y - row - 0.5 - jitter * (hash(seed, across, 2) - 0.5));
    if (dx * dx + dy * dy >= least) continue;
    least = dx * dx + dy * dy;
    cell.chance = hash(seed, across);
    cell.x = dx;
    cell.y = dy;
  }
  for (let i = 0; i < 9; i++) {
    const dx = offsets[2 * i];
    const dy = offsets[2 * i + 1];
    const apart = length(dx - cell.x, dy - cell.y);
    if (apart === 0) continue;
    const toEdge = (dx * dx + dy * dy - least) / (2 * apart);
    // A smooth minimum.
    const overlap = Math.max(0, rounding - Math.abs(toEdge - cell.inside));
    cell.inside = Math.min(cell.inside, toEdge) - (overlap * overlap) / (4 * rounding);
  }
  return cell;
}
