// Venus teaches two mirrors in a row, round the pool of a painted bath. The receiver looks at the second.

import { apse, arch, coffered, cofferedVault, glowing, place, row } from '../hypogeum/vaults.ts';
import { from, spot } from '../hypogeum/wing.ts';
import { column } from '../pantheon/orders.ts';
import { INDOORS, tinted } from '../pantheon/palette.ts';
import { across, air, disc, fitted, paired, sized, solid, stack, turned } from '../pantheon/shapes.ts';
import {
  behind,
  gate,
  gateway,
  heliostat,
  pedestal,
  receiver,
  stele,
  sunWindow,
  thread,
} from './apparatus.ts';
import {
  block,
  casement,
  chamber,
  ENTABLATURE,
  lantern,
  PASSAGE,
  passage,
  statue,
  VERDE,
  wayIn,
} from './masonry.ts';
import { MORNING, onward, reflected, sunThrough, toY } from './rays.ts';
import type { Hall } from './room.ts';

const HALF = 6.5;
const BAY = 4.2;
const END = 2.5 * BAY;
const ORDER = 7.2;
const POOL = { radius: 2.2, water: 0.3 };
const SEA = '#c0f0dc';
const CIPOLLINO = tinted('marble', '#b0ccbc');

const ENTRY = spot(END, 0, 90);
const EXIT = spot(-END, 0, 270);

const onFirst = sunThrough([2.4, 2.9, 4], MORNING);
const onSecond = onward(reflected(onFirst, 270), 7);
const mirrors = [heliostat(onFirst, 270, -2), heliostat(onSecond, 180, -4)];
const target = receiver('venus', onward(reflected(onSecond, 180), 6.2), 20);

const pool = [
  solid(disc(POOL.radius + 0.3, 20), 0, 0.42, INDOORS.plain),
  { ...air(disc(POOL.radius, 20), POOL.water, 0.42, INDOORS.plain), floor: 'water' },
  ...stack(solid, POOL.water, INDOORS.plain, [
    [disc(0.22, 8), 0.8, INDOORS.fluted],
    [disc(0.55, 10), 1.15, fitted(INDOORS.capital, 4, 1)],
  ]),
];

const opening = sunWindow(toY(onFirst, -HALF), 180, 1.6);

export const venus: Hall = {
  name: 'venus',
  entry: ENTRY,
  exit: EXIT,
  shell: [block(-END - 3.5, -HALF - 1.2, END + 3.5, HALF + 3, 13.5)],
  parts: [
    place(
      spot(0, 0, 90),
      chamber((inset) => across(HALF - inset, -END, END), 0.8, arch(HALF, ORDER + ENTABLATURE + 0.3, 4.4), {
        floor: sized(tinted('mosaic', '#d0d0d0'), 1.6),
        walls: [
          [4, fitted({ material: 'fresco' }, 0, 1)],
          [ORDER, tinted('plaster', '#9cb4ac')],
        ],
        frieze: VERDE,
        attic: tinted('plaster', '#d8e8e4'),
        vault: cofferedVault('#c8e4e0'),
        cove: glowing('#fff4ff', 0.07, 'plain'),
      }),
      row(3, -7, 7, lantern(0.9, 10, 13.1, 1.5)),
      row(
        4,
        -1.5 * BAY,
        BAY,
        paired(place(spot(HALF - 0.48, 0), column(0.35, ORDER, CIPOLLINO, INDOORS, 10))),
      ),
    ),
    place(
      spot(0, HALF),
      apse(1.65, 10, 4, {
        floor: INDOORS.plain,
        wall: VERDE,
        vault: coffered('#ffd880', 12),
        cove: glowing('#ffffff', 0.1, 'plain'),
      }),
      place(spot(0, 1.25), statue(0.75, VERDE)),
    ),
    ...[-BAY, BAY].map((x) => place(spot(x, HALF), casement(0.58, 5.1, 6.2, SEA, 0.05))),
    ...[-BAY, 0].map((x) => place(spot(x, -HALF, 180), casement(0.58, 5.1, 6.2, SEA, 0.05))),
    ...[ENTRY, EXIT].map((end) => place(end, casement(1.5, 8.7, 9.5, SEA, 0.05))),
    ...opening.parts,
    ...pool,
    wayIn(ENTRY),
    gateway(EXIT, VERDE),
    passage(EXIT, PASSAGE.length, '#d0b8ff'),
    ...mirrors.map(pedestal),
    stele(target),
    ...thread(0, target.at, [target.at[0], 0], from(EXIT, [0, -0.3, 0])),
  ],
  shafts: [opening.shaft],
  heliostats: mirrors,
  receivers: [target],
  doors: [gate(EXIT, ['venus'])],
  sigils: [{ planet: 'venus', at: behind(EXIT) }],
  fountains: [[0, 0, 1]],
  jets: [45, 135, 225, 315].map((bearing) => ({
    at: turned(bearing, 0, 0.3, 1.15),
    velocity: turned(bearing, 0, 1.5, 2.2),
    z: POOL.water,
  })),
  captions: [{ at: ENTRY.at, radius: 3, title: 'Venus', text: 'She holds one mirror up to another.' }],
  hints: [
    {
      at: [0, 0, 0],
      radius: END + 2,
      texts: [
        'See which mirror the disc is looking at.',
        'A mirror can throw the sun to another mirror.',
        'Turn the tall mirror until its beam lies on the short one. Then turn that one to the disc.',
      ],
    },
  ],
};
