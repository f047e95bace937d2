// The convex cells of a tree. It keeps none itself, since cells with the same sector share a leaf.

import { clip, type Corner } from '../math/polygon.ts';
import type { Node, Sector } from './world.ts';

/** Cuts a convex polygon into the parts that lie in each leaf. */
export function* cellsOf(node: Node, cell: readonly Corner[]): Generator<[Sector, readonly Corner[]]> {
  if (cell.length < 3) return;
  if (node.sector) return yield [node.sector, cell];
  const { nx, ny, offset } = node;
  yield* cellsOf(node.front!, clip(cell, nx, ny, offset));
  yield* cellsOf(node.back!, clip(cell, -nx, -ny, -offset));
}
