// The block between portico and drum, with its own pediment, and the great door that passes through it.

import type { Height, Outline, Part } from '../format.ts';
import { storeys } from './drum.ts';
import { PAVEMENT } from './interior.ts';
import { DOOR_FRAME } from './niches.ts';
import { pilaster, rakes } from './orders.ts';
import { BRICK, BRONZE, tinted, WEATHERED } from './palette.ts';
import { flank } from './portico.ts';
import type { Proportions } from './proportions.ts';
import { across, air, fitted, paired, rect, sized, solid, stack } from './shapes.ts';

/** The block's back, which is buried in the drum. */
const BACK = 21;

export function block(size: Proportions): Part {
  const { back, block: top, columnHeight, entablature, pediment } = size.portico;
  const half = flank(size);
  const eaves = columnHeight + entablature;
  const base = Math.max(eaves + 2.6, top - pediment - 1.8);
  // The upper cornice cuts the second pediment off if the block is low.
  const fall = Math.min(pediment, top - 1.5 - base);
  const gable = { half, y0: back - 0.1, y1: back + 0.45, base, rise: fall };
  const plan = (margin: number): Outline => across(half + margin, BACK, back + margin);
  return {
    name: 'block',
    parts: [
      ...storeys(size.piazza, [eaves, base, top], plan),
      rakes(gable, 0, 0.5, sized(tinted('cornice', '#d0b498'), 1, 0.5), WEATHERED.plain),
      solid(
        across(half + 0.05, back - 3.2, back + 0.05),
        size.piazza,
        columnHeight,
        sized(tinted('travertine', '#f0e4d0'), 6),
      ),
    ],
  };
}

/** One of the two tall niches that held the statues of Augustus and Agrippa. */
function statueNiche({ portico }: Proportions): Part {
  const spring = portico.columnHeight - 3.6;
  const outline: Outline = { path: [{ arc: [0, 0, 2.6], from: 90, to: 270, sides: 10 }] };
  const conch: Height = { dome: [0, 0, spring], radius: 2.62, rise: 2.62 };
  return {
    ...air(outline, 1.7, conch, sized(BRICK, 7, 12)),
    at: [portico.bay * 2.5, portico.back + 0.05],
    floor: WEATHERED.plain,
    ceiling: fitted(tinted('plaster', '#b8a088'), 4, 1),
  };
}

/** The leaves stand open against the passage's walls, under a grille that lets the light through. */
function bronzework({ door, portico }: Proportions): Part[] {
  const half = door.width / 2;
  const [y0, y1] = [portico.back - 0.45, portico.back - 0.33];
  const hinge = portico.back - DOOR_FRAME;
  const transom = door.leafHeight + 0.45;
  const bars = Math.round((door.height - transom) / 0.55);
  const pitch = (door.height - transom) / bars;
  return [
    paired(
      solid(
        rect(half - 0.1, hinge - door.leafWidth, half, hinge),
        0,
        door.leafHeight,
        fitted({ material: 'bronze' }, 1, 2),
        BRONZE,
      ),
    ),
    solid(across(half, y0, y1), door.leafHeight, transom, BRONZE),
    {
      ...solid(across(half, y0, y1), transom + pitch - 0.12, transom + pitch, BRONZE),
      repeat: { count: bars, step: [0, 0, pitch] },
    },
    {
      ...solid(across(0.07, y0, y1), transom, door.height, BRONZE),
      at: [door.width / 12 - half, 0],
      repeat: { count: 11, step: [door.width / 12, 0] },
    },
  ];
}

export function doorway(size: Proportions): Part {
  const { door, portico } = size;
  const half = door.width / 2;
  const { back, bay, columnHeight } = portico;
  const frame = across(half + 0.8, back - 0.1, back + 0.25);
  const pilasters = [1.5, 3.5].map((x): Part => ({
    ...pilaster(0.72, 0.45, columnHeight, WEATHERED.fluted, WEATHERED),
    at: [x * bay, back],
  }));
  return {
    name: 'doorway',
    parts: [
      paired(statueNiche(size), ...pilasters),
      ...stack(solid, 0, WEATHERED.plain, [
        [frame, door.height + 0.75, WEATHERED.plain],
        [frame, door.height + 1.3, sized(WEATHERED.cornice, 1.1, 0.55)],
        [across(half + 1.2, back - 0.1, back + 0.7), door.height + 1.55, WEATHERED.plain],
      ]),
      {
        ...air(across(half, back - DOOR_FRAME, back + 0.25), 0, door.height, WEATHERED.plain),
        floor: PAVEMENT,
      },
      ...bronzework(size),
    ],
  };
}
