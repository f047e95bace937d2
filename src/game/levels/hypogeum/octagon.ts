// The Octagon, after the domed dining room of Nero's Golden House: the one room that the sun reaches, and the one
// that every passage leads back to.

import { cosDegrees, sinDegrees } from '../../../engine/math/trig.ts';
import type { Colour, Outline, Part, Point } from '../../../engine/level/format.ts';
import type { Oculus } from '../format.ts';
import { column } from '../pantheon/orders.ts';
import {
  BRICK,
  GREY_GRANITE,
  INDOORS,
  PORPHYRY,
  tinted,
  TRAVERTINE,
  YELLOW_MARBLE,
} from '../pantheon/palette.ts';
import { air, disc, fitted, paired, sized, solid } from '../pantheon/shapes.ts';
import { archivolt, barrel, coffered, cupola, glowing, lamp, MOSAIC, place, ring } from './vaults.ts';
import { spot } from './wing.ts';

/** Metres from the middle to each wall. */
const APOTHEM = 9;
const WALL = 5.2;
const SPRING = 6.3;
const DOME = { radius: 8.8, rise: 5.7 };
/** Everything else lies below this. */
export const GROUND = 12.1;

export const OCULUS: Oculus = {
  at: [0, 0, GROUND],
  radius: 2.3,
  drains: { count: 8, circle: 1.9, radius: 0.07 },
};
/** The porphyry disc under the oculus, where the game is won. */
export const ROTA = 1.4;

function octagon(apothem: number): Outline {
  const radius = apothem / cosDegrees(22.5);
  const corner = (bearing: number): Point => [radius * sinDegrees(bearing), radius * cosDegrees(bearing)];
  return { path: Array.from({ length: 8 }, (_, i) => corner(22.5 + 45 * i)) };
}

export const octagonHall: Part = {
  name: 'octagon',
  parts: [
    {
      ...air(octagon(APOTHEM), 0, 1, TRAVERTINE),
      floor: sized({ material: 'pavement' }, 5.2),
    },
    { ...air(octagon(APOTHEM), 1, WALL, fitted(BRICK, 1, 0)), ceiling: INDOORS.plain },
    air(disc(8.5, 32), WALL, WALL + 0.55, YELLOW_MARBLE, INDOORS.plain),
    air(disc(8.15, 32), WALL + 0.55, SPRING, fitted(INDOORS.cornice, 0, 1)),
    {
      ...air(
        disc(DOME.radius, 32),
        SPRING,
        cupola(DOME.radius, SPRING, DOME.rise),
        tinted('plaster', '#e8dcc8'),
      ),
      floor: glowing('#fff0dc', 0.2, 'plain'),
      ceiling: coffered('#ffffff', 24),
    },
    { fill: 'air', outline: disc(OCULUS.radius, 32), bottom: SPRING, top: 'sky', wall: BRICK },
    solid(disc(ROTA + 0.9, 24), -0.1, 0, YELLOW_MARBLE),
    solid(disc(ROTA, 24), -0.1, 0, PORPHYRY),
    ring(8, 22.5, place(spot(0, 8.95), column(0.33, WALL, GREY_GRANITE, INDOORS, 12))),
  ],
};

const DOOR = { half: 1.5, spring: 2.6 };

/** From a wall of the Octagon out to `end`, with a lamp on either hand. */
export const passage = (end: number, lamps: Colour): Part => ({
  name: 'passage',
  parts: [
    archivolt(DOOR.half + 0.45, APOTHEM - 0.2, APOTHEM, DOOR.spring, INDOORS.plain),
    { ...barrel(DOOR.half, APOTHEM - 0.2, APOTHEM + 0.5, DOOR.spring, INDOORS.plain), floor: YELLOW_MARBLE },
    {
      ...barrel(DOOR.half, APOTHEM + 0.5, end + 0.3, DOOR.spring, sized(TRAVERTINE, 3.6)),
      floor: MOSAIC,
      ceiling: { material: 'plaster' },
    },
    paired(place(spot(DOOR.half, 12, 90), lamp(0.6, 0.7, 1.9, glowing(lamps, 0.7, 'marble')))),
  ],
});
