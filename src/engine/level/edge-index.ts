// Finds the edges of a plan that may meet, without trying every pair.

import Flatbush from 'flatbush';
import { between, boxOf } from '../math/polygon.ts';
import type { Point } from './format.ts';

export type Edge = readonly [from: Point, to: Point];

export const edgesOf = (points: readonly Point[]): Edge[] =>
  points.map((from, i) => [from, points[(i + 1) % points.length]]);

/** Square metres that count as none. */
export const NO_AREA = 1e-9;

const areaBeside = (edge: Edge, point: Point): number =>
  ((edge[1][0] - edge[0][0]) * (point[1] - edge[0][1]) -
    (edge[1][1] - edge[0][1]) * (point[0] - edge[0][0])) /
  2;

function straddles(edge: Edge, other: Edge): boolean {
  const from = areaBeside(other, edge[0]);
  const to = areaBeside(other, edge[1]);
  return Math.min(from, to) < -NO_AREA && Math.max(from, to) > NO_AREA;
}

/** Where two edges pass through each other. Edges that only touch, as in a keyhole outline, do not. */
export function crossingOf(edge: Edge, other: Edge): Point | null {
  if (!straddles(edge, other) || !straddles(other, edge)) return null;
  const from = areaBeside(other, edge[0]);
  return between(edge[0], edge[1], from / (from - areaBeside(other, edge[1])));
}

/** An R-tree of the boxes around these shapes, of which there must be at least one. */
export function indexOf(shapes: readonly (readonly Point[])[]): Flatbush {
  const index = new Flatbush(shapes.length);
  for (const shape of shapes) {
    const box = boxOf(shape);
    index.add(box[0], box[1], box[2], box[3]);
  }
  index.finish();
  return index;
}

/** The first edge that passes the test with a later one whose box touches its own, or -1. */
export function findNearEdges(edges: readonly Edge[], test: (edge: Edge, other: Edge) => boolean): number {
  if (edges.length === 0) return -1;
  const index = indexOf(edges);
  return edges.findIndex((edge, i) => {
    const box = boxOf(edge);
    return index.search(box[0], box[1], box[2], box[3], (j) => j > i && test(edge, edges[j])).length > 0;
  });
}
