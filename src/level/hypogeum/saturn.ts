// Saturn's corridor climbs for ever: the door at its top is a portal to the landing at its foot. It bends a little at
// each landing, so that only a few flights are in sight. Level ledges run back from the top to a bridge over the
// climber's head, and the sigil is there.

import type { Height } from '../format.ts';
import { BRICK, INDOORS, tinted, TRAVERTINE } from '../pantheon/palette.ts';
import { across, air, paired } from '../pantheon/shapes.ts';
import { archivolt, barrel, glowing, hall, lamp, place, rib, row, tholos } from './vaults.ts';
import { from, paneAt, spot, type Wing } from './wing.ts';

const RADIUS = 3.2;
const LANDING = spot(0, 19.5);
const UP = { ...LANDING, turn: 60 };
const DOWN = { ...LANDING, turn: 245 };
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
const LEADEN = tinted('tufa', '#b8bcc4');
const DUSK = '#ffb070';

const doorway = (y0: number, y1: number) => barrel(DOOR.half, y0, y1, DOOR.spring, TRAVERTINE);

export const saturn: Wing = {
  name: 'saturn',
  lamps: '#70e0e0',
  threshold: LANDING.at[1] - RADIUS + 0.2,
  parts: [
    {
      fade: 40,
      parts: [
        place(UP, doorway(RADIUS - 0.5, FOOT)),
        place(DOWN, doorway(RADIUS - 0.5, RADIUS + 0.5)),
        place(
          LANDING,
          tholos(RADIUS, 20, 4.3, 2.4, {
            floor: { material: 'mosaic' },
            dado: TRAVERTINE,
            wall: BRICK,
            vault: { material: 'plaster' },
            cove: glowing('#90e8e8', 1, 'plain'),
          }),
          place(
            { ...spot(0, 0), turn: 335 },
            place(spot(0, RADIUS), lamp(0.6, 1.3, 2.6, glowing('#70e0e0', 0.6))),
          ),
        ),
        place(
          GALLERY,
          hall(HALF, BRIDGE, END, HEIGHT, {
            floor: TRAVERTINE,
            dado: LEADEN,
            wall: LEADEN,
            vault: tinted('plaster', '#c8ccd4'),
            cove: glowing('#b0d8e0', 0.6, 'plain'),
          }),
          row(3, BRIDGE + BAY, BAY, rib(HALF, 0.6, HEIGHT, TRAVERTINE)),
          row(
            4,
            BRIDGE + BAY / 2,
            BAY,
            paired(place(spot(HALF, 0, 90), lamp(0.4, 1.3, 2.3, glowing(DUSK, 1)))),
          ),
          archivolt(DOOR.half + 0.35, END - 0.1, END, DOOR.spring, INDOORS.plain),
          doorway(END - 0.1, END + 0.5),
        ),
        place(UP, {
          ...air(across(DOOR.half, FOOT, HEAD), RAMP, CLIMB + 1, BRICK),
          floor: { material: 'setts' },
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
