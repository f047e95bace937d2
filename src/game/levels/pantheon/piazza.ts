// The ground before the building: the portico's platform and terrace, the ribbed ramp up to them, and the piazza.

import type { Height, Part } from '../../../engine/level/format.ts';
import { fountain } from './fountain.ts';
import { houses } from './houses.ts';
import { farSide, lampPosts } from './lamps.ts';
import { WEATHERED_GREY, tinted, TRAVERTINE } from './palette.ts';
import type { Proportions } from './proportions.ts';
import { across, disc, paired, rect, sized, solid } from './shapes.ts';

const TERRACE = 3;
const RAMP = { half: 10, length: 9 };

const terraceEdge = ({ portico }: Proportions): number => portico.back + portico.depth + TERRACE;

/** The y of the obelisk. */
export const fountainY = (size: Proportions): number => terraceEdge(size) + 19;

/**
 * Brick treads with travertine ribs, between two kerbs. The ribs are relief: as volumes they would cost three
 * spans each.
 */
function cordonata(size: Proportions): Part {
  const slope = (lift: number): Height => ({
    slope: [
      [0, 0, lift],
      [0, RAMP.length, size.piazza + lift],
    ],
  });
  const inner = RAMP.half - 0.5;
  const bottom = size.piazza - 0.1;
  return {
    name: 'cordonata',
    at: [0, terraceEdge(size)],
    parts: [
      solid(across(inner, 0, RAMP.length), bottom, slope(0), 'cordonata'),
      paired(solid(rect(inner, 0, RAMP.half, RAMP.length), bottom, slope(0.04), TRAVERTINE)),
    ],
  };
}

export function piazza(size: Proportions): Part {
  const { back, width } = size.portico;
  const slabs = sized(tinted('travertine', '#fff8ec'), 4.5, 6.75);
  return {
    name: 'piazza',
    parts: [
      solid(across(width / 2, back, terraceEdge(size)), size.piazza, 0, TRAVERTINE, slabs),
      {
        ...solid(disc(1.7, 24), -0.1, 0, WEATHERED_GREY),
        at: [-11.25, back + 7.25],
        repeat: { count: 3, step: [11.25, 0] },
      },
      cordonata(size),
      { ...fountain(), at: [0, fountainY(size), size.piazza] },
      { ...houses(farSide(size)), at: [0, 0, size.piazza] },
      ...lampPosts(size),
    ],
  };
}
