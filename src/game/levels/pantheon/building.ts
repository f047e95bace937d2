// The Pantheon and its piazza, at either set of proportions: all that the game and the visit have in common.

import { placement, movePoint } from '../../../engine/math/transform.ts';
import { vector } from '../../../engine/math/vector.ts';
import type { Point3 } from '../../../engine/level/format.ts';
import type { Flock, Level } from '../format.ts';
import { aedicules } from './aedicules.ts';
import { block, doorway } from './block.ts';
import { drum } from './drum.ts';
import { WATER_LEVEL } from './fountain.ts';
import { interior, oculusHeight } from './interior.ts';
import { nicheAir, nicheFurniture } from './niches.ts';
import { fountainY, piazza } from './piazza.ts';
import { portico } from './portico.ts';
import type { Proportions } from './proportions.ts';

/** Where a point of the description lies once the door faces `bearing`. */
export function turned(bearing: number, x: number, y: number, z: number): Point3 {
  const point = movePoint(vector(), placement(0, 0, 0, bearing), vector(x, y, z));
  return [point[0], point[1], point[2]];
}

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
  };
}
