// The way in: a cryptoporticus of brick, down a few steps from a door that has closed.

import { column } from '../pantheon/orders.ts';
import { BRICK, GREY_GRANITE, INDOORS, tinted, TRAVERTINE } from '../pantheon/palette.ts';
import { across, fitted, paired, solid } from '../pantheon/shapes.ts';
import { glowing, hall, lamp, place, rib, row } from './vaults.ts';
import { spot, type Wing } from './wing.ts';

const HALF = 3;
const HEIGHT = 4;
const [NEAR, FAR] = [15, 31];
const BAY = 4;
const RISER = 0.2;
const STEPS = 5;

/** How far out the player starts. */
export const START = FAR - 1.5;

export const entrance: Wing = {
  name: 'entrance',
  lamps: '#ffc888',
  threshold: NEAR,
  parts: [
    hall(HALF, NEAR, FAR, HEIGHT, {
      floor: { material: 'mosaic' },
      dado: tinted('tufa', '#fff0dc'),
      wall: BRICK,
      vault: tinted('plaster', '#e8d8c0'),
      cove: glowing('#ffd0a0', 0.35, 'plain'),
    }),
    row(
      3,
      NEAR + BAY,
      BAY,
      rib(HALF, 0.7, HEIGHT, TRAVERTINE),
      paired(place(spot(HALF - 0.3, 0), column(0.24, HEIGHT, GREY_GRANITE, INDOORS, 8))),
    ),
    row(
      4,
      NEAR + BAY / 2,
      BAY,
      paired(place(spot(HALF, 0, 90), lamp(0.5, 1.9, 2.9, glowing('#ffc888', 0.9)))),
    ),
    {
      ...solid(across(HALF, FAR - 3, FAR), 0, RISER * STEPS, TRAVERTINE),
    },
    {
      ...solid(across(2, FAR - 3.4, FAR - 3), -1, RISER * (STEPS - 1), TRAVERTINE),
      repeat: { count: STEPS - 1, step: [0, -0.4, -RISER] },
    },
    solid(across(1.5, FAR - 0.1, FAR), RISER * STEPS, 4.6, INDOORS.plain),
    solid(across(1.2, FAR - 0.12, FAR), RISER * STEPS, 4.3, fitted({ material: 'bronze' }, 2, 1)),
  ],
  captions: [
    {
      at: [0, START - 1, 1],
      radius: 4,
      title: 'The Hypogeum',
      text: 'Seven doors lie ahead, and a sigil behind each. Down here, do not trust the walls.',
    },
  ],
};
