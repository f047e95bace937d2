// The ground before the building: the portico's platform and terrace, the ribbed ramp up to them, and the piazza.

import type { Height, Part } from '../format.ts';
import { fountain } from './fountain.ts';
import { houses } from './houses.ts';
import { BRICK, GREY_GRANITE, tinted, TRAVERTINE } from './palette.ts';
import type { Proportions } from './proportions.ts';
import { across, disc, paired, rect, sized, solid } from './shapes.ts';

const TERRACE = 3;
const RAMP = { half: 10, length: 9, ribs: 5 };

const terraceEdge = ({ portico }: Proportions): number => portico.back + portico.depth + TERRACE;

/** The y of the obelisk. */
export const fountainY = (size: Proportions): number => terraceEdge(size) + 19;

/** Brick treads, each ending in a travertine rib, between two kerbs. */
function cordonata(size: Proportions): Part {
  const inner = RAMP.half - 0.5;
  const tread = RAMP.length / RAMP.ribs;
  const fall = size.piazza / RAMP.ribs;
  // Each tread lays the brick afresh, back from its rib, where the repeat has no arch.
  const slope = (lift: number): Height => ({
    slope: [
      [0, tread, fall + lift],
      [0, tread * 2, fall * 2 + lift],
    ],
  });
  const treads: Part = {
    repeat: { count: RAMP.ribs, step: [0, tread, fall] },
    parts: [
      solid(across(inner, 0, tread), fall - 0.1, slope(0), sized(BRICK, 5.4)),
      solid(across(inner, tread - 0.32, tread), fall - 0.1, slope(0.04), TRAVERTINE),
    ],
  };
  const kerb = solid(rect(inner, 0, RAMP.half, RAMP.length), size.piazza - 0.1, slope(0.04), TRAVERTINE);
  const bed = solid(across(inner, 0, RAMP.length), size.piazza - 0.2, slope(-0.05), TRAVERTINE);
  return { name: 'cordonata', at: [0, terraceEdge(size)], parts: [bed, treads, paired(kerb)] };
}

export function piazza(size: Proportions): Part {
  const { back, width } = size.portico;
  const slabs = sized(tinted('travertine', '#f0e8dc'), 6.75, 9);
  return {
    name: 'piazza',
    parts: [
      solid(across(width / 2, back, terraceEdge(size)), size.piazza, 0, TRAVERTINE, slabs),
      {
        ...solid(disc(1.7, 24), -0.1, 0, GREY_GRANITE),
        at: [-11.25, back + 7.25],
        repeat: { count: 3, step: [11.25, 0] },
      },
      cordonata(size),
      { ...fountain(), at: [0, fountainY(size), size.piazza] },
      { ...houses(fountainY(size) + 22), at: [0, 0, size.piazza] },
    ],
  };
}
