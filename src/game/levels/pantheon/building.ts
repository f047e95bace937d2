// The Pantheon and its piazza, at either set of proportions: all that the game and the visit have in common.

import type { Flock, Level } from '../format.ts';
import { aedicules } from './aedicules.ts';
import { block, doorway } from './block.ts';
import { drum } from './drum.ts';
import { JETS, WATER_LEVEL } from './fountain.ts';
import { interior, oculusHeight } from './interior.ts';
import { lamps } from './lamps.ts';
import { nicheAir, nicheFurniture } from './niches.ts';
import { fountainY, piazza } from './piazza.ts';
import { portico } from './portico.ts';
import type { Proportions } from './proportions.ts';
import { turned } from './shapes.ts';

export function building(size: Proportions, bearing: number): Omit<Level, 'name' | 'start'> {
  const flock = (x: number, y: number, z: number, radius: number, pigeons: number): Flock => {
    const [east, north] = turned(bearing, x, y, z);
    return { circle: [east, north, radius], z, pigeons };
  };
  return {
    version: 1,
    ground: { z: size.piazza, paint: 'setts' },
    parts: [
      {
        turn: bearing,
        // Masses first, then the rooms that are carved from them, then what stands in the rooms.
        parts: [
          piazza(size),
          drum(size),
          block(size),
          portico(size),
          nicheAir(size),
          interior(size),
          nicheFurniture(size),
          aedicules(size),
          doorway(size),
        ],
      },
    ],
    oculus: {
      at: [0, 0, oculusHeight(size)],
      radius: size.oculusRadius,
      drains: { count: 22, circle: 3, radius: 0.08 },
    },
    flocks: [
      flock(0, 0, 0, 14, 5),
      flock(9, fountainY(size) + 8, size.piazza, 6, 5),
      flock(-12, fountainY(size) + 2, size.piazza, 6, 4),
    ],
    swifts: 10,
    fountains: [turned(bearing, 0, fountainY(size), size.piazza + WATER_LEVEL)],
    jets: JETS.map(({ at: [x, y, z], velocity, z: water }) => ({
      at: turned(bearing, x, fountainY(size) + y, size.piazza + z),
      velocity: turned(bearing, ...velocity),
      z: size.piazza + water,
    })),
    lamps: lamps(size).map(({ at, aim, ...light }) => ({
      ...light,
      at: turned(bearing, ...at),
      ...(aim && { aim: turned(bearing, ...aim) }),
    })),
  };
}
