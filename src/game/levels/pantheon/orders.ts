// The Corinthian order: columns, pilasters and pediments. Each is built about the origin, to be placed by its caller.
// Outlines are reused from base to capital, because an outline costs the walk the same however many volumes share it.

import type { Finish, Group, Height, Part, Volume } from '../../../engine/level/format.ts';
import { roll, type Stone } from './palette.ts';
import { across, air, disc, fitted, paired, pitched, rect, sized, solid, square, stack } from './shapes.ts';

/** A capital's height, in radii of its shaft. */
const CAPITAL = 2;

export function column(radius: number, height: number, shaft: Finish, stone: Stone, sides = 16): Group {
  const core = disc(radius, sides);
  // A base is seen from above, which shows its corners.
  const ring = disc(radius * 1.18, sides + 6);
  const slab = square(radius * 1.24);
  const tall = radius * CAPITAL;
  const neck = height - tall;
  const leaves = (repeats: number): Finish => fitted(sized(stone.capital, tall), repeats, 0);
  return {
    parts: [
      // The capital's tiers all start at the neck and are then undercut, so that one carving runs up through them.
      solid(slab, neck, height, leaves(1), stone.plain),
      air(slab, neck, neck + tall * 0.64, stone.plain),
      solid(ring, neck, neck + tall * 0.64, leaves(4), stone.plain),
      air(ring, neck, neck + tall * 0.26, stone.plain),
      ...stack(solid, 0, stone.plain, [
        [slab, radius * 0.3, stone.plain],
        [ring, radius * 0.6, roll(stone.capital)],
        [core, radius * 0.8, roll(stone.capital)],
        [core, neck, shaft],
        [core, neck + tall * 0.26, leaves(4)],
      ]),
    ],
  };
}

/** Stands against a wall along the x axis, `depth` proud of it on either side. */
export function pilaster(half: number, depth: number, height: number, shaft: Finish, stone: Stone): Group {
  const core = across(half, -depth, depth);
  const tall = half * CAPITAL;
  return {
    parts: stack(solid, 0, stone.plain, [
      [across(half * 1.16, -depth - half * 0.16, depth + half * 0.16), half * 0.55, stone.plain],
      [core, half * 0.95, roll(stone.capital)],
      [core, height - tall, sized(shaft, half * 3.43, half * 8)],
      [core, height, sized(stone.capital, half * 2, tall)],
    ]),
  };
}

/** A pediment's frame: it starts at `base`, and runs from y0 to y1. */
export interface Gable {
  half: number;
  y0: number;
  y1: number;
  base: number;
  rise: number;
}

/** A sloping slab east of the ridge, between two heights above the gable's own line. */
export function rake(gable: Gable, from: number, to: number, wall: Finish, flat: Finish): Volume {
  const { half, y0, y1, base, rise } = gable;
  const plane = (lift: number): Height => pitched(base + rise + lift, half, rise);
  return solid(rect(0, y0, half, y1), plane(from), plane(to), wall, flat);
}

/** The wall that fills a gable. */
export function tympanum({ half, y0, y1, base, rise }: Gable, wall: Finish): Part {
  return paired(solid(rect(0, y0, half, y1), base, pitched(base + rise, half, rise), wall));
}
