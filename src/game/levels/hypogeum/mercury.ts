// Mercury's four bare cells, lit only by their panels, with balls of quicksilver to gather the light. Each is two
// steps above the last, and the fourth looks down into the first.

import type { Colour, Finish, Part, Point3 } from '../../../engine/level/format.ts';
import type { Level } from '../format.ts';
import { INDOORS, tinted } from '../pantheon/palette.ts';
import { across, air, disc, fitted, rect, solid, square } from '../pantheon/shapes.ts';
import { glowing, place, ring, row } from './vaults.ts';
import { from, spot, type Wing } from './wing.ts';

const HALF = 3;
const HEIGHT = 4.8;
/** From the middle of one cell to the next. */
const PITCH = 6.8;
const CLIMB = 0.6;
const NEAR = 17;

const WHITE = tinted('plaster', '#d0d0d0');
const GREY = tinted('travertine', '#acb4c0');
/** Polished, so that it mirrors the panels. */
const SLATE = tinted('marble', '#78787c');
const panel = (tint: Colour, glow: number): Finish => glowing(tint, glow, 'plain');

interface Cell {
  walls: Finish;
  panels: Part[];
  /** Each ball's x, y, the height of its stand, and its radius. */
  balls: [x: number, y: number, stand: number, radius: number, tint?: Colour][];
}

/** On the wall to the right of someone who is leaving. */
const onWall = (y0: number, y1: number, bottom: number, top: number, light: Finish): Part =>
  solid(rect(HALF - 0.04, y0, HALF, y1), bottom, top, light);

const CELLS: Cell[] = [
  // A skylight between a red wall and a green one.
  {
    walls: WHITE,
    panels: [
      solid(square(0.9), HEIGHT - 0.04, HEIGHT, panel('#fff8f0', 3)),
      onWall(-HALF, HALF, 0, HEIGHT, tinted('plaster', '#68a870')),
      { mirror: true, parts: [onWall(-HALF, HALF, 0, HEIGHT, tinted('plaster', '#c85848'))] },
    ],
    balls: [
      [1.7, 1.2, 1.1, 0.55],
      [-1.7, 1.7, 0.6, 0.4],
    ],
  },
  // Fire facing ice.
  {
    walls: GREY,
    panels: [
      row(3, -1.6, 1.6, onWall(-0.4, 0.4, 0.2, 3.8, glowing('#ffb880', 1.2))),
      {
        turn: 90,
        parts: [row(3, -1.6, 1.6, onWall(-0.4, 0.4, 0.2, 3.8, glowing('#70d0ff', 0.9, 'marble')))],
      },
    ],
    balls: [
      [0.9, -0.9, 1.2, 0.55],
      [1.9, 1.6, 0.7, 0.35],
      [-1.6, -1.9, 0.7, 0.35],
    ],
  },
  // Light from underfoot.
  {
    walls: GREY,
    panels: [
      ring(4, 0, solid(rect(-2.95, 2.65, 2.65, 2.95), -0.1, 0, panel('#c880ff', 1.3))),
      solid(disc(0.9, 16), HEIGHT - 0.04, HEIGHT, panel('#e0fff8', 1.6)),
    ],
    balls: [
      [1.1, -1.1, 1.3, 0.55],
      [1.1, 1.1, 0.9, 0.35, '#ffd0f0'],
      [-1.1, -1.1, 0.9, 0.35, '#d0d8ff'],
    ],
  },
  // Bars of gold.
  {
    walls: GREY,
    panels: [row(4, -2.1, 1.4, onWall(-0.14, 0.14, 0.2, HEIGHT - 0.6, glowing('#ffdca0', 2)))],
    balls: [
      [2.1, -1.3, 1, 0.35, '#ffe0a0'],
      [2.1, 1.3, 1, 0.35, '#ffe0a0'],
      [0.9, -2.1, 1, 0.35],
    ],
  },
];

/** Anticlockwise round the block, each facing its own way out. */
const SPOTS = [
  [0, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
].map(([x, y], i) => spot(x * PITCH, NEAR + HALF + y * PITCH, -90 * i, CLIMB * i));

const stand = ([x, y, top, radius]: Cell['balls'][number]): Part => ({
  ...solid(disc(radius * 0.75, 12), 0, top, fitted(INDOORS.fluted, 2, 0), INDOORS.plain),
  at: [x, y],
});

/** The last way out has no step under it: it is a ledge in the first cell's wall. */
const wayOut = (isLast: boolean): Part =>
  air(
    across(0.9, HALF - 0.04, PITCH - HALF + 0.04),
    isLast ? 0 : CLIMB / 2,
    isLast ? 2.4 : 3.1,
    INDOORS.plain,
  );

export const mercury: Wing = {
  name: 'mercury',
  lamps: '#e0b8ff',
  threshold: NEAR,
  parts: [
    ...CELLS.map(({ walls, panels, balls }, i) =>
      place(
        SPOTS[i],
        { ...air(square(HALF), 0, HEIGHT, walls), floor: SLATE },
        ...panels,
        ...balls.map(stand),
      ),
    ),
    ...SPOTS.map((cell, i) => place(cell, wayOut(i === 3))),
  ],
  orbs: CELLS.flatMap(({ balls }, i): NonNullable<Level['orbs']> =>
    balls.map(([x, y, top, radius, tint]) => {
      const at: Point3 = from(SPOTS[i], [x, y, top + radius]);
      return { at, radius, ...(tint && { tint }) };
    }),
  ),
  sigils: [{ planet: 'mercury', at: from(SPOTS[3], [2.1, 0, 1.35]) }],
  captions: [
    {
      at: [0, NEAR - 1, 0],
      radius: 4,
      title: 'Mercury',
      text: 'Four rooms of quicksilver, and one drop that is not like the others.',
    },
  ],
};
