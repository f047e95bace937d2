// The houses that close the piazza and its lanes. Each is a whole number of bays wide and deep, so no corner
// cuts a window.

import { hash } from '../../../engine/math/random.ts';
import type { Colour, Group, Height, Outline, Part, Point } from '../../../engine/level/format.ts';
import { ROOF_TILE, tinted } from './palette.ts';
import { type Course, rect, sized, solid, stack } from './shapes.ts';

const SHOP = 4.4;
const STOREY = 3.3;
/** From the middle of the piazza to the houses on either side. */
const SIDE = 33;

const OCHRE = '#f8d098';
const TERRACOTTA = '#e4ac8c';
const CREAM = '#fff0d4';
const ROSE = '#f4ccb4';
const STRAW = '#fce4b8';
const WINE = '#a85850';
const LINEN = '#fff8e8';

/** A house's width, its storeys, its colour, and the colour of its awning if it has one. */
type House = [width: number, storeys: number, colour: Colour, awning?: Colour];

/** Shops, and storeys of this height over them. */
const frontage = (plan: Outline, bay: number, storey: number, [, storeys, colour]: House): Course[] => [
  [plan, SHOP, sized(tinted('shopfront', colour), bay * 2, SHOP)],
  [plan, SHOP + (storeys - 1) * storey, sized(tinted('facade', colour), bay * 2, storey * 2)],
];

/** A café's canvas, sloping out over the pavement. */
function awning(from: number, to: number, colour: Colour): Part {
  const canvas = (z: number): Height => ({
    slope: [
      [0, 0, z],
      [0, -2.2, z - 0.6],
    ],
  });
  return solid(rect(from, -2.2, to, 0), canvas(3.85), canvas(4.1), sized(tinted('fluted', colour), 6));
}

/** Its front runs east from the origin and faces south. */
function house(plot: House): Part[] {
  const [width, storeys, colour, canvas] = plot;
  const chance = hash(Math.round(width * 10), storeys);
  const bay = width / Math.round(width / (2.9 + chance * 0.8));
  const storey = STOREY + (chance - 0.4) * 0.8;
  const body = rect(0, 0, width, bay * 2);
  const top = SHOP + (storeys - 1) * storey;
  const roof = top + 0.8;
  const stucco = tinted('marble', colour);
  const loft = rect(chance < 0.5 ? 0 : bay, bay, width - (chance < 0.5 ? bay * 2 : 0), bay * 2);
  const chimney = rect(width * chance * 0.8, 0.8, width * chance * 0.8 + 0.9, 1.4);
  const skyline: Course[] =
    width > 12 && storeys === 4
      ? [
          [loft, roof + storey, sized(tinted('facade', colour), bay * 2, storey * 2)],
          [loft, roof + storey + 0.2, ROOF_TILE],
        ]
      : [[chimney, roof + 1.8, stucco]];
  return [
    ...stack(solid, 0, stucco, [
      ...frontage(body, bay, storey, plot),
      [body, top + 0.6, sized(tinted('cornice', CREAM), 0.6)],
      [rect(-0.3, -0.7, width + 0.3, bay * 2), roof, ROOF_TILE],
      ...skyline,
    ]),
    ...(canvas ? [awning(bay, width - bay, canvas)] : []),
  ];
}

/** A gap between two houses. The street turns left behind the first of them, and ends there out of sight. */
function street(width: number): Part[] {
  const [left, right] = [-3.2, width + 0.3];
  const bay = (right - left) / 3;
  const end = rect(left, 10, right, 10.5);
  const top = SHOP + STOREY * 3;
  const wall = tinted('travertine', STRAW);
  return [
    ...stack(solid, 0, wall, frontage(end, bay, STOREY, [width, 4, ROSE])),
    solid(rect(left - 0.5, 4, left, 10.5), 0, top, wall),
    solid(rect(right, 4, right + 0.5, 10.5), 0, top, wall),
  ];
}

/** Houses side by side, from left to right as seen from the piazza. A bare number is the width of a street. */
function terrace(at: Point, turn: number, plots: (House | number)[]): Group {
  let x = 0;
  const parts = plots.map((plot): Part => {
    const left = x;
    x += typeof plot === 'number' ? plot : plot[0];
    return { at: [left, 0], parts: typeof plot === 'number' ? street(plot) : house(plot) };
  });
  return { at, turn, parts };
}

/** The far side of the piazza is at y = `north`, and the lanes end 90 m south of it, against the drum. */
export function houses(north: number): Group {
  const south = north - 90;
  return {
    name: 'houses',
    parts: [
      terrace([-SIDE - 3, north], 0, [
        [16, 5, ROSE],
        5,
        [13, 4, OCHRE, WINE],
        [16.5, 5, CREAM],
        5,
        [16.5, 4, TERRACOTTA],
      ]),
      terrace([SIDE, north], 90, [
        [13, 5, STRAW],
        [16, 4, TERRACOTTA, LINEN],
        5,
        [19, 5, CREAM, WINE],
        [15.5, 4, OCHRE],
        [21.5, 4, ROSE],
      ]),
      terrace([-SIDE, south], 270, [
        [19.5, 4, CREAM],
        [16, 4, TERRACOTTA],
        [12.5, 5, OCHRE],
        5,
        [19, 4, STRAW, LINEN],
        [18, 5, TERRACOTTA],
      ]),
      terrace([SIDE + 2.6, south], 180, [[9.6, 4, STRAW]]),
      terrace([-SIDE + 7, south], 180, [[9.6, 4, OCHRE]]),
    ],
  };
}
