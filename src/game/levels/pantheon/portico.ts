// The porch: sixteen granite columns under an inscribed entablature, a pediment and an open timber roof.

import type { Finish, Height, Outline, Part } from '../../../engine/level/format.ts';
import { column, type Gable, rake, tympanum } from './orders.ts';
import { WEATHERED_GREY, LEAD, OAK, WEATHERED_PINK, tinted, WEATHERED } from './palette.ts';
import type { Proportions } from './proportions.ts';
import { across, air, paired, pitched, rect, sized, solid, stack } from './shapes.ts';

/** Half the thickness of the beams that the columns carry. */
const BEAM = 0.72;
/** How far the cornice stands out. */
const EAVES = 0.85;
/** From the gable's line up to the lead. */
export const ROOF = 0.65;

/** The y of the front row of columns. */
export const frontRow = ({ portico }: Proportions): number => portico.back + 14;
/** The x of the entablature's side, and of the block behind it. */
export const flank = ({ portico }: Proportions): number => portico.bay * 3.5 + BEAM;

function columns(size: Proportions): Part {
  const { bay, columnRadius, columnHeight } = size.portico;
  const row = (shaft: Finish, y: number, bays: number[]): Part[] =>
    bays.map((x) => ({
      ...column(columnRadius, columnHeight, shaft, WEATHERED),
      name: 'column',
      at: [x * bay, y],
    }));
  return paired(
    ...row(WEATHERED_GREY, frontRow(size), [0.5, 1.5, 2.5, 3.5]),
    ...row(WEATHERED_PINK, frontRow(size) - 4.5, [1.5, 3.5]),
    ...row(WEATHERED_PINK, frontRow(size) - 9, [1.5, 3.5]),
  );
}

export function gableOf(size: Proportions): Gable {
  const { back, columnHeight, entablature } = size.portico;
  const front = frontRow(size) + BEAM;
  return {
    half: flank(size) + EAVES,
    y0: back,
    y1: front,
    base: columnHeight + entablature,
    rise: (entablature * 7) / 3,
  };
}

function roof(size: Proportions): Part[] {
  const { back, columnHeight, entablature } = size.portico;
  const gable = gableOf(size);
  const plan = (margin: number): Outline => across(flank(size) + margin, back, gable.y1 + margin);
  const at = (share: number): number => columnHeight + entablature * share;
  const ashlar = tinted('travertine', '#e4dcd0');
  // Seen from below, broad flutes pass for the brackets under a cornice.
  const soffit = sized(WEATHERED.fluted, 7.92, 4);
  // One slab bears the whole front. A cone cut through its apex is a triangle, so the slab needs no joint at the ridge.
  const apex: Height = {
    cone: [0, gable.y1, gable.base + gable.rise + 0.1],
    radius: gable.half,
    rise: gable.rise,
  };
  const front = sized({ material: 'inscription' }, flank(size) * 2, (entablature * 11) / 2.7);
  return [
    ...stack(solid, columnHeight, WEATHERED.plain, [
      [plan(0), at(0.64), ashlar],
      [plan(0), gable.base, sized(WEATHERED.cornice, entablature * 0.25)],
    ]),
    tympanum(gable, ashlar),
    solid(across(flank(size), gable.y1 - 0.1, gable.y1), columnHeight, apex, front, WEATHERED.plain),
    { ...solid(plan(EAVES), at(0.88), gable.base, ashlar), ceiling: soffit },
    paired({ ...rake({ ...gable, y1: gable.y1 + EAVES }, 0, ROOF, ashlar, soffit), floor: LEAD }),
  ];
}

/** Hollows the roof into a nave and two aisles, and spans them with timber over each row of columns. */
function timbers(size: Proportions): Part {
  const { back, bay, columnHeight } = size.portico;
  const { half, base, rise } = gableOf(size);
  const under = (drop: number): Height => pitched(base + rise - drop, half, rise);
  const nave = [0, bay * 1.5 - BEAM];
  const aisle = [bay * 1.5 + BEAM, bay * 3.5 - BEAM];
  const hollows = [nave, aisle].map(([x0, x1]): Part => ({
    ...air(
      rect(x0, back, x1, frontRow(size) - BEAM),
      columnHeight,
      under(0.1),
      sized(tinted('travertine', '#d4d4d0'), 6),
    ),
    // Broad flutes pass for rafters too.
    ceiling: sized({ ...OAK, material: 'fluted' }, 7.2, 12),
  }));
  const beam = ([x0, x1]: number[]): Outline => rect(x0, -0.25, x1, 0.25);
  const truss = [
    solid(beam(nave), base + 0.4, base + 1.1, OAK),
    solid(beam([0, 0.25]), base + 1.1, under(0.8), OAK),
    solid(beam(nave), under(0.8), under(0.1), OAK),
    solid(beam(aisle), under(0.8), under(0.1), OAK),
  ];
  return paired(...hollows, {
    at: [0, frontRow(size) - 9],
    repeat: { count: 2, step: [0, 4.5] },
    parts: truss,
  });
}

export const portico = (size: Proportions): Part => ({
  name: 'portico',
  parts: [...roof(size), timbers(size), columns(size)],
});
