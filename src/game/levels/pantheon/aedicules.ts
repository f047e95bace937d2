// The eight shrines between the niches: two small columns on a podium, under a triangular or a curved pediment.
// Each frames a niche with a monument in it.

import type { Finish, Group, Height, Part } from '../../../engine/level/format.ts';
import { type Monument, MONUMENTS } from './monuments.ts';
import { type Gable, rake, tympanum } from './orders.ts';
import { INDOORS, PORPHYRY, tinted, YELLOW_MARBLE } from './palette.ts';
import type { Proportions } from './proportions.ts';
import { across, air, disc, fitted, paired, sized, solid, square, stack } from './shapes.ts';

const VERDE = tinted('granite', '#84907c');
const NICHE = tinted('marble', '#9c8478');

function curved({ half, y0, y1, base, rise }: Gable, thickness: number): Part[] {
  // The top of an ellipse a quarter wider than the pediment, which stands at 0.6 of its rise over the ends.
  const arch = (lift: number): Height => ({
    vault: [0, 0, base - rise * 1.5 + lift],
    along: 0,
    radius: half * 1.25,
    rise: rise * 2.5,
  });
  return [
    solid(across(half, y0 + 0.3, y1), base - 0.01, arch(0), YELLOW_MARBLE),
    solid(across(half, y0, y1), arch(0), arch(thickness), INDOORS.plain),
  ];
}

function triangular(gable: Gable, thickness: number): Part[] {
  return [
    tympanum({ ...gable, y0: gable.y0 + 0.3 }, YELLOW_MARBLE),
    paired(rake(gable, 0, thickness, INDOORS.plain, INDOORS.plain)),
  ];
}

/** Stands against the north wall. */
function aedicule(size: Proportions, shaft: Finish, pediment: typeof curved, monument: Monument): Group {
  const scale = Math.min(size.order / 6.6, 1.4);
  const half = 0.5 + scale;
  const [podium, neck, beam, eaves] = [1.25, 4, 4.35, 4.95].map((height) => height * scale);
  const back = size.radius + 0.1;
  const front = size.radius - 0.72;
  const body = across(half, front, back);
  const ledge = across(half + 0.14, front - 0.14, back);
  const radius = 0.1 + 0.07 * scale;
  const gable = { half: half + 0.14, y0: front - 0.14, y1: back, base: eaves, rise: 0.62 * scale };
  const hood: Height = { vault: [0, 0, 3.45 * scale], along: 0, radius: 0.63 * scale, rise: 0.62 * scale };
  return {
    name: 'aedicule',
    parts: [
      solid(across(half - 0.45, size.radius - 0.12, back), podium, beam, VERDE),
      air(across(0.62 * scale, size.radius - 0.12, size.radius + 0.5), podium, hood, NICHE),
      solid(body, 0, podium, fitted({ material: 'revetment' }, 0.5, 0.19), INDOORS.plain),
      { name: 'monument', at: [0, size.radius - 0.16, podium], parts: monument(scale) },
      paired({
        at: [half - radius * 1.5, front + radius * 1.5],
        parts: stack(solid, podium, INDOORS.plain, [
          [disc(radius, 8), neck, shaft],
          [square(radius * 1.1), beam, fitted(INDOORS.capital, 1, 1)],
        ]),
      }),
      ...stack(solid, beam, INDOORS.plain, [
        [body, eaves - 0.14 * scale, sized(INDOORS.cornice, 0.46 * scale)],
        [ledge, eaves, INDOORS.plain],
      ]),
      ...pediment(gable, 0.16 * scale),
    ],
  };
}

export function aedicules(size: Proportions): Part {
  const giallo = fitted(tinted('fluted', '#f8d8a4'), 1, 1);
  const quarter = MONUMENTS.map((monument, i): Part => {
    const isPointed = i === 0 || i === 3;
    const shrine = aedicule(size, isPointed ? giallo : PORPHYRY, isPointed ? triangular : curved, monument);
    return { ...shrine, turn: 22.5 + 45 * i };
  });
  return { parts: quarter, repeat: { count: 2, turn: 180 } };
}
