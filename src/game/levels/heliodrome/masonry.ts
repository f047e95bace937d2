// The Heliodrome's architecture: rooms under an entablature, and what is set into their walls. Whatever belongs to a
// wall is made for one that lies along the x axis, with the room to its south.

import type { Colour, Finish, Group, Height, Outline, Part } from '../../../engine/level/format.ts';
import { archivolt, barrel, glowing, lamp, place } from '../hypogeum/vaults.ts';
import { spot, type Spot } from '../hypogeum/wing.ts';
import { rake, tympanum } from '../pantheon/orders.ts';
import { BRICK, BRONZE, INDOORS, tinted, TRAVERTINE } from '../pantheon/palette.ts';
import { across, air, fitted, paired, rect, sized, solid, square, stack } from '../pantheon/shapes.ts';

export const GOLD = tinted('marble', '#f0c060');
export const VERDE = tinted('granite', '#748c78');
export const MOULDING = fitted(INDOORS.cornice, 0, 1);

export interface Decor {
  floor: Finish;
  /** From the floor up: the top of each band of the wall, and its finish. The entablature rests on the last. */
  walls: [top: number, finish: Finish][];
  frieze: Finish;
  /** The wall above the cornice. */
  attic: Finish;
  vault: Finish;
  /** The light that lies hidden on top of the cornice. */
  cove: Finish;
}

/** From the top of the columns to the top of the cornice. */
export const ENTABLATURE = 1.1;

/** `plan` gives the outline less an inset. The entablature stands out by `reach`, for columns to carry. */
export function chamber(plan: (inset: number) => Outline, reach: number, roof: Height, decor: Decor): Group {
  const { floor, walls, frieze, attic, vault, cove } = decor;
  const order = walls[walls.length - 1][0];
  return {
    parts: [
      ...walls.map(([top, finish], i) => ({
        ...air(plan(0), i ? walls[i - 1][0] : 0, top, finish, INDOORS.plain),
        floor,
      })),
      ...stack(air, order, INDOORS.plain, [
        [plan(reach), order + 0.25, INDOORS.plain],
        [plan(reach), order + 0.65, frieze],
        [plan(reach + 0.25), order + ENTABLATURE, MOULDING],
      ]),
      { ...air(plan(0), order + ENTABLATURE, roof, attic), floor: cove, ceiling: vault },
    ],
  };
}

/** A shaft from inside a vault up to a latticed pane of daylight, which lights the floor without the vault's colour. */
export const lantern = (half: number, from: number, to: number, glow: number): Group => ({
  parts: [
    { ...air(square(half), from, to, INDOORS.plain), ceiling: glowing('#f8faff', glow, 'plain') },
    { ...solid(across(half / 12, -half, half), to - 0.12, to, BRONZE), repeat: { count: 4, turn: 45 } },
  ],
});

/** A plain block of brick for a room to be carved from. */
export const block = (x0: number, y0: number, x1: number, y1: number, top: number): Part =>
  solid(rect(x0, y0, x1, y1), 0, top, BRICK, 'plaster');

/** The wall of a round room, on this bearing from its middle. */
export const round = (radius: number, bearing: number, ...parts: Part[]): Group =>
  place(spot(0, 0, bearing), place(spot(0, radius), ...parts));

/** A cornice and a gable, from `base` up, that stand `depth` out from the wall. */
export function pediment(half: number, depth: number, base: number, field: Finish): Part[] {
  const gable = { half, y0: -depth, y1: 0.3, base: base + 0.3, rise: 0.36 * half };
  return [
    solid(across(half, -depth, gable.y1), base, gable.base, MOULDING, INDOORS.plain),
    tympanum({ ...gable, y0: 0.15 - depth }, field),
    paired(rake(gable, 0, 0.16, INDOORS.plain, INDOORS.plain)),
  ];
}

/** A god in a niche, on a pedestal and under a gable. The niche is 1.8 × 3 m at a scale of 1. */
export function statue(scale: number, field: Finish): Group {
  const [half, foot, head] = [0.9, 0.7, 3.7].map((metres) => metres * scale);
  return {
    parts: [
      solid(across(half + 0.2, -0.2, 0.3), 0, head, field),
      solid(across(half, -0.22, 0.3), foot, head, fitted({ material: 'shrine' }, 1, 1)),
      ...pediment(half + 0.35, 0.45, head, field),
    ],
  };
}

/** A pane of glowing stone in a white surround. */
export function casement(half: number, sill: number, spring: number, light: Colour, glow: number): Group {
  return {
    parts: [
      archivolt(half + 0.18, -0.15, 0.1, spring, INDOORS.plain, sill - 0.18),
      lamp(half, sill, spring, glowing(light, glow, 'marble')),
    ],
  };
}

/** An arch through a wall of this thickness, with a white band round it on both sides. */
export const archway = (half: number, spring: number, thickness: number, floor: Finish): Part[] => [
  archivolt(half + 0.3, -0.12, thickness + 0.12, spring, INDOORS.plain),
  { ...barrel(half, -0.12, thickness + 0.12, spring, INDOORS.plain), floor },
];

/** Too narrow for anyone to pass a sigil that hangs in it. */
export const PASSAGE = { half: 1.2, spring: 2.6, length: 7 };

/** A vaulted passage that starts at the spot, with lamps of the next room's colour. */
export function passage(start: Spot, length: number, light: Colour): Group {
  const { half, spring } = PASSAGE;
  return place(
    start,
    {
      ...barrel(half, 0.4, length, spring, sized(TRAVERTINE, 3.6)),
      floor: sized({ material: 'mosaic' }, 1.2),
      ceiling: 'plaster',
    },
    paired(place(spot(half, length / 2, 90), lamp(0.5, 0.9, 2, glowing(light, 0.08, 'marble')))),
  );
}

/** The arch by which a passage comes into a room. */
export const wayIn = (at: Spot): Group => place(at, ...archway(PASSAGE.half, PASSAGE.spring, 0.3, GOLD));
