// The state of a level's heliostats, receivers, doors and gnomons. Each list is in the order of its level key.

import type { Movers } from '../../../engine/world/movers.ts';

/** Clockwise or later, and anticlockwise or earlier. */
export type Way = 1 | -1;

/** What Use would move. */
export interface Reach {
  kind: 'heliostat' | 'gnomon';
  index: number;
  way: Way;
}

export interface Mechanisms {
  /** Now, and a step ago. Facings are not wrapped, so that they can be blended. */
  readonly movers: Movers;
  readonly lastMovers: Movers;
  /** The facing that each heliostat is turning to. */
  readonly wantedFacings: number[];
  /** The hour that the sun is being wound to. */
  wantedHour: number | null;
  /** Whether each receiver is on, and the second at which that last changed. */
  readonly lit: boolean[];
  readonly switchedAt: number[];
  /** The sun for which `lit` holds. */
  sensed: { date: string; hour: number };
  /** For each door: 1 rising, -1 falling, or 0. */
  readonly travels: number[];
  /** What the heading picks, and then what Use would do, which differs once it has turned back at a range's end. */
  sighted: Reach | null;
  reach: Reach | null;
  /** While Use is held on what is in reach, the steps until it may repeat. */
  repeatIn: number | null;
}

/** Where the movers are between two steps. `blend` is as for `eyeAt`. */
export function moversAt({ movers, lastMovers }: Mechanisms, blend: number): Movers {
  const mix = (now: number[], last: number[]): number[] =>
    now.map((value, i) => value + (1 - blend) * (last[i] - value));
  return {
    facings: mix(movers.facings, lastMovers.facings),
    openings: mix(movers.openings, lastMovers.openings),
  };
}
