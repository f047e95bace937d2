// A seeded town of any size, for seeing how the compiler and the walk scale. It grows outwards from the
// middle, so a larger town has the same streets round the start as a smaller one.

import type { Level, Part, Point } from '../../src/engine/level/format.ts';
import { hash } from '../../src/engine/math/random.ts';
import type { View } from '../timing.ts';

/** Metres from one plot to the next. */
const PLOT = 22;
const TOWER_SIDES = 12;
/** A house and its cornice have four each. */
const WALLS_A_PLOT = 8 + TOWER_SIDES;

/** A house with a cornice and a sloping roof, and a round tower at one corner, all turned a little. */
function plot([column, row]: Point): Part {
  const roll = (throwNumber: number, low: number, high: number): number =>
    low + (high - low) * hash(column, row, throwNumber);
  const [across, deep, eaves] = [roll(0, 5, 7), roll(1, 4, 6), roll(2, 8, 16)];
  const rect = (margin: number): [number, number, number, number] => [
    -across - margin,
    -deep - margin,
    across + margin,
    deep + margin,
  ];
  return {
    // Rows are staggered, as in an old town, so that few streets run straight for long.
    at: [PLOT * (column + 0.5 + 0.4 * Math.sin(2 * row)), PLOT * (row + 0.5 + 0.15 * Math.sin(3 * column))],
    turn: roll(3, -12, 12),
    parts: [
      { fill: 'solid', outline: { rect: rect(0.4) }, bottom: eaves - 1, top: eaves - 0.5 },
      {
        fill: 'solid',
        outline: { rect: rect(0) },
        bottom: 0,
        top: {
          slope: [
            [0, -deep, eaves],
            [0, deep, eaves + 3],
          ],
        },
      },
      {
        fill: 'solid',
        outline: { circle: [across, deep, 2], sides: TOWER_SIDES },
        bottom: 0,
        top: eaves + 6,
      },
    ],
  };
}

export function city(walls: number): Level {
  const count = Math.round(walls / WALLS_A_PLOT);
  const side = 2 * Math.ceil(Math.sqrt(count));
  const places = Array.from({ length: side * side }, (_, i): Point => [
    (i % side) - side / 2,
    Math.floor(i / side) - side / 2,
  ]);
  const reach = ([column, row]: Point): number => (column + 0.5) ** 2 + (row + 0.5) ** 2;
  places.sort((a, b) => reach(a) - reach(b) || a[0] - b[0] || a[1] - b[1]);
  return {
    version: 1,
    name: 'City',
    ground: { z: 0 },
    parts: places.slice(0, count).map(plot),
    start: [0, 0, 0, 5],
  };
}

/** Along a street from the start, and across it. */
export const CITY_VIEWS: View[] = [
  { name: 'city-north', scene: { pose: [0, 0, 10, 5], rain: 0 } },
  { name: 'city-east', scene: { pose: [0, 0, 100, 5], rain: 0 } },
];
