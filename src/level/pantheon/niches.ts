// The seven niches and the way in. Each is described as if it lay due north, then turned into place. Their air is
// carved before the rotunda's, which then paints all that lies within its own circle; their furniture is added after.

import type { Finish, Height, Outline, Part, Volume } from '../format.ts';
import { corona, DOME_PLASTER, entablature, panelling, PAVEMENT } from './interior.ts';
import { column, pilaster } from './orders.ts';
import { INDOORS, tinted, WHITE_MARBLE, YELLOW_MARBLE } from './palette.ts';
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

function roundPlan(front: number, inset = 0): Outline {
  const half = ROUND.half - inset;
  return {
    path: [[-half, front], { arc: [0, ROUND_CENTRE, half], from: -90, to: 90, sides: 12 }, [half, front]],
  };
}

function room(size: Proportions, outline: Outline, wall: Finish): Volume {
  return { ...air(outline, 0, size.order, wall, DOME_PLASTER), floor: PAVEMENT };
}

/** An arch springs from the cornice and is as near round as the attic allows. */
const archRise = (size: Proportions, half: number): number =>
  Math.min(half, size.spring - size.cornice - 0.2);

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
  const gilt = tinted('coffers', '#ffd890');
  return [
    room(size, roundPlan(mouth(size)), panelling(5.03)),
    ...entablature(size, (inset) => roundPlan(mouth(size), Math.min(inset, 0.5))),
    barrel(size, half, mouth(size), ROUND_CENTRE, INDOORS.plain),
    { ...air(conch, size.cornice, halfDome, INDOORS.plain), ceiling: fitted(gilt, 9, 1.25) },
  ];
}

function entrance(size: Proportions): Part[] {
  const half = size.door.width / 2;
  const end = size.portico.back - DOOR_FRAME;
  return [
    room(size, across(half, mouth(size), end), panelling(4.85)),
    ...entablature(size, (inset) => across(half - Math.min(inset, 0.4) + 0.2, mouth(size), end)),
    barrel(size, half, mouth(size), end, DOME_PLASTER),
  ];
}

const onAxes = (parts: Part[]): Part => ({ turn: 90, repeat: { count: 2, turn: 180 }, parts });
const onDiagonals = (parts: Part[]): Part => ({ turn: 45, repeat: { count: 4, turn: 90 }, parts });

export const nicheAir = (size: Proportions): Part => ({
  name: 'niches',
  parts: [
    onAxes([room(size, roundPlan(mouth(size)), panelling(5.03))]),
    onDiagonals([room(size, across(SQUARE.half, mouth(size), SQUARE.back), panelling(4.533))]),
    { name: 'apse', turn: 180, parts: apse(size) },
    { name: 'entrance', parts: entrance(size) },
  ],
});

/** A pilaster on the wall at each side of an opening. */
function jambs(size: Proportions, half: number, shaft: Finish): Part {
  const x = half + 0.42;
  const y = Math.sqrt(size.radius * size.radius - x * x);
  return paired({ ...pilaster(0.45, 0.16, size.order, shaft, INDOORS), at: [x, y], turn: (x / y) * 56.6 });
}

function screen(size: Proportions, niche: typeof ROUND, shaft: Finish): Part[] {
  const distance = size.radius + 0.3;
  const y = Math.sqrt(distance * distance - niche.columns * niche.columns);
  const flutes = fitted(sized(shaft, 1, size.order * 0.6), 2, 0);
  return [
    paired({ ...column(0.5, size.order, flutes, INDOORS), name: 'column', at: [niche.columns, y] }),
    jambs(size, niche.half, shaft),
  ];
}

function apseFloor(): Part[] {
  const ramp: Height = {
    slope: [
      [0, 16.2, 0],
      [0, 21.2, APSE_FLOOR],
    ],
  };
  return [
    { ...solid(roundPlan(21.2), 0, APSE_FLOOR, WHITE_MARBLE), floor: sized(PAVEMENT, 3.2) },
    { ...solid(across(2.6, 16.2, 21.2), -0.1, ramp, WHITE_MARBLE), floor: YELLOW_MARBLE },
  ];
}

export function nicheFurniture(size: Proportions): Part {
  const yellow = tinted('fluted', '#f4c078');
  const veined = tinted('fluted', '#f8e8e4');
  return {
    name: 'niches',
    parts: [
      onAxes(screen(size, ROUND, veined)),
      onDiagonals(screen(size, SQUARE, yellow)),
      { name: 'apse', turn: 180, parts: [jambs(size, ROUND.half, veined), ...apseFloor()] },
      jambs(size, size.door.width / 2, veined),
    ],
  };
}
