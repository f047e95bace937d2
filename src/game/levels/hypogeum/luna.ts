// Luna's hall of facing mirrors. One arch holds no mirror: it opens into a second hall, built as the first one's
// reflection, so the only thing missing from it is the player.

import type { Group, Link, Part } from '../../../engine/level/format.ts';
import { INDOORS, tinted } from '../pantheon/palette.ts';
import { across, air, paired, rect, sized, solid } from '../pantheon/shapes.ts';
import { arch, barrel, cofferedVault, glowing, hall, lamp, place, row, skylight } from './vaults.ts';
import { paneAt, spot, type Wing } from './wing.ts';

const HALF = 3;
const HEIGHT = 4.2;
const NEAR = 17;
const BAY = 4;
const BAYS = 4;
const FAR = NEAR + BAY * BAYS;
const ARCH = { half: 1.55, spring: 2.4, depth: 0.3 };
const PIER = BAY / 2 - ARCH.half;
/** The second hall's axis: a mirror's slab on each side of the party wall needs a little room. */
const TWIN = -2 * HALF - 0.04;
/** Where the open bay starts. */
const OPEN = NEAR + 2 * BAY;

const SILVER = tinted('marble', '#f4f8ff');
const SLATE = tinted('marble', '#747c90');
const FLOOR = sized(tinted('pavement', '#d0dcf0'), BAY);
const MOONLIGHT = '#dce8ff';

const spandrel = (y0: number, y1: number): Part =>
  solid(across(ARCH.half, y0, y1), arch(ARCH.half, ARCH.spring), HEIGHT, SILVER);

/** Only solids, so that the floor runs on as one span a reflection. */
const arcade: Part[] = [
  row(BAYS + 1, NEAR, BAY, solid(rect(HALF - ARCH.depth, -PIER, HALF, PIER), 0, HEIGHT, SILVER)),
  row(BAYS, NEAR + BAY / 2, BAY, place(spot(HALF, 0, 90), spandrel(-ARCH.depth, 0))),
];

const gallery: Group = {
  fade: 30,
  parts: [
    hall(HALF, NEAR, FAR, HEIGHT, {
      floor: FLOOR,
      wall: SLATE,
      vault: cofferedVault('#c8dcff'),
      cove: glowing(MOONLIGHT, 0.7, 'plain'),
    }),
    paired(...arcade),
    row(2, NEAR + BAY, 2 * BAY, skylight(0.6, 6, 8.5, glowing(MOONLIGHT, 5, 'plain'))),
    place(spot(0, FAR), lamp(0.9, 1, 2.8, glowing('#b8d0ff', 0.6, 'marble'))),
  ],
};

/** A mirror behind the arcade from y0 to y1, on the hand (1 or -1) of the hall whose axis is at x. */
const mirror = (x: number, hand: number, y0: number, y1: number, skew = 0): Link => ({
  mirror: paneAt(spot(x + hand * HALF, (y0 + y1) / 2, 90 * hand + skew), 0, (y1 - y0) / 2),
  height: ARCH.spring + ARCH.half,
});

export const luna: Wing = {
  name: 'luna',
  lamps: '#a8c8ff',
  threshold: NEAR,
  parts: [
    place(spot(TWIN, NEAR, 180), barrel(1.5, 0, 0.6, 2.6, INDOORS.plain)),
    gallery,
    { ...gallery, at: [TWIN, 0], mirror: true },
    place(
      spot(TWIN / 2, OPEN + BAY / 2, 90),
      air(across(ARCH.half, -0.1, 0.1), 0, HEIGHT, SILVER),
      spandrel(TWIN / 2 + HALF - ARCH.depth, ARCH.depth - HALF - TWIN / 2),
    ),
    // One floor for both halls, with its pattern centred on the party wall, shows no joint under the open arch.
    place(spot(TWIN / 2, 0), solid(across(HALF - TWIN / 2, NEAR, FAR), -0.1, 0, FLOOR)),
  ],
  links: [
    mirror(0, 1, NEAR, FAR),
    // The open arch shows two halls for each link, more than a column holds; a slight skew bends them out of sight.
    mirror(TWIN + 0.1, -1, NEAR, FAR, 0.6),
    ...[
      [NEAR, OPEN],
      [OPEN + BAY, FAR],
    ].flatMap(([y0, y1]) => [mirror(0, -1, y0, y1), mirror(TWIN, 1, y0, y1)]),
  ],
  sigils: [{ planet: 'luna', at: [TWIN, FAR - 3.5, 1.3] }],
  captions: [
    { at: [0, NEAR, 0], radius: 5, title: 'Luna', text: 'You face yourself in every arch, except one.' },
    {
      at: [0, FAR - 2, 0],
      radius: 3,
      title: 'Luna',
      text: 'Where nobody comes to meet you, there is no glass.',
    },
  ],
};
