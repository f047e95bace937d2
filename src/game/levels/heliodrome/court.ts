// The court, where the game begins and ends: a long pool between two colonnades, and the front of Sol's temple in the
// low sun. Its great door is shut, and the way in is the arch in the west wing. The origin is the middle of the rotunda.

import type { Finish, Height, Outline, Part, Point3 } from '../../../engine/level/format.ts';
import { cosDegrees, sinDegrees } from '../../../engine/math/trig.ts';
import { archivolt, place, post, row } from '../hypogeum/vaults.ts';
import { spot } from '../hypogeum/wing.ts';
import { column, rake, tympanum } from '../pantheon/orders.ts';
import { GREY_GRANITE, INDOORS, PORPHYRY, RED_GRANITE, tinted } from '../pantheon/palette.ts';
import {
  across,
  air,
  disc,
  fitted,
  paired,
  rect,
  sized,
  solid,
  square,
  stack,
  taper,
} from '../pantheon/shapes.ts';
import { inlay } from './apparatus.ts';
import { MOONLIGHT } from './luna.ts';
import { archway, GOLD, MOULDING, PASSAGE, passage, pediment, statue } from './masonry.ts';
import type { Room } from './room.ts';
import { FRONT, RADIUS, RISE, SPRING } from './sol.ts';

const HALF = 22;
const SOUTH = -54;
const FLOOR = -0.9;
const PORCH = { half: 10.5, row: -19.5, order: 10.5, eaves: 12.4 };
/** The wings hold Luna's room and Mars's, and end in this plane. */
const WING = { front: -15.2, top: 11.8, west: -43, east: 49.3 };
/** The x of the way in, and the y at which it turns west for Luna. */
export const [WAY_IN, TURNING] = [-14.8, -5.5];
/** The height of the walls between the porch and the wings. */
const LINK = 9.4;
const COLONNADE = { x: 19, order: 4, bay: 4, top: 5 };

/** In the porch, with the sun ahead and the open door behind. */
export const GOAL: Point3 = [0, PORCH.row - 1, 0];

const ASHLAR = tinted('travertine', '#d8ccbc');
const OCHRE = tinted('brick', '#d0b0a0');
/** Roofs are hardly seen from the court, and do not repay the download of their tiles. */
const ROOF = tinted('brick', '#e0b8a0');
const SLATE = tinted('marble', '#7c88a0');
const GILT = tinted('marble', '#d8a448');

const storeys = (plan: (margin: number) => Outline, top: number, wall: Finish): Part[] =>
  stack(solid, 0, ROOF, [
    [plan(0), 6.2, ASHLAR],
    [plan(0), 6.7, MOULDING],
    [plan(0), top - 0.7, wall],
    [plan(0.3), top, MOULDING],
  ]);

const temple: Part[] = [
  ...storeys((margin) => rect(WING.west, WING.front - margin, -18.5, 5), WING.top, OCHRE),
  ...storeys((margin) => rect(18.5, WING.front - margin, WING.east, 5.3), WING.top, OCHRE),
  ...storeys((margin) => across(18.5, FRONT - margin, 19), LINK, OCHRE),
  solid(across(PORCH.half, FRONT - 0.05, -8), 0, PORCH.eaves, tinted('plaster', '#885048'), ROOF),
  // Over Luna's dome.
  place(
    spot(-30.25, TURNING),
    solid(disc(7, 16), WING.top, { cone: [0, 0, WING.top + 2.6], radius: 7.2, rise: 2.5 }, ROOF),
  ),
  ...stack(solid, LINK, ROOF, [
    [disc(RADIUS + 0.8, 32), SPRING + 7.5, OCHRE],
    [disc(RADIUS + 1.1, 32), SPRING + 8.2, MOULDING],
  ]),
  solid(
    disc(RADIUS, 32),
    SPRING + 8.2,
    { dome: [0, 0, SPRING + 6], radius: RADIUS + 1.2, rise: RISE - 1.5 },
    GOLD,
  ),
];

