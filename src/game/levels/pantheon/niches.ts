// The seven niches and the way in. Each is described as if it lay due north, then turned into place. Their air is
// carved before the rotunda's, which then paints all that lies within its own circle; their furniture is added after.

import { atan2Degrees } from '../../../engine/math/trig.ts';
import type { Finish, Height, Outline, Part, Volume } from '../../../engine/level/format.ts';
import { atticTop, corona, entablature, panelling, PAVEMENT, STUCCO } from './interior.ts';
import { column, pilaster } from './orders.ts';
import { INDOORS, SHADED, tinted, WHITE_MARBLE } from './palette.ts';
import type { Proportions } from './proportions.ts';
import { across, air, fitted, paired, sized, solid } from './shapes.ts';

/** Half-widths, and the distance from the middle of the floor to the back. */
const ROUND = { half: 4, back: 25.8, columns: 2.2 };
const SQUARE = { half: 3.4, back: 23.9, columns: 1.9 };
const ROUND_CENTRE = ROUND.back - ROUND.half;
export const APSE_FLOOR = 0.9;
/** The door's frame is this deep, from the portico's back wall. */
export const DOOR_FRAME = 0.7;

/** Far enough into the room to cut through every cornice. */
const mouth = (size: Proportions): number => size.radius - corona(size) - 0.6;

const passageEnd = ({ portico }: Proportions): number => portico.back - DOOR_FRAME;

function roundPlan(front: number, inset = 0): Outline {
  const half = ROUND.half - inset;
  return {
    path: [[-half, front], { arc: [0, ROUND_CENTRE, half], from: -90, to: 90, sides: 12 }, [half, front]],
  };
}

/** Darker marbles than the wall's, against which the columns and the sigils stand out. */
const recessed = (width: number): Finish => ({ ...panelling(width), tint: '#dcd8d0' });

function room(size: Proportions, outline: Outline, wall: Finish): Volume {
  return { ...air(outline, 0, size.order, wall, STUCCO), floor: PAVEMENT };
}

/** An arch springs from the cornice and is as near round as the attic allows. */
const archRise = (size: Proportions, half: number): number =>
  Math.min(half, size.spring - size.cornice - 0.25);

function barrel(size: Proportions, half: number, y0: number, y1: number, ceiling: Finish): Volume {
  const vault: Height = {
    vault: [0, 0, size.cornice],
    along: 0,
    radius: half + 0.02,
    rise: archRise(size, half),
  };
  return { ...air(across(half, y0, y1), size.cornice, vault, INDOORS.plain), ceiling };
}

function apse(size: Proportions): Part[] {
  const { half } = ROUND;
  const halfDome: Height = {
    dome: [0, ROUND_CENTRE, size.cornice],
    radius: half + 0.02,
    rise: archRise(size, half),
  };
  const conch: Outline = { path: [{ arc: [0, ROUND_CENTRE, half], from: -90, to: 90, sides: 12 }] };
  const gilt = tinted('coffers', '#ffe4bc');
  return [
    room(size, roundPlan(mouth(size)), recessed(5.03)),
    ...entablature(size, (inset) => roundPlan(mouth(size), Math.min(inset, 0.5))),

    { ...air(conch, size.cornice, halfDome, INDOORS.plain), ceiling: fitted(gilt, 8, 0.62) },
  ];
}

function entrance(size: Proportions): Part[] {
  const half = size.door.width / 2;
  const end = passageEnd(size);
  return [
    room(size, across(half, mouth(size), end), sized(tinted('travertine', '#d8d8d8'), 6.6)),
    ...entablature(size, (inset) => across(half - Math.min(inset, 0.45), mouth(size), end)),
  ];
}

const onAxes = (parts: Part[]): Part => ({ turn: 90, repeat: { count: 2, turn: 180 }, parts });
const onDiagonals = (parts: Part[]): Part => ({ turn: 45, repeat: { count: 4, turn: 90 }, parts });

