// Luna's hall of facing mirrors. One arch holds no mirror: it opens into a second hall, built as the first one's
// reflection, so the only thing missing from it is the player.

import type { Group, Link, Part } from '../format.ts';
import { INDOORS, tinted } from '../pantheon/palette.ts';
import { across, air, paired, rect, solid } from '../pantheon/shapes.ts';
import { arch, barrel, coffered, glowing, hall, lamp, place, row, skylight } from './vaults.ts';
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
const MOONLIGHT = '#dce8ff';

/** Only solids, so that the floor runs on as one span a reflection. */
const arcade: Part[] = [
  row(BAYS + 1, NEAR, BAY, solid(rect(HALF - ARCH.depth, -PIER, HALF, PIER), 0, HEIGHT, SILVER)),
  row(
    BAYS,
    NEAR + BAY / 2,
    BAY,
    place(
      spot(HALF, 0, 90),
      solid(across(ARCH.half, -ARCH.depth, 0), arch(ARCH.half, ARCH.spring), HEIGHT, SILVER),
    ),
  ),
];

const gallery: Group = {
  fade: 30,
  parts: [
    hall(HALF, NEAR, FAR, HEIGHT, {
      floor: { material: 'pavement', tint: '#d0dcf0', size: [4, 4] },
      wall: SLATE,
      vault: coffered('#c8dcff', 12, 2),
      cove: glowing(MOONLIGHT, 0.7, 'plain'),
    }),
    paired(...arcade),
    row(2, NEAR + BAY, 2 * BAY, skylight(0.6, 6, 8.5, glowing(MOONLIGHT, 5, 'plain'))),
    place(spot(0, FAR), lamp(0.9, 1, 2.8, glowing('#b8d0ff', 0.6, 'marble'))),
  ],
};

/** A mirror behind the arcade from y0 to y1, on the hand (1 or -1) of the hall whose axis is at x. */
const mirror = (x: number, hand: number, y0: number, y1: number): Link => ({
  mirror: paneAt(spot(x, (y0 + y1) / 2, 90 * hand), HALF, (y1 - y0) / 2),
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
    {
      ...air(rect(TWIN + HALF, OPEN + PIER, -HALF, OPEN + BAY - PIER), 0, HEIGHT, SILVER),
      top: { vault: [0, OPEN + BAY / 2, ARCH.spring], along: 90, radius: ARCH.half, rise: ARCH.half },
      floor: SLATE,
    },
  ],
  links: [
    mirror(0, 1, NEAR, FAR),
    mirror(TWIN, -1, NEAR, FAR),
    ...[
      [NEAR, OPEN],
      [OPEN + BAY, FAR],
    ].flatMap(([y0, y1]) => [mirror(0, -1, y0, y1), mirror(TWIN, 1, y0, y1)]),
  ],
  sigils: [{ planet: 'luna', at: [TWIN, FAR - 3.5, 1.3] }],
  captions: [
    { at: [0, NEAR, 0], radius: 5, title: 'Luna', text: 'Every arch shows you to yourself, except one.' },
    {
      at: [0, FAR - 2, 0],
      radius: 3,
      title: 'Luna',
      text: 'Where you have no reflection, there is no glass.',
    },
  ],
};
