// Jupiter's shrine stands free in a round court, and is three paces wide. Its door is a portal to a basilica.

import type { Group } from '../format.ts';
import { column, rake, tympanum } from '../pantheon/orders.ts';
import { GREY_GRANITE, INDOORS, PORPHYRY, tinted, TRAVERTINE, YELLOW_MARBLE } from '../pantheon/palette.ts';
import { across, air, fitted, paired, solid } from '../pantheon/shapes.ts';
import { apse, CORNICE, glowing, hall, lamp, place, rib, ring, row, tholos } from './vaults.ts';
import { from, paneAt, spot, type Wing } from './wing.ts';

const COURT = spot(0, 22.5);
const RADIUS = 6.5;
const PODIUM = 0.3;
/** The shrine's floor. */
const SHRINE = { ...COURT, at: from(COURT, [0, 0.4, PODIUM]) };
const DOOR = { half: 0.75, height: 2.4, front: -1.2, depth: 0.15 };
const EAVES = 2.75;
const GABLE = { half: 1.55, y0: -2.3, y1: 1.4, base: EAVES + 0.35, rise: 0.7 };

const shrine: Group = place(
  SHRINE,
  solid(across(1.7, -2.6, 1.6), -PODIUM, 0, TRAVERTINE),
  solid(across(1.3, DOOR.front, 1.2), 0, EAVES, YELLOW_MARBLE),
  air(across(DOOR.half, DOOR.front, DOOR.front + DOOR.depth), 0, DOOR.height, INDOORS.plain),
  paired(place(spot(1.15, -2), column(0.15, EAVES, PORPHYRY, INDOORS, 8))),
  solid(
    across(GABLE.half, GABLE.y0, GABLE.y1),
    EAVES,
    GABLE.base,
    fitted(INDOORS.cornice, 0, 1),
    INDOORS.plain,
  ),
  tympanum({ ...GABLE, y0: GABLE.y0 + 0.15, y1: GABLE.y1 - 0.15 }, YELLOW_MARBLE),
  paired(rake(GABLE, 0, 0.14, INDOORS.plain, INDOORS.plain)),
);

/** The basilica lies across the wing, and deep enough for its vault to stay underground. */
const NAVE = spot(-17, 40, 90, -8);
const HALF = 7;
const HEIGHT = 9;
const BAY = 7.5;
const LENGTH = 4 * BAY;
const DAYLIGHT = '#fff0d8';

const basilica: Group = place(
  NAVE,
  hall(HALF, 0, LENGTH, HEIGHT, {
    floor: { material: 'pavement' },
    dado: PORPHYRY,
    wall: tinted('marble', '#e8d8c0'),
    vault: tinted('plaster', '#9cb4dc'),
    cove: glowing(DAYLIGHT, 1.2, 'plain'),
  }),
  row(
    3,
    BAY,
    BAY,
    rib(HALF, 1.2, HEIGHT, INDOORS.plain),
    paired(place(spot(HALF - CORNICE, 0), column(0.52, HEIGHT, GREY_GRANITE, INDOORS, 12))),
  ),
  row(4, BAY / 2, BAY, paired(place(spot(HALF, 0, 90), lamp(1.4, 2.4, 6.2, glowing(DAYLIGHT, 0.35))))),
  solid(across(2.3, 7, 22), 0, 0.2, INDOORS.plain),
  { ...air(across(1.9, 7.4, 21.6), 0.05, 0.2, INDOORS.plain), floor: { material: 'water' } },
  place(spot(0, LENGTH), apse(4.8, 16, HEIGHT, YELLOW_MARBLE, glowing('#ffc860', 0.2, 'mosaic'))),
  {
    ...solid(across(4.8, LENGTH - 1.8, LENGTH + 4.8), -1, 0.25, INDOORS.plain),
    repeat: { count: 4, step: [0, 0.6, 0.25] },
  },
  solid(across(DOOR.half + 0.35, 0, 0.1), 0, DOOR.height + 0.35, INDOORS.plain),
  air(across(DOOR.half, -DOOR.depth, 0.1), 0, DOOR.height, INDOORS.plain),
);

export const jupiter: Wing = {
  name: 'jupiter',
  lamps: '#fff0e0',
  threshold: COURT.at[1] - RADIUS,
  parts: [
    place(
      COURT,
      tholos(RADIUS, 32, 4.4, 3.4, {
        floor: { material: 'setts' },
        dado: TRAVERTINE,
        wall: { material: 'reticulatum' },
        vault: tinted('plaster', '#8c9cc8'),
        cove: glowing('#ffe0c0', 0.6, 'plain'),
      }),
      ring(4, 45, place(spot(0, RADIUS), lamp(0.55, 1.5, 2.8, glowing('#ffc888', 0.8)))),
    ),
    shrine,
    basilica,
  ],
  links: [
    {
      portal: [
        paneAt(SHRINE, DOOR.front + DOOR.depth, DOOR.half),
        paneAt({ ...NAVE, turn: NAVE.turn + 180 }, DOOR.depth, DOOR.half),
      ],
      height: DOOR.height,
    },
  ],
  sigils: [{ planet: 'jupiter', at: from(NAVE, [0, LENGTH + 2, 2.3]) }],
  fountains: [from(NAVE, [0, 21, 0.5])],
  captions: [
    {
      at: from(COURT, [0, -RADIUS, 0]),
      radius: 4,
      title: 'Jupiter',
      text: 'A small house, for the greatest of the gods. Walk round it before you go in.',
    },
  ],
};
