// Sol's well, through three storeys. The top one is drawn apart and linked floor to ceiling; the lower two are
// stacked in place. A door at the bottom comes out at the top, on a ledge too high to climb back to.

import type { Colour, Finish, Group, Part } from '../format.ts';
import { column } from '../pantheon/orders.ts';
import { BRICK, INDOORS, PORPHYRY, RED_GRANITE, tinted, YELLOW_MARBLE } from '../pantheon/palette.ts';
import { air, disc, solid } from '../pantheon/shapes.ts';
import { barrel, glowing, lamp, place, ring, tholos } from './vaults.ts';
import { from, paneAt, spot, type Spot, type Wing } from './wing.ts';

const RADIUS = 6;
const SHAFT = 2.4;
const SIDES = 24;
/** From floor to floor, and the thickness of a floor. */
const STOREY = 4.6;
const SLAB = 0.6;
const TOP = spot(0, 22);
const APART = 15;
const MIDDLE = spot(0, 22 + APART, 0, -STOREY);
const BOTTOM = spot(0, 22 + APART, 0, -2 * STOREY);
const LEDGE = { ...TOP, at: from(TOP, [0, 0, 1.8]) };
const DOOR = { half: 1, spring: 1.9, end: RADIUS + 1 };
const SUNLIGHT = '#ffd890';

const lamps = (light: Colour, sill: number): Part =>
  ring(6, 30, place(spot(0, RADIUS), lamp(0.55, sill, sill + 1.3, glowing(light, 0.7))));

/** The shaft through a floor, down to `depth`, with a kerb round it. */
const hole = (depth: number): Part[] => [
  solid(disc(SHAFT + 0.35, SIDES), 0, 0.15, INDOORS.plain),
  air(disc(SHAFT, SIDES), -depth, 0.15, { ...INDOORS.cornice, size: [0.75, 0.75] }),
];

function storey(at: Spot, wall: Finish, floor: Finish, shaft: Finish, light: Colour): Group {
  const height = STOREY - SLAB;
  return place(
    at,
    { ...air(disc(RADIUS, SIDES), 0, height, wall), floor, ceiling: tinted('plaster', '#f0e0c8') },
    lamps(light, 1.3),
    ring(6, 30, place(spot(0, SHAFT + 0.75), column(0.22, height, shaft, INDOORS, 8))),
  );
}

const door = (at: Spot): Group =>
  place(at, barrel(DOOR.half, RADIUS - 0.2, DOOR.end, DOOR.spring, INDOORS.plain));

export const sol: Wing = {
  name: 'sol',
  lamps: SUNLIGHT,
  threshold: TOP.at[1] - RADIUS,
  parts: [
    place(
      TOP,
      tholos(RADIUS, SIDES, 4.9, 3.6, {
        floor: { material: 'mosaic' },
        dado: PORPHYRY,
        wall: YELLOW_MARBLE,
        vault: tinted('plaster', '#f4d8a0'),
        cove: glowing(SUNLIGHT, 0.3, 'plain'),
      }),
      // A lantern in the crown, which shines down the shaft.
      { ...air(disc(1.5, 16), 6, 9.4, INDOORS.plain), ceiling: glowing('#fff0c8', 2.5, 'plain') },
      lamps(SUNLIGHT, 1.8),
      ...hole(SLAB / 2),
    ),
    storey(BOTTOM, tinted('tufa', '#e0b890'), YELLOW_MARBLE, PORPHYRY, '#ff8848'),
    storey(MIDDLE, BRICK, { material: 'mosaic' }, RED_GRANITE, '#ffb868'),
    place(MIDDLE, ...hole(SLAB), air(disc(SHAFT, SIDES), STOREY - SLAB, STOREY - SLAB / 2, INDOORS.plain)),
    place(BOTTOM, solid(disc(1.6, SIDES), -0.1, 0, glowing(SUNLIGHT, 0.25))),
    door(BOTTOM),
    door(LEDGE),
  ],
  links: [
    { well: { circle: [TOP.at[0], TOP.at[1], SHAFT], sides: SIDES }, z: -SLAB / 2, offset: [0, APART, 0] },
    {
      portal: [paneAt(BOTTOM, DOOR.end, DOOR.half), paneAt(LEDGE, DOOR.end, DOOR.half)],
      height: DOOR.spring + DOOR.half,
    },
  ],
  sigils: [{ planet: 'sol', at: from(BOTTOM, [0, 0, 1.3]) }],
  captions: [
    {
      at: from(TOP, [0, -RADIUS, 0]),
      radius: 4.5,
      title: 'Sol',
      text: 'The sun must set before it rises. No fall will hurt you.',
    },
    { at: BOTTOM.at, radius: 4.4, title: 'Sol', text: 'There are no stairs. There is a door.' },
  ],
};
