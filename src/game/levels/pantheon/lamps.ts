// What lights the piazza after dusk: lanterns on the houses and on posts, lamps in the portico, and two floodlights on
// the roofs opposite it.

import type { PointLight, Part, Point } from '../../../engine/level/format.ts';
import { wallLanterns } from './houses.ts';
import { IRON } from './palette.ts';
import { frontRow } from './portico.ts';
import type { Proportions } from './proportions.ts';
import { disc, solid, stack } from './shapes.ts';

const SODIUM = '#ffc888';
const HALOGEN = '#ffdcb0';
/** Metres from the paving to the top of a post, and from there to the middle of its lantern. */
const POST = 3.9;
const LANTERN = 0.45;

/** The y of the houses on the far side of the piazza. */
export const farSide = (size: Proportions): number => size.portico.back + size.portico.depth + 44;

const postsOf = (size: Proportions): Point[] =>
  [
    [-13, 29],
    [13, 29],
    [-15, 9],
    [17, 9],
  ].map(([x, back]) => [x, farSide(size) - back]);

export const lampPosts = (size: Proportions): Part[] =>
  postsOf(size).map(([x, y]) => ({
    name: 'lamp post',
    at: [x, y, size.piazza],
    parts: stack(solid, 0, IRON, [
      [disc(0.15, 4), 1, IRON],
      [disc(0.055, 4), POST, IRON],
    ]),
  }));

export function lamps(size: Proportions): PointLight[] {
  const { piazza, portico } = size;
  const lanterns = [...wallLanterns(farSide(size)), ...postsOf(size).map(([x, y]) => [x, y, POST + LANTERN])];
  const front = frontRow(size);
  return [
    ...lanterns.map(([x, y, z]): PointLight => ({ at: [x, y, piazza + z], brightness: 4.5, tint: SODIUM })),
    ...[-11.25, 0, 11.25].map((x): PointLight => ({
      at: [x, front - 2, portico.columnHeight - 0.5],
      brightness: 22,
      tint: SODIUM,
      aim: [x, portico.back, 3],
    })),
    ...[-1, 1].map((side): PointLight => ({
      at: [side * 24, farSide(size) - 2, 14],
      brightness: 170,
      tint: HALOGEN,
      aim: [side * 3, front, portico.columnHeight + 10],
    })),
  ];
}
