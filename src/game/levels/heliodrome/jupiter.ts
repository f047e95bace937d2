// Jupiter teaches the well. His gate is on a tribunal, higher than the sun can be thrown, and the only way up, for the
// light and for the player, is down a hole in the floor. From the first mirror the beam flies over the hole; by way of
// a second it has sunk far enough to fall in.

import type { Point3 } from '../../../engine/level/format.ts';
import { glowing, place } from '../hypogeum/vaults.ts';
import { from, spot } from '../hypogeum/wing.ts';
import { column, pilaster } from '../pantheon/orders.ts';
import { INDOORS, PORPHYRY, RED_GRANITE, tinted } from '../pantheon/palette.ts';
import { fitted, rect, sized, solid, stack } from '../pantheon/shapes.ts';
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
  well,
  wellRims,
} from './apparatus.ts';
import { block, casement, chamber, lantern, MOULDING, PASSAGE, passage, statue, wayIn } from './masonry.ts';
import { NOON, onward, reflected, sunThrough, toFloor, toX, toY } from './rays.ts';
import type { Hall } from './room.ts';

const [END, HALF] = [11, 9];
const BAY = 4;
const ORDER = 8.2;
const CEILING = 10;
const TRIBUNAL = { front: -3, z: 4 };
const SKY = '#a8c8ff';
const AZURE = tinted('marble', '#6078b0');

const ENTRY = spot(END, 0, 90);
const EXIT = spot(-END, 0, 270, TRIBUNAL.z);

const onFirst = sunThrough([7.5, 1.7, 4.6], NOON);
const onSecond = onward(reflected(onFirst, 210), 9);
const sinking = toFloor(reflected(onSecond, 0));
const HOLE: Point3 = [sinking.at[0], sinking.at[1], 0];
const SPOUT: Point3 = [-6.2, -5.4, CEILING];
const onThird = toY({ ...sinking, at: SPOUT }, 6.2);
const mirrors = [
  heliostat(onFirst, 210, 2),
  heliostat(onSecond, 0, 3),
  heliostat(onThird, 240, -3, TRIBUNAL.z),
];
const target = receiver('jupiter', toX(reflected(onThird, 240), 0.45 - END), 90);

const platform = rect(-END, -HALF, TRIBUNAL.front, HALF);
const tribunal = [
  ...stack(solid, 0, INDOORS.plain, [
    [platform, TRIBUNAL.z - 0.45, sized(tinted('travertine', '#b8bcc8'), 3.6)],
    [rect(-END, -HALF, TRIBUNAL.front + 0.25, HALF), TRIBUNAL.z, MOULDING],
  ]),
  solid(platform, TRIBUNAL.z - 0.1, TRIBUNAL.z, sized({ material: 'mosaic' }, 1.6)),
  ...[-6, 0, 6].map((y) => place(spot(TRIBUNAL.front, y, 270), statue(0.7, AZURE))),
  ...[-3, 3].map((y) =>
    place(spot(TRIBUNAL.front, y, 270), pilaster(0.3, 0.15, TRIBUNAL.z - 0.45, INDOORS.fluted, INDOORS)),
  ),
];

const sides = [0, 180].map((turn) => ({ turn, y: turn ? -HALF : HALF }));

const opening = sunWindow(toY(onFirst, -HALF), 180, 1.25);

export const jupiter: Hall = {
  name: 'jupiter',
  entry: ENTRY,
  exit: EXIT,
  shell: [block(-END - 3.5, -HALF - 1.2, END + PASSAGE.length + 1, HALF + 1.2, CEILING + 1)],
  parts: [
    chamber((inset) => rect(-END, inset - HALF, END, HALF - inset), 0.85, CEILING, {
      floor: sized(tinted('pavement', '#e0e0e8'), 6),
      walls: [
        [4.6, fitted(sized({ material: 'revetment' }, BAY), 0, 1)],
        [ORDER, sized(tinted('travertine', '#98acd8'), 3.6)],
      ],
      frieze: AZURE,
      attic: AZURE,
      vault: fitted(tinted('coffers', '#f8d898'), 5, 0.69),
      cove: glowing('#e8f0ff', 0.11, 'plain'),
    }),
    ...[-6.6, 0, 6.6].map((x) => place(spot(x, 0), lantern(0.9, CEILING - 0.1, CEILING + 0.3, 1.1))),
    ...tribunal,
    ...sides.flatMap(({ turn, y }) => [
      ...[-2.2, 1.5, 5.5, 9.5].map((x) =>
        place(spot(x, y, turn), place(spot(0, -0.52), column(0.4, ORDER, RED_GRANITE, INDOORS, 10))),
      ),
      ...[-8.5, -5.5, -0.4, 3.5, ...(turn ? [] : [7.5])].map((x) =>
        place(spot(x, y, turn), casement(0.58, 6.05, 7.15, SKY, 0.08)),
      ),
    ]),
    ...[-5, 5].map((y) => place(spot(END, y, 90), statue(1.3, AZURE))),
    place(ENTRY, casement(1.6, 5.6, 6.6, SKY, 0.08)),
    ...wellRims(HOLE, SPOUT),
    ...opening.parts,
    passage(ENTRY, PASSAGE.length, SKY),
    wayIn(ENTRY),
    gateway(EXIT, PORPHYRY),
    passage(EXIT, PASSAGE.length, '#ffa080'),
    ...mirrors.map(pedestal),
    stele(target, TRIBUNAL.z),
    ...thread(TRIBUNAL.z, target.at, [-9, target.at[1]], [-9, 0], from(EXIT, [0, -0.3, 0])),
  ],
  links: [well(HOLE, SPOUT)],
  shafts: [opening.shaft],
  heliostats: mirrors,
  receivers: [target],
  doors: [gate(EXIT, ['jupiter'])],
  sigils: [{ planet: 'jupiter', at: behind(EXIT) }],
  captions: [
    { at: ENTRY.at, radius: 3, title: 'Jupiter', text: 'What sinks into the earth falls from his sky.' },
  ],
  hints: [
    {
      at: [0, 0, 2],
      radius: END + 4,
      texts: [
        'Look down the hole in the floor, and jump in. No fall hurts.',
        'The beam must fall in too. It sinks as it goes, so it needs a longer way round.',
        'Turn the tall mirror to the short one, and that one into the hole. Follow the beam in, and turn the third to the disc.',
      ],
    },
  ],
};