const gable = { half: PORCH.half + 0.5, y0: PORCH.row - 0.6, y1: FRONT - 0.3, base: PORCH.eaves, rise: 4 };
const beams = (margin: number) => across(PORCH.half + margin, gable.y0 - margin, FRONT);

/** One ray of the sun in the pediment, at so many degrees above the level. */
function sunray(degrees: number, length: number): Part {
  const [run, up] = [cosDegrees(degrees), sinDegrees(degrees)];
  const edge = (side: number): Height => ({
    slope: [
      [0, 0, PORCH.eaves + 0.2 + (side * 0.16) / run],
      [1.02 * length * run, 0, PORCH.eaves + 0.2 + 1.02 * length * up],
    ],
  });
  return solid(rect(1.8 * run, gable.y0 - 0.1, length * run, gable.y0), edge(-1), edge(1), GILT);
}

const porch: Part[] = [
  paired(
    ...[2.4, 6.1, 9.8].map((x) =>
      place(spot(x, PORCH.row), column(0.55, PORCH.order, fitted(INDOORS.fluted, 2, 0), INDOORS, 14)),
    ),
  ),
  ...stack(solid, PORCH.order, INDOORS.plain, [
    [beams(0), PORCH.order + 0.5, INDOORS.plain],
    [beams(0), PORCH.order + 1.2, PORPHYRY],
    [beams(0), PORCH.eaves - 0.2, MOULDING],
    [beams(0.5), PORCH.eaves, INDOORS.plain],
  ]),
  tympanum(gable, tinted('marble', '#385088')),
  paired({ ...rake({ ...gable, y0: gable.y0 - 0.5 }, 0, 0.45, INDOORS.plain, INDOORS.plain), floor: ROOF }),
  // The rising sun.
  archivolt(1.5, gable.y0 - 0.2, gable.y0, PORCH.eaves + 0.2, GILT, PORCH.eaves),
  paired(sunray(8, 7), sunray(22, 4.9), sunray(40, 3.7), sunray(62, 3.3)),
  solid(across(0.11, gable.y0 - 0.1, gable.y0), PORCH.eaves + 2, PORCH.eaves + 3.6, GILT),
];

/** Its crown starts too high to be leapt onto, or it would be a way over the wall. */
const cypress = solid(
  disc(0.85, 9),
  0,
  { dome: [0, 0, 2.4], radius: 0.86, rise: 5 },
  sized(tinted('grass', '#c8d0d8'), 1.5),
);

/** Seen from the goal, the noon sun rests on its tip. */
const OBELISK = { y: -52, foot: 2.2, shoulder: 7.8, tip: 8.4 };
const obelisk = place(
  spot(0, OBELISK.y),
  ...stack(solid, 0, INDOORS.plain, [
    [square(0.8), OBELISK.foot - 0.35, ASHLAR],
    [square(0.9), OBELISK.foot, MOULDING],
    [square(0.33), OBELISK.shoulder, RED_GRANITE],
  ]),
  taper(0.55, OBELISK.foot, 0.33, OBELISK.shoulder, RED_GRANITE),
  taper(0.33, OBELISK.shoulder, 0, OBELISK.tip, GILT),
);

const STEPS = 5;
const TERRACE = PORCH.row - 2.5;

