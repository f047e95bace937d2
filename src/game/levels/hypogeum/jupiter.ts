// Jupiter's shrine stands free in a round court, and is three paces wide. Its door is a portal to a basilica.

import type { Group } from '../../../engine/level/format.ts';
import { column, rake, tympanum } from '../pantheon/orders.ts';
import { GREY_GRANITE, INDOORS, PORPHYRY, tinted, TRAVERTINE } from '../pantheon/palette.ts';
import { across, air, fitted, paired, sized, solid } from '../pantheon/shapes.ts';
import {
  apse,
  coffered,
  cofferedVault,
  CORNICE,
  glowing,
  hall,
  lamp,
  place,
  post,
  rib,
  ring,
  row,
  skylight,
  tholos,
} from './vaults.ts';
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
  solid(across(1.7, -2.6, 1.6), -PODIUM, 0, INDOORS.plain),
  solid(across(1.3, DOOR.front, 1.2), 0, EAVES, sized(tinted('travertine', '#ffffff'), 2.4)),
  air(across(DOOR.half, DOOR.front, DOOR.front + DOOR.depth), 0, DOOR.height, INDOORS.plain),
  paired(place(spot(1.15, -2), post(0.15, EAVES, PORPHYRY))),
  solid(
    across(GABLE.half, GABLE.y0, GABLE.y1),
    EAVES,
    GABLE.base,
    fitted(INDOORS.cornice, 0, 1),
    INDOORS.plain,
  ),
  tympanum({ ...GABLE, y0: GABLE.y0 + 0.15, y1: GABLE.y1 - 0.15 }, PORPHYRY),
  paired(rake(GABLE, 0, 0.14, INDOORS.plain, INDOORS.plain)),
);

/** The basilica lies across the wing, and deep enough for its vault to stay underground. */
const NAVE = spot(-17, 40, 90, -8);
const HALF = 7;
const HEIGHT = 9;
const BAY = 7.5;
const LENGTH = 4 * BAY;
const DAYLIGHT = '#f0f4ff';

const basilica: Group = place(
  NAVE,
  hall(HALF, 0, LENGTH, HEIGHT, {
    floor: { material: 'pavement' },
    wall: fitted({ material: 'revetment' }, 0, 1),
    vault: cofferedVault('#ffffff'),
    cove: glowing(DAYLIGHT, 1.6, 'plain'),
  }),
  row(
    3,
    BAY,
    BAY,
    rib(HALF, 1.2, HEIGHT, INDOORS.plain),
    paired(place(spot(HALF - CORNICE, 0), column(0.52, HEIGHT, GREY_GRANITE, INDOORS, 12))),
  ),
  row(4, BAY / 2, BAY, paired(place(spot(HALF, 0, 90), lamp(1.4, 2.4, 6.2, glowing(DAYLIGHT, 0.24))))),
  solid(across(2.3, 7, 22), 0, 0.2, INDOORS.plain),
  { ...air(across(1.9, 7.4, 21.6), 0.05, 0.2, INDOORS.plain), floor: { material: 'water' } },
  place(
    spot(0, LENGTH),
    apse(4.8, 16, HEIGHT, {
      floor: INDOORS.plain,
      wall: fitted({ material: 'shrine' }, 3, 1),
      vault: coffered('#ffd880', 24),
      cove: glowing('#ffffff', 2.2, 'plain'),
    }),
  ),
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
        floor: TRAVERTINE,
        dado: { material: 'tufa' },
        wall: { material: 'reticulatum' },
        vault: tinted('plaster', '#7890c8'),
        cove: glowing('#ffffff', 0.5, 'plain'),
      }),
      place(spot(0, -3.2), skylight(0.6, 6, 8.4, glowing('#fff4e4', 7, 'plain'))),
      ring(4, 45, place(spot(0, RADIUS), lamp(0.55, 1.5, 2.8, glowing('#fff0dc', 0.8)))),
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
