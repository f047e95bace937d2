// The convex cells into which the BSP cuts the plan, and which of them adjoin. The world keeps no cells: those
// with the same sector share a leaf.

import { between, clip, distance, type Corner } from '../../../engine/math/polygon.ts';
import type { Node, World } from '../../../engine/world/world.ts';

/** Metres beyond an edge at which its neighbours are looked for, and from its ends, so that corners do not count. */
const BEYOND = 1e-5;
const FROM_ENDS = 1e-3;

export interface Cell {
  readonly node: Node;
  /** Anticlockwise. */
  readonly corners: Corner[];
  /** The front and the back, unless the node is a leaf. */
  readonly halves?: [Cell, Cell];
}

export const heightOver = (node: Node, [x, y]: Corner): number => node.nx * x + node.ny * y - node.offset;

function cut(node: Node, corners: Corner[]): Cell {
  if (node.sector) return { node, corners };
  const half = (child: Node, side: number) =>
    cut(child, clip(corners, side * node.nx, side * node.ny, side * node.offset));
  return { node, corners, halves: [half(node.front!, 1), half(node.back!, -1)] };
}

const roots = new WeakMap<World, Cell>();

/** The whole plan. It is cut once. */
export function cellsOf(world: World): Cell {
  const [[west, south], [east, north]] = [world.min, world.max];
  if (!roots.has(world))
    roots.set(
      world,
      cut(world.root, [
        [west, south],
        [east, south],
        [east, north],
        [west, north],
      ]),
    );
  return roots.get(world)!;
}

export function cellAt(cell: Cell, point: Corner): Cell {
  return cell.halves ? cellAt(cell.halves[heightOver(cell.node, point) > 0 ? 0 : 1], point) : cell;
}

/** The point a share of the way from one corner to another, and just to the right of that line. */
export function rightOf(from: Corner, to: Corner, share: number): Corner {
  const [x, y] = between(from, to, share);
  const step = BEYOND / distance(from, to);
  return [x + (to[1] - from[1]) * step, y - (to[0] - from[0]) * step];
}

function addCellsAlong(found: Set<Cell>, cell: Cell, from: Corner, to: Corner): void {
  if (!cell.halves) return void found.add(cell);
  const [start, end] = [heightOver(cell.node, from), heightOver(cell.node, to)];
  const side = start > 0 ? 0 : 1;
  if (start > 0 === end > 0) return addCellsAlong(found, cell.halves[side], from, to);
  const crossing = between(from, to, start / (start - end));
  addCellsAlong(found, cell.halves[side], from, crossing);
  addCellsAlong(found, cell.halves[1 - side], crossing, to);
}

/** The cell at a point, and all those that open cells join to it. */
export function flood(root: Cell, from: Corner, isOpen: (cell: Cell) => boolean): Set<Cell> {
  const first = cellAt(root, from);
  const met = new Set([first]);
  const reached = new Set<Cell>();
  // The loop also takes the cells that are added as it runs.
  for (const cell of met) {
    const { corners } = cell;
    if (cell !== first && (corners.length < 3 || !isOpen(cell))) continue;
    reached.add(cell);
    corners.forEach((a, index) => {
      const b = corners[(index + 1) % corners.length];
      const share = FROM_ENDS / distance(a, b);
      if (share < 0.5) addCellsAlong(met, root, rightOf(a, b, share), rightOf(a, b, 1 - share));
    });
  }
  return reached;
}