const yard: Part[] = [
  solid(across(HALF + 1, SOUTH - 1, WING.front), 0, COLONNADE.top, OCHRE, ROOF),
  {
    fill: 'air',
    outline: across(HALF, SOUTH, WING.front),
    bottom: 0,
    top: COLONNADE.top,
    wall: fitted({ material: 'fresco' }, 0, 1),
    floor: ASHLAR,
  },
  ...stack(solid, 0, INDOORS.plain, [
    [across(HALF, SOUTH - 1, SOUTH + 0.05), COLONNADE.top - 0.45, ASHLAR],
    [across(HALF, SOUTH - 1, SOUTH + 0.15), COLONNADE.top, MOULDING],
  ]),
  air(across(COLONNADE.x - 0.6, SOUTH + 3.6, TERRACE), FLOOR, 0, ASHLAR, ASHLAR),
  {
    ...solid(across(COLONNADE.x - 0.6, TERRACE - 0.45, TERRACE), -2, FLOOR / STEPS, ASHLAR),
    repeat: { count: STEPS - 1, step: [0, -0.45, FLOOR / STEPS] },
  },
  paired(
    ...stack(solid, COLONNADE.order, INDOORS.plain, [
      [rect(COLONNADE.x - 0.35, SOUTH, HALF, WING.front), COLONNADE.top - 0.45, INDOORS.plain],
      [rect(COLONNADE.x - 0.55, SOUTH, HALF, WING.front), COLONNADE.top, MOULDING],
    ]),
    row(8, -47, COLONNADE.bay, place(spot(COLONNADE.x, 0), post(0.26, COLONNADE.order, GREY_GRANITE))),
  ),
  paired(
    solid(rect(6.5, -47, 16, -26.5), FLOOR - 0.1, FLOOR + 0.06, INDOORS.plain, 'grass'),
    row(3, -43, 7, place(spot(14.2, 0, 0, FLOOR), cypress)),
  ),
  obelisk,
  paired(place(spot(6, SOUTH, 180), statue(0.9, SLATE)), place(spot(14, SOUTH, 180), statue(0.9, SLATE))),
  solid(across(3.5, -42, -27.5), FLOOR, FLOOR + 0.3, INDOORS.plain),
  { ...air(across(3, -41.5, -28), FLOOR + 0.15, FLOOR + 0.3, INDOORS.plain), floor: 'water' },
];

const CORNER = spot(WAY_IN, TURNING);
const entrance: Part[] = [
  passage(spot(WAY_IN, FRONT), TURNING - FRONT - PASSAGE.half, MOONLIGHT),
  passage(spot(WAY_IN - PASSAGE.half + 0.4, TURNING, 270), PASSAGE.length - 0.8, MOONLIGHT),
  place(CORNER, {
    ...air(across(PASSAGE.half, -PASSAGE.half, PASSAGE.half), 0, 4.4, ASHLAR),
    ceiling: { material: 'plain', tint: MOONLIGHT, glow: 0.4 },
  }),
  place(
    spot(WAY_IN, FRONT),
    solid(across(2, -0.1, 0), 0, 4.4, SLATE),
    ...archway(PASSAGE.half, PASSAGE.spring, 0.3, GOLD),
    ...pediment(2.2, 0.5, 4.4, SLATE),
  ),
  place(spot(-WAY_IN, FRONT), statue(1.2, PORPHYRY)),
  ...inlay(
    0.4,
    tinted('marble', '#385088'),
    0,
    [0, TERRACE + 1],
    [0, -17],
    [WAY_IN, -17],
    [WAY_IN, FRONT - 0.6],
  ),
  place(
    spot(WAY_IN, TURNING + PASSAGE.half + 0.3),
    air(across(PASSAGE.half, -0.3, 0), 0, 4.4, ASHLAR),
    statue(0.85, SLATE),
  ),
];

export const court: Room = {
  name: 'court',
  shell: [...yard, ...temple, ...porch],
  parts: entrance,
  captions: [
    {
      at: [0, FRONT, 0],
      radius: 6,
      title: 'The Temple of the Sun',
      text: 'Its great door answers only to the light within.',
    },
  ],
  fountains: [[0, -30, 0]],
  hints: [
    {
      at: [0, -40, 0],
      radius: 34,
      texts: [
        'The great door opens from inside, and last of all.',
        'Go in by the arch to the left of the porch.',
      ],
    },
  ],
};
