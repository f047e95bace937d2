// Grafts panels into a compiled tree, for the walk. A panel is cut along the splitters down to the leaves, where each
// piece becomes a splitter of its own with the same sector on both sides. Only the nodes on the way are copied, so the
// cost is the tree's depth and not its size.

import type { Point } from '../level/format.ts';
import { between, distance } from '../math/polygon.ts';
import { endsOf, type Panel } from '../world/panels.ts';
import { levelAt, TOUCHING } from '../world/shape.ts';
import { ceilingList, type Change, type Node, type Seg } from '../world/world.ts';

/** A stretch of a panel. */
interface Piece {
  readonly panel: Panel;
  readonly ends: readonly [left: Point, right: Point];
}

export const graft = (root: Node, panels: readonly Panel[]): Node =>
  graftPieces(
    root,
    panels.map((panel) => ({ panel, ends: endsOf(panel) })),
  );

function graftPieces(node: Node, pieces: readonly Piece[]): Node {
  if (pieces.length === 0) return node;
  if (node.sector) return graftPieces(splitLeaf(node, pieces[0]), pieces.slice(1));
  const { nx, ny, offset, frontSegs, backSegs } = node;
  const inFront: Piece[] = [];
  const behind: Piece[] = [];
  for (const piece of pieces) {
    const { panel, ends } = piece;
    const [left, right] = ends;
    const a = nx * left[0] + ny * left[1] - offset;
    const b = nx * right[0] + ny * right[1] - offset;
    if (a > -TOUCHING && b > -TOUCHING) inFront.push(piece);
    else if (a < TOUCHING && b < TOUCHING) behind.push(piece);
    else {
      const cut = between(left, right, a / (a - b)) as Point;
      (a > 0 ? inFront : behind).push({ panel, ends: [left, cut] });
      (a > 0 ? behind : inFront).push({ panel, ends: [cut, right] });
    }
  }
  const front = graftPieces(node.front!, inFront);
  const back = graftPieces(node.back!, behind);
  return {
    sector: null,
    nx,
    ny,
    offset,
    front,
    back,
    frontSegs,
    backSegs,
    minX: Math.min(node.minX, front.minX, back.minX),
    minY: Math.min(node.minY, front.minY, back.minY),
    maxX: Math.max(node.maxX, front.maxX, back.maxX),
    maxY: Math.max(node.maxY, front.maxY, back.maxY),
    top: Math.max(node.top, front.top, back.top),
    ceilings: node.ceilings | front.ceilings | back.ceilings,
    size: frontSegs.length + backSegs.length + front.size + back.size,
  };
}

function splitLeaf(leaf: Node, { panel: { surface, top }, ends: [left, right] }: Piece): Node {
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
