// The houses that close the piazza and its lanes. Each is a whole number of bays wide and deep, so no corner
// cuts a window.

import { hash } from '../../../engine/math/random.ts';
import type {
  Colour,
  Finish,
  Group,
  Height,
  Outline,
  Part,
  Point,
  Point3,
} from '../../../engine/level/format.ts';
import { IRON, OAK, ROOF_TILE, tinted } from './palette.ts';
import { across, air, type Course, disc, rect, sized, solid, stack, turned } from './shapes.ts';

const SHOP = 4.4;
const STOREY = 3.3;
/** From the middle of the piazza to the houses on either side. */
const SIDE = 33;

/** Metres: how far along its house a lantern hangs, how far out, and how high. */
const LANTERN = { along: 0.25, out: 0.95, z: 4.9 };

const OCHRE = '#f0cc9c';
const TERRACOTTA = '#dcb094';
const CREAM = '#fcecd4';
const ROSE = '#ecccb8';
const STRAW = '#f4e0bc';
const WINE = '#985450';
const LINEN = '#e8dcc8';

/** A house's width, its storeys, its colour, and the colour of its awning if it has one. */
type House = [width: number, storeys: number, colour: Colour, awning?: Colour];

/** Shops, and storeys of this height over them. */
const frontage = (plan: Outline, bay: number, storey: number, [, storeys, colour]: House): Course[] => [
  [plan, SHOP, sized(tinted('shopfront', colour), bay * 2, SHOP)],
  [plan, SHOP + (storeys - 1) * storey, sized(tinted('facade', colour), bay * 2, storey * 2)],
];

const canvasOf = (colour: Colour): Finish => sized(tinted('fluted', colour), 6);

function parasol(x: number, y: number): Part {
  const cone = (z: number): Height => ({ cone: [0, 0, z], radius: 1.9, rise: 0.65 });
  const linen = tinted('marble', LINEN);
  return {
    name: 'parasol',
    at: [x, y],
    parts: [solid(disc(0.035, 3), 0, 3, OAK), solid(disc(1.9, 8), cone(3), cone(3.16), linen)],
  };
}

/** A canvas that slopes out over the pavement and hangs down in a valance, and may have parasols beyond it. */
function cafe(from: number, to: number, colour: Colour): Part[] {
  const slope = (z: number): Height => ({
    slope: [
      [0, 0, z],
      [0, -2.2, z - 0.9],
    ],
  });
  return [
    solid(rect(from, -2.2, to, 0), slope(4.06), slope(4.1), canvasOf(colour)),
    solid(rect(from, -2.2, to, -2.16), 2.92, slope(4.1), canvasOf(colour)),
    ...(colour === LINEN ? [parasol(from + 1.4, -4.8), parasol(to - 1.4, -4.8)] : []),
  ];
}

/** A doorway in place of the painted one whose middle is at `x`, with its leaves set deep in the wall. */
function portal(x: number): Part {
  const stone = tinted('travertine', '#e8e0d8');
  const arch: Height = { vault: [0, 0, 2.6], along: 0, radius: 0.96, rise: 0.95 };
  const leaves = sized(tinted('bronze', '#d0a898'), 0.95, 1.25);
  return {
    name: 'portal',
    at: [x, 0],
    parts: [
      { ...air(across(0.95, 0, 0.7), 0, arch, stone), floor: 'setts' },
      solid(across(0.95, 0.7, 0.8), 0, 3.7, leaves),
    ],
  };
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
    portal(bay * (canvas || chance < 0.5 ? 0.5 : 2.5)),
    solid(
      rect(LANTERN.along - 0.03, -LANTERN.out - 0.05, LANTERN.along + 0.03, 0),
      LANTERN.z + 0.46,
      LANTERN.z + 0.54,
      IRON,
    ),
    ...(canvas ? cafe(bay + 0.2, width - bay, canvas) : []),
  ];
}

/** A gap between two houses. The street passes under an arch, and runs on between more houses to a last one. */
function street(width: number): Part[] {
  const [mouth, end] = [7.6, 17.2];
  const stone = tinted('travertine', '#e0d4c4');
  const arch: Height = { vault: [width / 2, 0, 5], along: 0, radius: width / 2, rise: 1.9 };
  const front = (plan: Outline, bay: number, colour: Colour): Part[] =>
    stack(solid, 0, ROOF_TILE, frontage(plan, bay, STOREY, [width, 4, colour]));
  return [
    ...front(rect(-0.5, mouth, 0, end), 3.2, OCHRE),
    ...front(rect(width, mouth, width + 0.5, end), 3.2, TERRACOTTA),
    ...front(rect(-0.5, end, width + 0.5, end + 0.5), (width + 1) / 2, STRAW),
    solid(rect(-0.5, 5.4, width + 0.5, mouth), 0, 8.2, stone, ROOF_TILE),
    { ...air(rect(0.3, 5.4, width - 0.3, mouth), 0, arch, stone), floor: 'setts' },
  ];
}

/** Houses side by side, from left to right as seen from the piazza. A bare number is the width of a street. */
type Terrace = [at: Point, turn: number, plots: (House | number)[]];

/** Each plot, with the distance to its left end. */
function plotsOf([, , plots]: Terrace): [left: number, plot: House | number][] {
  let x = 0;
  return plots.map((plot) => {
    const left = x;
    x += typeof plot === 'number' ? plot : plot[0];
    return [left, plot];
  });
}

/** The far side of the piazza is at y = `north`, and the lanes end 90 m south of it, against the drum. */
function terraces(north: number): Terrace[] {
  const south = north - 90;
  // prettier-ignore
  return [
    [[-SIDE - 3, north], 0, [[16, 5, ROSE], 5, [13, 4, OCHRE, WINE], [16.5, 5, CREAM], 5, [16.5, 4, TERRACOTTA]]],
    [[SIDE, north], 90, [
      [13, 5, STRAW], [16, 4, TERRACOTTA, LINEN], 5, [19, 5, CREAM, WINE], [15.5, 4, OCHRE], [21.5, 4, ROSE],
    ]],
    [[-SIDE, south], 270, [
      [19.5, 4, CREAM], [16, 4, TERRACOTTA], [12.5, 5, OCHRE], 5, [19, 4, STRAW, LINEN], [18, 5, TERRACOTTA],
    ]],
    [[SIDE + 2.6, south], 180, [[9.6, 4, STRAW]]],
    [[-SIDE + 7, south], 180, [[9.6, 4, OCHRE]]],
  ];
}

export const houses = (north: number): Group => ({
  name: 'houses',
  parts: terraces(north).map((terrace) => ({
    at: terrace[0],
    turn: terrace[1],
    parts: plotsOf(terrace).map(([left, plot]) => ({
      at: [left, 0],
      parts: typeof plot === 'number' ? street(plot) : house(plot),
    })),
  })),
});

/** Where the lantern of each house hangs, and that of each street's arch, with z from the paving. */
export const wallLanterns = (north: number): Point3[] =>
  terraces(north).flatMap((terrace) =>
    plotsOf(terrace).map(([left, plot]): Point3 => {
      const [[x, y], turn] = terrace;
      const [east, ahead, z] =
        typeof plot === 'number'
          ? turned(turn, left + plot / 2, 7.2, 6.42)
          : turned(turn, left + LANTERN.along, -LANTERN.out, LANTERN.z);
      return [x + east, y + ahead, z];
    }),
  );
