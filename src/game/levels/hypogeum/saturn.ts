// Saturn's corridor climbs for ever: the door at its top is a portal to the landing at its foot. It bends a little at
// each landing, so that only a few flights are in sight. Level ledges run back from the top to a bridge over the
// climber's head, and the sigil is there.

import type { Height, Part } from '../../../engine/level/format.ts';
import { BRICK, INDOORS, tinted, TRAVERTINE } from '../pantheon/palette.ts';
import { across, air, fitted, paired, sized } from '../pantheon/shapes.ts';
import {
  archivolt,
  barrel,
  coffered,
  cofferedVault,
  glowing,
  hall,
  lamp,
  MOSAIC,
  place,
  rib,
  row,
  skylight,
  tholos,
} from './vaults.ts';
import { from, paneAt, spot, type Wing } from './wing.ts';

const RADIUS = 3.2;
const LANDING = spot(0, 19.5);
const UP = { ...LANDING, turn: 60 };
const DOWN = { ...LANDING, turn: 243 };
const CLIMB = 3.6;
/** The level of the ledges. */
const GALLERY = { ...UP, at: from(UP, [0, 0, CLIMB]) };
const DOOR = { half: 1.3, spring: 1.9 };
/** Metres from the landing's middle. */
const [BRIDGE, FOOT, HEAD, END] = [3.8, 6, 16.4, 18];
const HALF = 3;
const HEIGHT = 3.5;
const BAY = (END - BRIDGE) / 4;

const RAMP: Height = {
  slope: [
    [0, FOOT, 0],
    [0, HEAD, CLIMB],
  ],
};
const LEADEN = tinted('tufa', '#c8d4e8');
const DUSK = '#ffe0c0';
const VERDIGRIS = '#a0e8f0';

const doorway = (y0: number, y1: number): Part =>
  barrel(DOOR.half, y0, y1, DOOR.spring, sized(TRAVERTINE, 3));

const footlight = lamp(0.3, 0.6, 1.4, glowing(DUSK, 0.6, 'marble'));

export const saturn: Wing = {
  name: 'saturn',
  lamps: VERDIGRIS,
  threshold: LANDING.at[1] - RADIUS + 0.2,
  parts: [
    {
      fade: 40,
      parts: [
        place(UP, doorway(RADIUS - 0.5, FOOT), paired(place(spot(DOOR.half, 4.6, 90), footlight))),
        place(DOWN, doorway(RADIUS - 0.5, RADIUS + 0.5)),
        place(
          LANDING,
          tholos(RADIUS, 20, 4.3, 2.4, {
            floor: MOSAIC,
            wall: fitted(tinted('revetment', '#f4f4ff'), 6, 1),
            vault: coffered('#ffffff', 16),
            cove: glowing('#f0f8ff', 1.4, 'plain'),
          }),
          place(
            { ...spot(0, 0), turn: 335 },
            place(spot(0, RADIUS), lamp(0.6, 1.3, 2.6, glowing(VERDIGRIS, 0.6, 'marble'))),
          ),
        ),
        place(
          GALLERY,
          hall(HALF, BRIDGE, END, HEIGHT, {
            floor: TRAVERTINE,
            wall: LEADEN,
            vault: cofferedVault('#e0ecff'),
            cove: glowing('#e0f0ff', 0.5, 'plain'),
          }),
          row(3, BRIDGE + BAY, BAY, rib(HALF, 0.6, HEIGHT, TRAVERTINE)),
          row(
            4,
            BRIDGE + BAY / 2,
            BAY,
            paired(place(spot(HALF, 0, 90), lamp(0.4, 1.3, 2.3, glowing(DUSK, 1)))),
          ),
          row(2, BRIDGE + 1.5 * BAY, BAY, skylight(0.55, 6, 7.8, glowing('#e0f0ff', 5, 'plain'))),
          archivolt(DOOR.half + 0.35, END - 0.1, END, DOOR.spring, INDOORS.plain),
          doorway(END - 0.1, END + 0.5),
        ),
        place(UP, {
          ...air(across(DOOR.half, FOOT, HEAD), RAMP, CLIMB + 1, BRICK),
          floor: sized(TRAVERTINE, 2.4),
        }),
      ],
    },
  ],
  links: [
    {
      portal: [paneAt(GALLERY, END + 0.5, DOOR.half), paneAt(DOWN, RADIUS + 0.5, DOOR.half)],
      height: DOOR.spring + DOOR.half,
    },
  ],
  sigils: [{ planet: 'saturn', at: from(GALLERY, [0, BRIDGE + 0.8, 1.3]) }],
  captions: [
    { at: LANDING.at, radius: 3.4, title: 'Saturn', text: 'Time has no summit. Climb as long as you like.' },
    {
      at: from(GALLERY, [0, HEAD, 0]),
      radius: 3.5,
      title: 'Saturn',
      text: 'What you want is always behind you.',
    },
  ],
};