export const nicheAir = (size: Proportions): Part => ({
  name: 'niches',
  parts: [
    onAxes([room(size, roundPlan(mouth(size)), recessed(5.03))]),
    onDiagonals([room(size, across(SQUARE.half, mouth(size), SQUARE.back), recessed(4.533))]),
    { name: 'apse', turn: 180, parts: apse(size) },
    { name: 'entrance', parts: entrance(size) },
  ],
});

/** A pilaster on the wall at each side of an opening. */
function jambs(size: Proportions, half: number, shaft: Finish): Part {
  const x = half + size.shaft * 0.9 - 0.03;
  const y = Math.sqrt(size.radius * size.radius - x * x);
  return paired({
    ...pilaster(size.shaft * 0.9, 0.16, size.order, shaft, INDOORS),
    at: [x, y],
    turn: atan2Degrees(x, y),
  });
}

function screen(size: Proportions, niche: typeof ROUND, shaft: Finish): Part[] {
  const distance = size.radius + size.shaft - 0.2;
  const y = Math.sqrt(distance * distance - niche.columns * niche.columns);
  const flutes = fitted(sized(shaft, 1, size.order * 0.6), 2, 0);
  return [
    paired({
      ...column(size.shaft, size.order, flutes, INDOORS, 12),
      name: 'column',
      at: [niche.columns, y],
    }),
    jambs(size, niche.half, shaft),
  ];
}

/** A band of marble round an arch in the attic. The arch is cut again behind it. */
function archivolt(size: Proportions, half: number, depth: number): Part[] {
  const band: Height = {
    vault: [0, 0, size.cornice],
    along: 0,
    radius: half + 0.47,
    rise: archRise(size, half) + 0.4,
  };
  // Where the attic is tall, a tablet hides the window that the arch would cut.
  const tablet = solid(
    across(1.9, size.radius - 0.15, size.radius + 0.1),
    size.cornice,
    atticTop(size),
    INDOORS.plain,
  );
  return [
    ...(archRise(size, half) === half ? [tablet] : []),
    solid(across(half + 0.45, size.radius - 0.55, size.radius + 0.1), size.cornice, band, INDOORS.plain),
    barrel(size, half, mouth(size), depth, STUCCO),
  ];
}

/** Pilasters and a marble panel on each side of the passage. */
function passage(size: Proportions): Part {
  const bay = [
    ...[-1.6, 1.6].map((x): Part => ({
      ...pilaster(0.45, 0.12, size.order, SHADED.fluted, SHADED),
      at: [x, 0],
    })),
    solid(across(1.15, -0.02, 0.02), 0, size.order, fitted(recessed(4), 0.5, 1)),
  ];
  return paired({ at: [size.door.width / 2, size.radius + 1.8], turn: 90, parts: bay });
}

function apseFloor(): Part[] {
  const ramp: Height = {
    slope: [
      [0, 16.2, 0],
      [0, 21.2, APSE_FLOOR],
    ],
  };
  return [
    { ...solid(roundPlan(21.2), 0, APSE_FLOOR, WHITE_MARBLE), floor: sized(PAVEMENT, 2.6) },
    solid(across(2.6, 16.2, 21.2), -0.1, ramp, WHITE_MARBLE, sized(PAVEMENT, 3.467, 3.4)),
  ];
}

export function nicheFurniture(size: Proportions): Part {
  const yellow = tinted('fluted', '#f8d8a4');
  const door = size.door.width / 2;
  const veined = tinted('fluted', '#fff4ec');
  return {
    name: 'niches',
    parts: [
      onAxes(screen(size, ROUND, veined)),
      onDiagonals(screen(size, SQUARE, yellow)),
      {
        name: 'apse',
        turn: 180,
        parts: [
          jambs(size, ROUND.half, veined),
          ...archivolt(size, ROUND.half, ROUND_CENTRE),
          ...apseFloor(),
        ],
      },
      {
        name: 'entrance',
        parts: [jambs(size, door, veined), passage(size), ...archivolt(size, door, passageEnd(size))],
      },
    ],
  };
}
