// The houses that close the piazza and its lanes. Each is a whole number of bays wide and deep, so no corner cuts a window.

import { hash } from '../../math/random.ts';
import type { Colour, Group, Part, Point } from '../format.ts';
import { ROOF_TILE, tinted } from './palette.ts';
import { rect, sized, solid, stack } from './shapes.ts';

const SHOP = 4.4;
const STOREY = 3.3;
/** From the middle of the piazza to the houses on either side. */
const SIDE = 33;

const OCHRE = '#f8c878';
const TERRACOTTA = '#e89c74';
const CREAM = '#fff0d4';
const ROSE = '#f4bca0';
const STRAW = '#fce0a4';

/** A house's width, its storeys and its colour. */
type House = [width: number, storeys: number, colour: Colour];

/** Its front runs east from the origin and faces south. */
function house([width, storeys, colour]: House): Part[] {
  const bay = width / Math.round(width / 3.2);
  const body = rect(0, 0, width, bay * 2);
  const top = SHOP + (storeys - 1) * STOREY;
  const plaster = tinted('plaster', colour);
  const chance = hash(Math.round(width * 10), storeys);
  const loft = rect(bay * (chance < 0.5 ? 0 : 1), bay, width - bay * (chance < 0.5 ? 2 : 0), bay * 2);
  return [
    ...stack(solid, 0, plaster, [
      [body, SHOP, sized(tinted('shopfront', colour), bay * 2, SHOP)],
      [body, top, sized(tinted('facade', colour), bay * 2, STOREY * 2)],
      [body, top + 0.6, sized(tinted('cornice', CREAM), 0.6)],
      [rect(-0.3, -0.7, width + 0.3, bay * 2), top + 0.8, ROOF_TILE],
    ]),
    ...(width > 12 && storeys === 4
      ? stack(solid, top + 0.8, ROOF_TILE, [
          [loft, top + 0.8 + STOREY, sized(tinted('facade', colour), bay * 2, STOREY * 2)],
          [loft, top + 1 + STOREY, ROOF_TILE],
        ])
      : [
          solid(
            rect(width * chance * 0.8, 0.8, width * chance * 0.8 + 0.9, 1.4),
            top + 0.8,
            top + 2.6,
            plaster,
          ),
        ]),
  ];
}

/** A gap between two houses. The street turns left behind the first of them, and ends there out of sight. */
function street(width: number): Part[] {
  const wall = tinted('plaster', STRAW);
  return [
    {
      at: [-3.2, 10],
      parts: [
        solid(
          rect(0, 0, width + 3.2, 0.5),
          0,
          SHOP,
          sized(tinted('shopfront', ROSE), (width + 3.2) / 1.5, SHOP),
        ),
        solid(
          rect(0, 0, width + 3.2, 0.5),
          SHOP,
          SHOP + STOREY * 3,
          sized(tinted('facade', ROSE), (width + 3.2) / 1.5, STOREY * 2),
        ),
      ],
    },
    solid(rect(-3.7, 5, -3.2, 10.5), 0, SHOP + STOREY * 2, wall),
    solid(rect(width, 5, width + 0.5, 10.5), 0, SHOP + STOREY * 2, wall),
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
        [13, 4, OCHRE],
        [16.5, 5, CREAM],
        5,
        [16.5, 4, TERRACOTTA],
      ]),
      terrace([SIDE, north], 90, [
        [13, 5, STRAW],
        [16, 4, TERRACOTTA],
        5,
        [19, 5, CREAM],
        [15.5, 4, OCHRE],
        [21.5, 4, ROSE],
      ]),
      terrace([-SIDE, south], 270, [
        [19.5, 4, CREAM],
        [16, 4, TERRACOTTA],
        [12.5, 5, OCHRE],
        5,
        [19, 4, STRAW],
        [18, 5, TERRACOTTA],
      ]),
      terrace([SIDE + 2.6, south], 180, [[9.6, 4, STRAW]]),
      terrace([-SIDE + 7, south], 180, [[9.6, 4, OCHRE]]),
    ],
  };
}
