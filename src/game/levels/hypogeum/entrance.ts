// The way in: a cryptoporticus of brick, down a few steps from a door that has closed.

import { BRICK, GREY_GRANITE, INDOORS, TRAVERTINE } from '../pantheon/palette.ts';
import { across, fitted, paired, sized, solid } from '../pantheon/shapes.ts';
import { cofferedVault, glowing, hall, lamp, MOSAIC, place, post, rib, row, skylight } from './vaults.ts';
import { spot, type Wing } from './wing.ts';

const HALF = 3;
const HEIGHT = 4;
const [NEAR, FAR] = [15, 31];
const BAY = 4;
const RISER = 0.2;
const STEPS = 5;
const LAMPLIGHT = '#fff0dc';

/** How far out the player starts. */
export const START = FAR - 1.5;

export const entrance: Wing = {
  name: 'entrance',
  lamps: LAMPLIGHT,
  threshold: NEAR,
  parts: [
    hall(HALF, NEAR, FAR, HEIGHT, {
      floor: TRAVERTINE,
      dado: { material: 'tufa' },
      wall: sized(BRICK, BAY),
      vault: cofferedVault('#ffffff'),
      cove: glowing('#e0ecff', 0.15, 'plain'),
    }),
    solid(across(1.2, NEAR, FAR), -0.1, 0, MOSAIC),
    row(2, NEAR + 1.5 * BAY, 2 * BAY, skylight(0.6, 6, 8.3, glowing('#d8e8ff', 4, 'plain'))),
    row(
      3,
      NEAR + BAY,
      BAY,
      rib(HALF, 0.7, HEIGHT, TRAVERTINE),
      paired(place(spot(HALF - 0.3, 0), post(0.24, HEIGHT, GREY_GRANITE))),
    ),
    row(
      4,
      NEAR + BAY / 2,
      BAY,
      paired(place(spot(HALF, 0, 90), lamp(0.45, 1.3, 2.3, glowing(LAMPLIGHT, 0.45)))),
    ),
    solid(across(HALF, FAR - 3, FAR), 0, RISER * STEPS, TRAVERTINE),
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
