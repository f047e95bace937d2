// Mercury teaches that the sun goes through portals. Two pairs stand in the walls of one square hall, so both ends of
// each are in sight. Each lets the beam out higher than it went in, and round a corner.

import { coffered, glowing, place } from '../hypogeum/vaults.ts';
import { from, spot } from '../hypogeum/wing.ts';
import { pilaster } from '../pantheon/orders.ts';
import { INDOORS, tinted } from '../pantheon/palette.ts';
import { across, paired, sized } from '../pantheon/shapes.ts';
import {
  behind,
  gate,
  gateway,
  heliostat,
  LAPIS,
  pedestal,
  ROSSO,
  PORTAL,
  portal,
  portalFrame,
  receiver,
  stele,
  sunWindow,
  thread,
} from './apparatus.ts';
import { block, chamber, ENTABLATURE, lantern, PASSAGE, passage, statue, wayIn } from './masonry.ts';
import { NOON, reflected, sunThrough, throughPortal, toX, toY } from './rays.ts';
import type { Hall } from './room.ts';

const HALF = 9;
const BAY = 6;
const ORDER = 7.9;
const RISE = 6;
const CIPOLLINO = tinted('marble', '#88a8b0');

const ENTRY = spot(HALF, 0, 90);
const EXIT = spot(-HALF, 0, 270);

const PANES = HALF + PORTAL.depth;
const [BLUE_IN, BLUE_OUT] = [spot(-PANES, -BAY, 270), spot(0, PANES, 0, 3.6)];
const [RED_IN, RED_OUT] = [spot(-PANES, BAY, 270), spot(-BAY, PANES, 0, 3.6)];

const onFirst = sunThrough([0, -BAY, 3.5], NOON);
const onSecond = toY(throughPortal(toX(reflected(onFirst, 270), -PANES), BLUE_IN, BLUE_OUT), BAY);
const fromRed = throughPortal(toX(reflected(onSecond, 270), -PANES), RED_IN, RED_OUT);
const mirrors = [heliostat(onFirst, 270, 2), heliostat(onSecond, 270, -2)];
const target = receiver('mercury', toY(fromRed, 1.6 - HALF), 0);

const opening = sunWindow(toY(onFirst, -HALF), 180, 1.25);

export const mercury: Hall = {
  name: 'mercury',
  entry: ENTRY,
  exit: EXIT,
  shell: [block(-HALF - PASSAGE.length - 1, -HALF - 1.2, HALF + 3.5, HALF + 1.2, 16.5)],
  parts: [
    chamber(
      (inset) => across(HALF - inset, inset - HALF, HALF - inset),
      0.25,
      { dome: [0, 0, ORDER + ENTABLATURE], radius: 1.43 * HALF, rise: RISE },
      {
        floor: sized(tinted('pavement', '#d8dce4'), BAY),
        walls: [
          [1, CIPOLLINO],
          [4.6, sized({ material: 'reticulatum' }, 2)],
          [4.9, INDOORS.plain],
          [ORDER, sized(tinted('travertine', '#a8b8c0'), 3)],
        ],
        frieze: CIPOLLINO,
        attic: tinted('plaster', '#b8d4dc'),
        vault: coffered('#a8d0d8', 28),
        cove: glowing('#fff4f0', 0.11, 'plain'),
      },
    ),
    lantern(2, ORDER + 3, ORDER + ENTABLATURE + RISE + 0.3, 1.6),
    {
      repeat: { count: 4, turn: 90 },
      parts: [paired(place(spot(BAY / 2, HALF), pilaster(0.42, 0.22, ORDER, INDOORS.fluted, INDOORS)))],
    },
    place(spot(BAY, HALF), statue(1.1, CIPOLLINO)),
    ...[-BAY, BAY].map((y) => place(spot(HALF, y, 90), statue(1.1, CIPOLLINO))),
    place(spot(BAY, -HALF, 180), statue(1.1, CIPOLLINO)),
    ...[BLUE_IN, BLUE_OUT].map((end) => portalFrame(end, LAPIS, 'round')),
    ...[RED_IN, RED_OUT].map((end) => portalFrame(end, ROSSO, 'square')),
    ...opening.parts,
    wayIn(ENTRY),
    gateway(EXIT, CIPOLLINO),
    passage(EXIT, PASSAGE.length, '#a8e8f0'),
    ...mirrors.map(pedestal),
    stele(target),
    ...thread(0, target.at, [-BAY, 0], from(EXIT, [0, -0.3, 0])),
  ],
  links: [portal(BLUE_IN, BLUE_OUT), portal(RED_IN, RED_OUT)],
  shafts: [opening.shaft],
  heliostats: mirrors,
  receivers: [target],
  doors: [gate(EXIT, ['mercury'])],
  sigils: [{ planet: 'mercury', at: behind(EXIT) }],
  captions: [{ at: ENTRY.at, radius: 3, title: 'Mercury', text: 'The messenger knows a shorter way.' }],
  hints: [
    {
      at: [0, 0, 0],
      radius: HALF + 4,
      texts: [
        'Walk through one of the coloured doors. Sunlight can do the same.',
        'The disc looks at a square red door, so the beam must go into the other square red door.',
        'Turn the sunlit mirror into the low, round blue door. Turn the mirror that it then lights into the low red one.',
      ],
    },
  ],
};
