// The game's level: the lowered rotunda, with a sigil in each niche.

import type { Level } from '../format.ts';
import { building } from './building.ts';
import { APSE_FLOOR } from './niches.ts';
import { LOWERED } from './proportions.ts';

/** How far a sigil floats above its floor. */
const HOVER = 1.3;

export const rotunda: Level = {
  ...building(LOWERED, 0),
  name: 'Rotunda',
  start: [7, 84, 188, 3],
  goal: 'beam',
  sigils: [
    { planet: 'sol', at: [0, -23.6, APSE_FLOOR + HOVER] },
    { planet: 'saturn', at: [16, -16, HOVER] },
    { planet: 'luna', at: [23.6, 0, HOVER] },
    { planet: 'venus', at: [16, 16, HOVER] },
    { planet: 'mercury', at: [-16, 16, HOVER] },
    { planet: 'mars', at: [-23.6, 0, HOVER] },
    { planet: 'jupiter', at: [-16, -16, HOVER] },
  ],
  showers: true,
};
