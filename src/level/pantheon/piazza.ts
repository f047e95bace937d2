// The ground before the building: the portico's platform and terrace, the ribbed ramp up to them, and the piazza.

import type { Height, Part } from '../format.ts';
import { fountain } from './fountain.ts';
import { houses } from './houses.ts';
import { tinted, TRAVERTINE } from './palette.ts';
import type { Proportions } from './proportions.ts';
import { across, paired, rect, sized, solid } from './shapes.ts';

const TERRACE = 3;
const RAMP = { half: 10, length: 9, ribs: 6 };

const terraceEdge = ({ portico }: Proportions): number => portico.back + portico.depth + TERRACE;

/** The y of the obelisk. */
export const fountainY = (size: Proportions): number => terraceEdge(size) + 19;

function cordonata(size: Proportions): Part[] {
  const top = terraceEdge(size);
  const foot = top + RAMP.length;
  const slope = (lift: number): Height => ({
    slope: [
      [0, top, lift],
      [0, foot, size.piazza + lift],
    ],
  });
  const under = size.piazza - 0.1;
  const inner = RAMP.half - 0.5;
  const ribs = Array.from({ length: RAMP.ribs }, (_, rib) => {
    const y = top + (RAMP.length * (rib + 1)) / RAMP.ribs;
    return solid(across(inner, y - 0.28, y), under, slope(0.04), TRAVERTINE);
  });
  return [
    solid(across(inner, top, foot), under, slope(0), sized(tinted('travertine', '#b88c70'), 1.1)),
    ...ribs,
    paired(solid(rect(inner, top, RAMP.half, foot), under, slope(0.04), TRAVERTINE)),
  ];
}

export function piazza(size: Proportions): Part {
  const { back, width, depth } = size.portico;
  const floor = sized(tinted('pavement', '#d8d8d0'), 9);
  return {
    name: 'piazza',
    parts: [
      { ...solid(across(width / 2, back, terraceEdge(size)), size.piazza, 0, TRAVERTINE), name: 'platform' },
      solid(across(width / 2 - 3, back, back + depth - 3.2), -0.1, 0, TRAVERTINE, floor),
      ...cordonata(size),
      { ...fountain(), at: [0, fountainY(size), size.piazza] },
      { ...houses(fountainY(size) + 22), at: [0, 0, size.piazza] },
    ],
  };
}
