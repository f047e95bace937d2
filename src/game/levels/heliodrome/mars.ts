// Mars teaches the split beam. A tall blade of sun comes down his nave; one mirror takes its lower half, and the
// upper half passes over to another. One half must hold a shutter open from the east room, while the other goes through
// it into the west room. The player finds the lower half holding it, but only that half is in line
// with it, so the upper must take over.

import type { Part } from '../../../engine/level/format.ts';
import { arch, cofferedVault, glowing, place, row } from '../hypogeum/vaults.ts';
import { from, spot } from '../hypogeum/wing.ts';
import { column } from '../pantheon/orders.ts';
import { INDOORS, PORPHYRY, tinted } from '../pantheon/palette.ts';
import { across, air, fitted, paired, sized, solid } from '../pantheon/shapes.ts';
import {
  behind,
  gate,
  gateway,
  heliostat,
  leaf,
  pedestal,
  receiver,
  stele,
  tallWindow,
  thread,
  threadUp,
  upperHalf,
} from './apparatus.ts';
import {
  archway,
  casement,
  chamber,
  type Decor,
  ENTABLATURE,
  lantern,
  PASSAGE,
  passage,
  statue,
  wayIn,
} from './masonry.ts';
import { NOON, reflected, sunThrough, toX, toY } from './rays.ts';
import type { Hall } from './room.ts';

const HALF = 4;
const END = 9;
const BAY = 5;
const WALL = 0.8;
/** From the nave's axis to each side room's, and to its far wall. */
const AISLE = 2 * HALF + WALL;
const OUTER = AISLE + HALF;
const ORDER = 6.1;
const EMBER = '#ffc0a8';
const ROSSO = tinted('marble', '#a86054');

const ENTRY = spot(OUTER, BAY, 90);
const EXIT = spot(-OUTER, BAY, 270);

const onLower = sunThrough([0, -BAY, 4.3], NOON);
const onUpper = toY(upperHalf(onLower), 0);
const onEast = toX(reflected(onUpper, 90), 9.45);
const onWest = toX(reflected(onLower, 270), -AISLE);
const mirrors = [
  heliostat(onLower, 270, -6),
  heliostat(onUpper, 90, 2),
  heliostat(onEast, 150, 3),
  heliostat(onWest, 180, -2),
];
const holder = receiver('mars-shutter', toY(reflected(onEast, 150), -BAY), 285);
const target = receiver('mars', toY(reflected(onWest, 180), 0.45 - END), 0);

const HATCH = spot(-HALF, -BAY, 270, 2.1);
const SHUTTER = { half: 0.85, height: 2.4 };

const decor = (lower: Decor['walls'][number], vault: Decor['vault']): Decor => ({
  floor: sized(tinted('travertine', '#a8a8b0'), 4),
  walls: [lower, [ORDER, tinted('brick', '#b8b0b8')]],
  frieze: ROSSO,
  attic: tinted('plaster', '#d8b0a0'),
  vault,
  cove: glowing('#e8f0ff', 0.09, 'plain'),
});

const hall = (reach: number, style: Decor): Part => ({
  parts: [
    chamber(
      (inset) => across(HALF - inset, -END, END),
      reach,
      arch(HALF, ORDER + ENTABLATURE + 0.3, 3.6),
      style,
    ),
    row(2, -END / 2, END, lantern(0.8, 9.5, 11.4, 1.6)),
  ],
});

const sideRoom = place(
  spot(AISLE, 0),
  hall(0.15, decor([4, fitted({ material: 'fresco' }, 0, 1)], cofferedVault('#f0dcd0'))),
  place(spot(0, END), statue(1.1, ROSSO), casement(1, 7.4, 8.4, EMBER, 0.06)),
  place(spot(0, -END, 180), casement(1, 4.6, 7.4, EMBER, 0.06)),
);

const opening = tallWindow(toY(onLower, -END), 180, 1.25);

export const mars: Hall = {
  name: 'mars',
  entry: ENTRY,
  exit: EXIT,
  shell: [],
  parts: [
    hall(0.75, {
      ...decor([1, ROSSO], cofferedVault('#e0a898')),
      floor: sized(tinted('pavement', '#fff4f0'), BAY),
    }),
    paired(
      sideRoom,
      row(2, -BAY / 2, BAY, place(spot(HALF - 0.45, 0), column(0.32, ORDER, PORPHYRY, INDOORS, 10))),
    ),
    place(spot(0, END), statue(1.4, ROSSO), casement(1, 7.6, 8.6, EMBER, 0.06)),
    row(3, -BAY, BAY, place(spot(HALF, 0, 90), ...archway(1.5, 4, WALL, INDOORS.plain))),
    place(spot(-HALF, BAY, 270), ...archway(PASSAGE.half, PASSAGE.spring, WALL, INDOORS.plain)),
    place(spot(-HALF, 0, 270), statue(1.1, ROSSO)),
    place(
      HATCH,
      solid(across(SHUTTER.half + 0.3, -0.12, WALL + 0.12), -0.3, SHUTTER.height + 0.3, INDOORS.plain),
      air(across(SHUTTER.half, -0.12, WALL + 0.12), 0, SHUTTER.height, INDOORS.plain),
    ),
    ...opening.parts,
    wayIn(ENTRY),
    gateway(EXIT, ROSSO),
    passage(EXIT, PASSAGE.length, '#ffe0a0'),
    ...mirrors.map(pedestal),
    stele(holder),
    stele(target),
    ...thread(0, holder.at, [0.1 - HALF, -BAY]),
    threadUp(spot(-HALF, -BAY, 270), 1.8),
    ...thread(0, target.at, [target.at[0], -7], [-11, -7], [-11, BAY], from(EXIT, [0, -0.3, 0])),
  ],
  shafts: [opening.shaft],
  heliostats: mirrors,
  receivers: [holder, target],
  doors: [leaf(HATCH, SHUTTER.half, SHUTTER.height, ['mars-shutter'], false), gate(EXIT, ['mars'])],
  sigils: [{ planet: 'mars', at: behind(EXIT) }],
  captions: [{ at: ENTRY.at, radius: 3, title: 'Mars', text: 'Divide, and rule.' }],
  hints: [
    {
      at: [0, 0, 0],
      radius: OUTER + 3,
      texts: [
        "The two mirrors in the nave each take half of the beam. The shutter is open only while the first room's disc shines.",
        'Only the mirror nearer the window can shine through the shutter, so the other half must hold it open.',
        'Turn the taller mirror to the one in the first room, and that to its disc. Turn the mirror nearer the window through the shutter, and the last to its disc.',
      ],
    },
  ],
};
