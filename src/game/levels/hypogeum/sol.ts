// Sol's well, through three storeys: noon, dusk and night. The top one is drawn apart and linked floor to
// ceiling; the lower two are stacked in place. A door at the bottom comes out at the top, on a ledge too high
// to climb back to.

import type { Finish, Group, Part } from '../../../engine/level/format.ts';
import { GREY_GRANITE, INDOORS, RED_GRANITE, tinted } from '../pantheon/palette.ts';
import { air, disc, fitted, sized, solid } from '../pantheon/shapes.ts';
import { archivolt, barrel, coffered, glowing, lamp, MOSAIC, place, post, ring, tholos } from './vaults.ts';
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
const SUNLIGHT = '#ffe8b0';

/** The shaft through a floor, down to `depth`, with a kerb round it. */
const hole = (depth: number): Part[] => [
  solid(disc(SHAFT + 0.35, SIDES), 0, 0.15, INDOORS.plain),
  air(disc(SHAFT, SIDES), -depth, 0.15, sized(INDOORS.cornice, 0.75)),
];

function storey(at: Spot, wall: Finish, floor: Finish, shaft: Finish, light: Finish): Group {
  const height = STOREY - SLAB;
  return place(
    at,
    { ...air(disc(RADIUS, SIDES), 0, height, wall), floor, ceiling: { material: 'plaster' } },
    ring(6, 30, place(spot(0, RADIUS), lamp(0.55, 1.3, 2.6, light))),
    ring(6, 30, place(spot(0, SHAFT + 0.75), post(0.22, height, shaft))),
  );
}

const door = (at: Spot): Group =>
  place(
    at,
    archivolt(DOOR.half + 0.25, RADIUS - 0.2, RADIUS, DOOR.spring, INDOORS.plain),
    barrel(DOOR.half, RADIUS - 0.2, DOOR.end, DOOR.spring, INDOORS.plain),
  );

export const sol: Wing = {
  name: 'sol',
  lamps: SUNLIGHT,
  threshold: TOP.at[1] - RADIUS,
  parts: [
    place(
      TOP,
      tholos(RADIUS, SIDES, 5.1, 3.6, {
        floor: sized({ material: 'pavement' }, 4),
        wall: fitted({ material: 'revetment' }, 12, 1),
        vault: coffered('#fff8e8', 24),
        cove: glowing('#f0f4ff', 0.5, 'plain'),
      }),
      // A lantern in the crown, which shines down the shaft.
      { ...air(disc(1.5, 16), 6, 9.6, INDOORS.plain), ceiling: glowing('#fff8e8', 3, 'plain') },
      ...hole(SLAB / 2),
    ),
    storey(
      BOTTOM,
      tinted('tufa', '#b8c8e8'),
      tinted('marble', '#707c98'),
      GREY_GRANITE,
      glowing('#88b0ff', 0.9, 'marble'),
    ),
    storey(MIDDLE, { material: 'reticulatum' }, MOSAIC, RED_GRANITE, glowing('#fff0f0', 0.8)),
    place(MIDDLE, ...hole(SLAB), air(disc(SHAFT, SIDES), STOREY - SLAB, STOREY - SLAB / 2, INDOORS.plain)),
    place(BOTTOM, solid(disc(1.6, SIDES), -0.1, 0, glowing(SUNLIGHT, 0.3))),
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
