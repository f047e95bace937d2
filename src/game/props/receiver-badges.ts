// How one receiver is told from another: by its colour, and by an emblem for those who cannot tell colours apart.

import { linearColour } from '../../engine/math/colour.ts';
import type { Vec3 } from '../../engine/math/vector.ts';

const COLOURS = ['#ffa826', '#33c2ff', '#ff4a5e', '#4fe06b', '#b877ff', '#ff7fd0'];
const EMBLEMS = ['triangle', 'lozenge', 'annulus', 'cross', 'bars'] as const;

export interface Badge {
  /** As `#rrggbb`, and as linear RGB. */
  readonly colour: string;
  readonly hue: Vec3;
  readonly emblem: (typeof EMBLEMS)[number];
}

const HUES = COLOURS.map((colour) => linearColour(colour));

/** The first thirty receivers of a level all differ. */
export const badgeOf = (index: number): Badge => ({
  colour: COLOURS[index % COLOURS.length],
  hue: HUES[index % COLOURS.length],
  emblem: EMBLEMS[index % EMBLEMS.length],
});
