// Finds the edges of a plan that may meet, without trying every pair.

import Flatbush from 'flatbush';
import { boxOf } from '../math/polygon.ts';
import type { Point } from './format.ts';

export type Edge = readonly [from: Point, to: Point];

export const edgesOf = (points: readonly Point[]): Edge[] =>
  points.map((from, i) => [from, points[(i + 1) % points.length]]);

/** An R-tree of the boxes around these shapes, of which there must be at least one. */
export function indexOf(shapes: readonly (readonly Point[])[]): Flatbush {
  const index = new Flatbush(shapes.length);
  for (const shape of shapes) index.add(...boxOf(shape));
  index.finish();
  return index;
}

/** For each edge in turn, the later ones whose boxes touch its own. */
export function* nearEdges(edges: readonly Edge[]): Generator<[edge: number, others: number[]]> {
  if (edges.length === 0) return;
  const index = indexOf(edges);
  for (let i = 0; i < edges.length; i++) yield [i, index.search(...boxOf(edges[i]), (other) => other > i)];
}
