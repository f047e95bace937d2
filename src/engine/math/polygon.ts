// Plane polygons, as lists of corners.

export type Corner = readonly [x: number, y: number];

/** Positive if the corners run anticlockwise. */
export function signedArea(corners: readonly Corner[]): number {
  let twice = 0;
  for (let i = 0, j = corners.length - 1; i < corners.length; j = i++) {
    twice += (corners[j][0] - corners[i][0]) * (corners[j][1] + corners[i][1]);
  }
  return twice / 2;
}

export function contains(corners: readonly Corner[], x: number, y: number): boolean {
  let inside = false;
  for (let i = 0, j = corners.length - 1; i < corners.length; j = i++) {
    const a = corners[j];
    const b = corners[i];
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) inside = !inside;
  }
  return inside;
}

export type Box = [x0: number, y0: number, x1: number, y1: number];

export function boxOf(points: readonly Corner[]): Box {
  let x0 = Infinity;
  let y0 = Infinity;
  let x1 = -Infinity;
  let y1 = -Infinity;
  for (const point of points) {
    x0 = Math.min(x0, point[0]);
    y0 = Math.min(y0, point[1]);
    x1 = Math.max(x1, point[0]);
    y1 = Math.max(y1, point[1]);
  }
  return [x0, y0, x1, y1];
}

/** Whether two boxes overlap, touch, or come within `slack` of it. */
export const boxesMeet = (a: Box, b: Box, slack = 0): boolean =>
  Math.max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) <= slack;

export const samePolygon = (a: readonly Corner[], b: readonly Corner[]): boolean =>
  a.length === b.length && a.every((corner, i) => corner[0] === b[i][0] && corner[1] === b[i][1]);

/** The mean of the corners, which lies inside a convex polygon. */
export function middle(corners: readonly Corner[]): [number, number] {
  let x = 0;
  let y = 0;
  for (const corner of corners) {
    x += corner[0];
    y += corner[1];
  }
  return [x / corners.length, y / corners.length];
}

/** The part of a convex polygon where nx·x + ny·y ≥ offset. */
export function clip(corners: readonly Corner[], nx: number, ny: number, offset: number): Corner[] {
  const kept: Corner[] = [];
  for (let i = 0, j = corners.length - 1; i < corners.length; j = i++) {
    const a = corners[j];
    const b = corners[i];
    const from = nx * a[0] + ny * a[1] - offset;
    const to = nx * b[0] + ny * b[1] - offset;
    if (from * to < 0) kept.push(between(a, b, from / (from - to)));
    if (to >= 0) kept.push(b);
  }
  return kept;
}

export const between = (a: Corner, b: Corner, share: number): [number, number] => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export function distance(a: Corner, b: Corner): number {
  const x = b[0] - a[0];
  const y = b[1] - a[1];
  return Math.sqrt(x * x + y * y);
}

/** How far from a to b, from 0 to 1, the point nearest to (x, y) lies. */
export function nearestShare(a: Corner, b: Corner, x: number, y: number): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  return Math.min(1, Math.max(0, ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy || 1)));
}
