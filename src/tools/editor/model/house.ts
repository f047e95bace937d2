// A start for a building that has an outside: open ground, walls, a pitched roof, and a room that only the sky lights.

import type { Volume } from '../../../engine/level/format.ts';
import type { Level } from '../../../game/levels/format.ts';

/** Metres. */
const [FLOOR, EAVES, RIDGE] = [0.1, 3, 5];

/** The half of the roof whose eaves are at this y. */
const roof = (name: string, y: number): Volume => ({
  name,
  fill: 'solid',
  outline: { rect: [-5.5, Math.min(y, 0), 5.5, Math.max(y, 0)] },
  bottom: EAVES,
  top: {
    slope: [
      [0, y, EAVES + 0.1],
      [0, 0, RIDGE],
    ],
  },
  wall: 'floorboards',
  floor: 'rooftile',
});

/** A window through the wall between these two values of y, and its glass. */
const glazed = (name: string, x0: number, y0: number, x1: number, y1: number): Volume[] => {
  const [middle, heights] = [(y0 + y1) / 2, { bottom: 0.9, top: 2.4 }];
  const sheet = { rect: [x0, middle, x1, middle + 0.02] } satisfies Volume['outline'];
  return [
    { name, fill: 'air', outline: { rect: [x0, y0, x1, y1] }, ...heights },
    { name: `${name}'s glass`, fill: 'solid', outline: sheet, ...heights, wall: 'glass' },
  ];
};

export const house = (): Level => ({
  version: 1,
  name: 'Untitled',
  ground: { z: 0, paint: 'grass' },
  parts: [
    {
      name: 'Garden',
      fill: 'air',
      outline: { rect: [-15, -15, 15, 15] },
      bottom: 0,
      top: 'sky',
      floor: 'grass',
    },
    {
      name: 'Walls',
      fill: 'solid',
      outline: { rect: [-5, -3.5, 5, 3.5] },
      bottom: 0,
      top: EAVES,
      wall: 'roughstone',
    },
    roof('South roof', -4),
    roof('North roof', 4),
    {
      name: 'Room',
      fill: 'air',
      outline: { rect: [-4.5, -3, 4.5, 3] },
      bottom: FLOOR,
      top: 2.8,
      floor: 'floorboards',
    },
    {
      name: 'Doorway',
      fill: 'air',
      outline: { rect: [2.5, -3.5, 3.5, -3] },
      bottom: FLOOR,
      top: 2.4,
      floor: 'concrete',
    },
    ...glazed('South window', -3.5, -3.5, 1, -3),
    ...glazed('North window', -3.5, 3, 1, 3.5),
  ],
  start: [7, -11, 330, 5],
});
