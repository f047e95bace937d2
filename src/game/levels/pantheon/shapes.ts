// Shorthand for the volumes that the building is made of.

import type {
  Finish,
  Height,
  Outline,
  Paint,
  Part,
  Point,
  Point3,
  Volume,
} from '../../../engine/level/format.ts';
import { movePoint, placement } from '../../../engine/math/transform.ts';
import { vector } from '../../../engine/math/vector.ts';

/** Where a point lies in a group that is turned by `bearing`. Adding zero keeps -0, which JSON lacks, out of a level. */
export function turned(bearing: number, x: number, y: number, z: number): Point3 {
  const point = movePoint(vector(), placement(0, 0, 0, bearing), vector(x, y, z));
  return [point[0] + 0, point[1] + 0, point[2] + 0];
}

export const rect = (x0: number, y0: number, x1: number, y1: number): Outline => ({ rect: [x0, y0, x1, y1] });

/** A rectangle that lies evenly about the y axis. */
export const across = (half: number, y0: number, y1: number): Outline => rect(-half, y0, half, y1);

export const square = (half: number): Outline => across(half, -half, half);

export const disc = (radius: number, sides: number): Outline => ({ circle: [0, 0, radius], sides });

export function solid(outline: Outline, bottom: Height, top: Height, wall: Paint, flat?: Paint): Volume {
  return { fill: 'solid', outline, bottom, top, wall, ...(flat && { floor: flat, ceiling: flat }) };
}

export function air(outline: Outline, bottom: Height, top: Height, wall: Paint, flat?: Paint): Volume {
  return { ...solid(outline, bottom, top, wall, flat), fill: 'air' };
}

/** One layer of a stack: its plan, the height of its top and the paint of its walls. */
export type Course = [outline: Outline, top: number, wall: Paint];

/** Lays each course on the one before. Ledges and soffits are painted `flat`. */
export function stack(fill: typeof solid, bottom: number, flat: Paint, courses: Course[]): Volume[] {
  return courses.map(([outline, top, wall], index) =>
    fill(outline, index ? courses[index - 1][1] : bottom, top, wall, flat),
  );
}

/** The parts, and their mirror image across the y axis. */
export const paired = (...parts: Part[]): Part => ({ parts: [{ parts }, { mirror: true, parts }] });

/** A plane that falls eastwards from a ridge on the y axis. */
export const pitched = (ridge: number, half: number, fall: number): Height => ({
  slope: [
    [0, 0, ridge],
    [half, 0, ridge - fall],
  ],
});

/** Lays a material in repeats of this many metres. */
export const sized = (finish: Finish, width: number, height = width): Finish => ({
  ...finish,
  size: [width, height],
});

/** Fits whole repeats of a material to each face. */
export const fitted = (finish: Finish, along: number, up: number): Finish => ({
  ...finish,
  tiles: [along, up],
});

/** Four faces that lean in from one square to a smaller and higher one. */
export function taper(wide: number, bottom: number, narrow: number, top: number, finish: Finish): Part {
  const path: Point[] = [
    [-wide, wide],
    [wide, wide],
    [narrow, narrow],
  ];
  if (narrow > 0) path.push([-narrow, narrow]);
  const face = solid(
    { path },
    bottom - 0.01,
    {
      slope: [
        [0, wide, bottom],
        [0, narrow, top],
      ],
    },
    finish,
  );
  return { ...face, repeat: { count: 4, turn: 90 } };
}
