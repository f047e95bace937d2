// The block between portico and drum, with its own pediment, and the great door that passes through it.

import type { Height, Outline, Part, Point } from '../../../engine/level/format.ts';
import { LEDGE, storeys } from './drum.ts';
import { PAVEMENT } from './interior.ts';
import { DOOR_FRAME } from './niches.ts';
import { pilaster, rake } from './orders.ts';
import { BRONZE, tinted, WEATHERED } from './palette.ts';
import { flank, gableOf, ROOF } from './portico.ts';
import type { Proportions } from './proportions.ts';
import { across, air, fitted, paired, rect, sized, solid, stack } from './shapes.ts';

/** The block's back, which is buried in the drum. */
const BACK = 21;

/** The block's plan, grown by a margin everywhere but within `notch` of the middle of its front. */
function plan(size: Proportions, margin: number, notch: number): Outline {
  const { back } = size.portico;
  const half = flank(size) + margin;
  if (margin === 0 || notch <= 0) return across(half, BACK, back + margin);
  const east: Point[] = [
    [notch, back],
    [notch, back + margin],
    [half, back + margin],
    [half, BACK],
  ];
  return { path: [...east, ...east.map(([x, y]): Point => [-x, y]).reverse()] };
}

export function block(size: Proportions): Part {
  const { back, block: top, columnHeight } = size.portico;
  const roof = gableOf(size);
  const pitch = roof.rise / roof.half;
  const base = Math.max(roof.base + 2.8, size.drum.cornices[1]);
  // A cornice stops short of the portico's roof, and the second pediment stops short of the top cornice.
  const clearOfRoof = (height: number): number =>
    Math.min(flank(size), (roof.base + roof.rise + ROOF + 0.3 - height) / pitch);
  const rise = Math.min(flank(size) * pitch, top - 0.85 - base);
  const gable = { half: rise / pitch, y0: back, y1: back + 0.5, base, rise };
  const facing = sized(tinted('travertine', '#e8e8e4'), 6);
  return {
    name: 'block',
    parts: [
      ...storeys(size.piazza, [roof.base, base, top], (margin, height) =>
        plan(size, margin, clearOfRoof(height)),
      ),
      paired({ ...rake(gable, 0, 0.5, LEDGE, LEDGE), at: [flank(size) - gable.half, 0] }),
      solid(across(flank(size) + 0.05, back - 3.2, back + 0.05), size.piazza, columnHeight, facing),
    ],
  };
}

/** One of the two tall niches that held the statues of Augustus and Agrippa. */
function statueNiche({ portico }: Proportions): Part {
  const spring = portico.columnHeight - 3.6;
  const outline: Outline = { path: [{ arc: [0, 0, 2.6], from: 90, to: 270, sides: 10 }] };
  const brickwork = sized(tinted('travertine', '#d4c0b0'), 1.8, 1.2);
  const conch: Height = { dome: [0, 0, spring], radius: 2.62, rise: 2.62 };
  return {
    ...air(outline, 1.7, conch, brickwork),
    at: [portico.bay * 2.5, portico.back + 0.05],
    floor: WEATHERED.plain,
    ceiling: fitted(tinted('coffers', '#e0ccb8'), 8, 0.62),
  };
}

/** The leaves stand open against the passage's walls, under a grille that lets the light through. */
function bronzework({ door, portico }: Proportions): Part[] {
  const half = door.width / 2;
  const [y0, y1] = [portico.back - 0.45, portico.back - 0.33];
  const hinge = portico.back - DOOR_FRAME;
  const transom = door.leafHeight + 0.45;
  const bars = Math.round((door.height - transom) / 0.75);
  const pitch = (door.height - transom) / bars;
  return [
    paired(
      solid(
        rect(half - 0.1, hinge - door.leafWidth, half, hinge),
        0,
        door.leafHeight,
        fitted({ material: 'bronze' }, Math.round(door.leafWidth / 2), 2),
        BRONZE,
      ),
    ),
    solid(across(half, y0, y1), door.leafHeight, transom, BRONZE),
    {
      ...solid(across(half, y0, y1), transom + pitch - 0.16, transom + pitch, BRONZE),
      repeat: { count: bars, step: [0, 0, pitch] },
    },
    {
      ...solid(across(0.08, y0, y1), transom, door.height, BRONZE),
      at: [door.width / 9 - half, 0],
      repeat: { count: 8, step: [door.width / 9, 0] },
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
        [frame, door.height + 1.3, sized(WEATHERED.cornice, 0.55)],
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
