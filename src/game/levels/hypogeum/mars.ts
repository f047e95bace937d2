// Mars has a mithraeum, the soldiers' cave: two benches, and an altar screen at the end. The sigil stands behind
// the screen, where only the two slanting mirrors of the apse can show it to the nave.

import type { Link, Outline } from '../../../engine/level/format.ts';
import { INDOORS, PORPHYRY, tinted, TRAVERTINE } from '../pantheon/palette.ts';
import { across, air, fitted, paired, rect, solid } from '../pantheon/shapes.ts';
import { glowing, hall, lamp, MOSAIC, place, post, rib, row, skylight } from './vaults.ts';
import { paneAt, spot, type Wing } from './wing.ts';

const HALF = 3.6;
const HEIGHT = 3.3;
const RISE = 1.9;
const [NEAR, FAR] = [17, 32];
const BAY = 3.75;
/** The apse's sides run in at 45° for this far. */
const SLANT = 2.6;
const BACK = FAR + 0.6 + SLANT;
const EMBER = '#ffa080';

const APSE: Outline = {
  path: [
    [HALF, FAR],
    [HALF, BACK - SLANT],
    [HALF - SLANT, BACK],
    [SLANT - HALF, BACK],
    [-HALF, BACK - SLANT],
    [-HALF, FAR],
  ],
};

const mirror = (hand: number): Link => ({
  mirror: paneAt(spot(hand * (HALF - SLANT / 2), BACK - SLANT / 2, 45 * hand), 0, 1.6, 0.3),
  height: 2.7,
});

export const mars: Wing = {
  name: 'mars',
  lamps: EMBER,
  threshold: NEAR,
  parts: [
    hall(
      HALF,
      NEAR,
      FAR,
      HEIGHT,
      {
        floor: MOSAIC,
        wall: fitted({ material: 'fresco' }, 4, 1),
        vault: tinted('plaster', '#6078b0'),
        cove: glowing('#ffffff', 0.7, 'plain'),
      },
      RISE,
    ),
    { ...air(APSE, 0, HEIGHT, INDOORS.plain), floor: MOSAIC, ceiling: glowing('#ffffff', 0.2) },
    row(3, NEAR + BAY, BAY, rib(HALF, 0.5, HEIGHT, TRAVERTINE, RISE)),
    row(4, NEAR + BAY / 2, BAY, skylight(0.35, 5, 6.4, glowing('#fff0e0', 6, 'plain'))),
    row(3, NEAR + BAY, BAY, paired(place(spot(HALF, 0, 90), lamp(0.25, 1.3, 2, glowing(EMBER, 1.6))))),
    paired(solid(rect(2, NEAR + 1.5, HALF, FAR - 3), 0, 0.48, { material: 'brick' }, INDOORS.plain)),
    place(
      spot(0, FAR),
      solid(across(1.15, -0.3, 0.3), 0, HEIGHT, PORPHYRY),
      solid(across(1.35, -0.95, 0.3), HEIGHT - 0.45, HEIGHT, fitted(INDOORS.cornice, 0, 1), INDOORS.plain),
      solid(across(0.75, -0.32, 0), 0.35, HEIGHT - 0.45, fitted({ material: 'shrine' }, 1, 1)),
      paired(place(spot(0.98, -0.62), post(0.15, HEIGHT - 0.45, INDOORS.fluted))),
      {
        ...solid(across(0.4, -2, -1.5), 0, 0.6, fitted(INDOORS.capital, 1, 1)),
        floor: glowing('#ff9868', 2),
      },
    ),
  ],
  links: [mirror(1), mirror(-1)],
  sigils: [{ planet: 'mars', at: [0, FAR + 1.4, 1.3] }],
  captions: [
    {
      at: [0, NEAR, 0],
      radius: 5,
      title: 'Mars',
      text: 'A soldier keeps behind his shield. The mirrors are less discreet.',
    },
  ],
};
