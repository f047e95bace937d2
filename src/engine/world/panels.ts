// Grafts panels into a finished tree. A panel is an upright, one-sided rectangle in the air. It is cut along the
// splitters down to the leaves, where each piece becomes a splitter of its own with the same sector on both sides.
// Only the nodes on the way are copied, so the cost is the tree's depth and not its size.

import type { Point } from '../level/format.ts';
import { between, distance } from '../math/polygon.ts';
import type { Vec3 } from '../math/vector.ts';
import { levelAt, TOUCHING } from './shape.ts';
import type { Surface } from './surface.ts';
import { ceilingList, type Change, type Node, type Seg } from './world.ts';

/** It runs from its shape's origin for its surface's `width`, and up to `top`. */
export interface Panel {
  readonly surface: Surface;
  readonly top: number;
}

export const endsOf = ({ surface: { shape, width } }: Panel): [left: Point, right: Point] => [
  [shape.x, shape.y],
  [shape.x + shape.cos * width, shape.y + shape.sin * width],
];

export const graft = (root: Node, panel: Panel): Node => graftPiece(root, panel, ...endsOf(panel));

function graftPiece(node: Node, panel: Panel, left: Point, right: Point): Node {
  if (node.sector) return splitLeaf(node, panel, left, right);
  const [a, b] = [left, right].map(([x, y]) => node.nx * x + node.ny * y - node.offset);
  let [front, back] = [node.front!, node.back!];
  if (a > -TOUCHING && b > -TOUCHING) front = graftPiece(front, panel, left, right);
  else if (a < TOUCHING && b < TOUCHING) back = graftPiece(back, panel, left, right);
  else {
    const cut = between(left, right, a / (a - b)) as Point;
    front = graftPiece(front, panel, a > 0 ? left : cut, a > 0 ? cut : right);
    back = graftPiece(back, panel, a > 0 ? cut : left, a > 0 ? right : cut);
  }
  return {
    ...node,
    front,
    back,
    minX: Math.min(node.minX, left[0], right[0]),
    minY: Math.min(node.minY, left[1], right[1]),
    maxX: Math.max(node.maxX, left[0], right[0]),
    maxY: Math.max(node.maxY, left[1], right[1]),
    top: Math.max(node.top, panel.top),
    ceilings: node.ceilings | front.ceilings | back.ceilings,
    size: node.frontSegs.length + node.backSegs.length + front.size + back.size,
  };
}

function splitLeaf(leaf: Node, { surface, top }: Panel, left: Point, right: Point): Node {
  const sector = leaf.sector!;
  const { cos, sin, x, y, z } = surface.shape;
  // The floor and ceiling are cut here too, since they hide any of the panel that reaches past them.
  const changes = sector.gaps
    .filter((gap) => !(gap.top.level && gap.top.z <= z) && !(gap.bottom.level && gap.bottom.z >= top))
    .map((gap): Change => ({
      gap,
      bands: [
        { top: levelAt(z), wall: null, beyond: gap },
        { top: levelAt(top), wall: surface, beyond: null },
        { top: gap.top, wall: null, beyond: gap },
      ],
      floorEnds: true,
      ceilingEnds: gap.ceiling.id !== 0,
    }));
  if (changes.length === 0 || distance(left, right) < TOUCHING) return leaf;
  const ceilings = changes.reduce((mask, { gap }) => mask | (1 << ceilingList(gap.ceiling.id)), 0);
  const [[x0, y0], [x1, y1]] = [left, right];
  const seg: Seg = { x0, y0, x1, y1, near: sector, far: sector, changes, top, ceilings };
  return {
    sector: null,
    nx: sin,
    ny: -cos,
    offset: sin * x - cos * y,
    front: leaf,
    back: leaf,
    frontSegs: [seg],
    backSegs: [],
    minX: Math.min(x0, x1),
    minY: Math.min(y0, y1),
    maxX: Math.max(x0, x1),
    maxY: Math.max(y0, y1),
    top,
    ceilings,
    size: 1,
  };
}

/** How far along a ray it meets the panel's face, or Infinity. The tree cannot tell, since no sector changes there. */
export function distanceToPanel({ surface, top }: Panel, start: Vec3, direction: Vec3): number {
  const { cos, sin, x, y, z } = surface.shape;
  const ahead = sin * (start[0] - x) - cos * (start[1] - y);
  const closing = cos * direction[1] - sin * direction[0];
  if (ahead < 0 || closing <= 0) return Infinity;
  const length = ahead / closing;
  const along = cos * (start[0] + length * direction[0] - x) + sin * (start[1] + length * direction[1] - y);
  const height = start[2] + length * direction[2];
  return along >= 0 && along <= surface.width && height >= z && height <= top ? length : Infinity;
}
