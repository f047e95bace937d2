// Turns an outline into corners, in one standard form, so that winding, a repeated closing point and
// collinear points make no difference to the level.

import { distance, signedArea } from '../math/polygon.ts';
import { cosDegrees, sinDegrees } from '../math/trig.ts';
import { clamp } from '../math/vector.ts';
import type { Arc, Outline, Point } from './format.ts';

/** A corner, and the arc that the edge leaving it belongs to. */
export interface Vertex {
  point: Point;
  arc: Arc | null;
}

/** Metres within which two points are one. */
const SAME = 1e-6;

/** Enough sides for a whole circle to stay within about 2 cm of round, as a multiple of four. */
const sidesFor = (radius: number): number => 4 * clamp(Math.ceil(4 * Math.sqrt(radius)), 3, 32);

export const sidesOf = ({ arc, from, to, sides }: Arc): number =>
  sides ?? Math.max(1, Math.ceil((sidesFor(arc[2]) * Math.abs(to - from)) / 360));

function addArc(corners: Vertex[], arc: Arc): void {
  const [x, y, radius] = arc.arc;
  const sweep = arc.to - arc.from;
  const sides = sidesOf(arc);
  for (let i = 0; i <= sides; i++) {
    const bearing = arc.from + (sweep * i) / sides;
    const point: Point = [x + radius * sinDegrees(bearing), y + radius * cosDegrees(bearing)];
    corners.push({ point, arc: i < sides ? arc : null });
  }
}

export function pathOf(outline: Outline): (Point | Arc)[] {
  if ('path' in outline) return outline.path;
  if ('circle' in outline) return [{ arc: outline.circle, from: 0, to: 360, sides: outline.sides }];
  const [x0, y0, x1, y1] = outline.rect;
  return [
    [x0, y0],
    [x1, y0],
    [x1, y1],
    [x0, y1],
  ];
}

function runsStraightOn(before: Vertex, corner: Vertex, after: Vertex): boolean {
  if (before.arc || corner.arc) return false;
  const [a, b, c] = [before.point, corner.point, after.point];
  const sideways = (c[0] - a[0]) * (b[1] - a[1]) - (c[1] - a[1]) * (b[0] - a[0]);
  return Math.abs(sideways) < SAME * distance(a, c);
}

/** The same ring, the other way round. */
export const reversed = (ring: readonly Vertex[]): Vertex[] =>
  ring.map(({ point }, i) => ({ point, arc: ring.at(i - 1)!.arc })).reverse();

/** Anticlockwise, from the westernmost corner. */
export function outlineCorners(outline: Outline): Vertex[] {
  const all: Vertex[] = [];
  for (const step of pathOf(outline)) {
    if ('arc' in step) addArc(all, step);
    else all.push({ point: step, arc: null });
  }
  const distinct = all.filter(({ point }, i) => distance(point, all[(i + 1) % all.length].point) > SAME);
  const turns = distinct.filter(
    (corner, i) => !runsStraightOn(distinct.at(i - 1)!, corner, distinct[(i + 1) % distinct.length]),
  );
  const ring = signedArea(turns.map(({ point }) => point)) < 0 ? reversed(turns) : turns;
  let first = 0;
  ring.forEach(({ point }, i) => {
    if ((point[0] - ring[first].point[0] || point[1] - ring[first].point[1]) < 0) first = i;
  });
  return ring.slice(first).concat(ring.slice(0, first));
}

export const outlinePoints = (outline: Outline): Point[] => outlineCorners(outline).map(({ point }) => point);
