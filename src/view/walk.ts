// The BSP walk. From the eye it visits the near side of each splitter, then the segs on it, then the far
// side, so every column meets its segs in order and nothing is sorted. It skips a subtree whose box no open
// column can reach, and stops when all are closed. Then it does the same from each view that it found.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../math/vector.ts';
import { gapAt } from '../world/locate.ts';
import type { Gap, Node, Seg, World } from '../world/world.ts';
import { FAN_COS, FAN_SIN } from './camera.ts';
import { Columns } from './columns.ts';
import * as flat from './flat-tree.ts';
import { ABOVE, BOTTOM, NEARNESS, TAG, TOP } from './pieces.ts';
import type { View } from './views.ts';

/** Vertical planes through one eye: see Camera. */
export interface Fans {
  readonly position: Vec3;
  readonly fans: number;
  readonly columns: number;
  readonly fanFocal: number;
  readonly bottoms: Float64Array;
  readonly tops: Float64Array;
}

export interface Visits {
  readonly nodes: Node[];
  readonly segs: Seg[];
}

/** Metres. Moves the eye off any splitter, and its rays off any corner, that round numbers put them on. */
const OFF_GRID = vector(3.1415926e-7, 1.7320508e-7, 0);
/** A subtree with fewer segs than this is cheaper to walk than to test. */
const WORTH_CULLING = 5;

export class Walk {
  readonly columns = new Columns();
  nodes = 0;
  segs = 0;
  /** If set, receives what the walk reached, in order. */
  visits: Visits | null = null;

  /** The view's open columns, and those that `project` last found. */
  private viewFirst = 0;
  private viewEnd = 0;
  private first = 0;
  private end = 0;
  private mirrored = false;
  /** The least distance at which any of the view's windows begins. */
  private entry = 0.5;
  /** What `project` takes: a stretch of the plan from left to right. It leaves them as across and along the fan. */
  private readonly ends = new Float64Array(4);

  /** Fills `columns.pieces`. `forward` is a unit vector in the plan. */
  run(world: World, fans: Fans, forward: Vec3): void {
    const { columns } = this;
    const { pieces, views, sight } = columns;
    columns.tree = flat.flatTreeOf(world);
    sight.focal = fans.fanFocal;
    sight.step = 1 / fans.fanFocal;
    sight.centre = fans.columns / 2 - 0.5;
    columns.layerSize = fans.fans * fans.columns;
    columns.reserve(fans.columns);
    do {
      this.nodes = this.segs = 0;
      if (this.visits) this.visits.nodes.length = this.visits.segs.length = 0;
      pieces.clear(2 * columns.layerSize);
      const root = views.restart();
      vec3.copy(root.forward, forward);
      root.right[0] = forward[1];
      root.right[1] = -forward[0];
      // An eye that stands exactly in a portal has solid on one side.
      let gap = gapAt(world, vec3.add(root.eye, fans.position, OFF_GRID) as Vec3);
      gap ??= gapAt(world, vec3.subtract(root.eye, fans.position, OFF_GRID) as Vec3);

      for (let fan = 0; fan < fans.fans; fan++) {
        columns.fanStart = fan * fans.columns;
        this.standIn(root, fan);
        this.openFan(fans, gap);
        this.walkView();
        for (let index = 1; index < views.count; index++) {
          if (views.list[index].windowsEnd === 0) continue;
          this.standIn(views.list[index], fan);
          this.openWindows();
          this.walkView();
        }
      }
    } while (pieces.exhausted);
  }

  private standIn(view: View, fan: number): void {
    const { columns } = this;
    const { sight } = columns;
    const { eye, right, forward } = view;
    sight.eyeX = eye[0];
    sight.eyeY = eye[1];
    sight.eyeZ = eye[2];
    sight.forwardX = FAN_COS[fan] * forward[0] + FAN_SIN[fan] * right[0];
    sight.forwardY = FAN_COS[fan] * forward[1] + FAN_SIN[fan] * right[1];
    sight.rightX = FAN_COS[fan] * right[0] - FAN_SIN[fan] * forward[0];
    sight.rightY = FAN_COS[fan] * right[1] - FAN_SIN[fan] * forward[1];
    this.mirrored = right[0] * forward[1] < right[1] * forward[0];

    columns.view = view;
    columns.stride = view.reflected ? columns.reflections!.stride : 1;
    this.viewFirst = 1 << 29;
    this.viewEnd = 0;
  }

  /** Gives each column of the fan one piece. With no gap, the eye is in solid and they stay empty. */
  private openFan({ columns: count, bottoms, tops }: Fans, gap: Gap | null): void {
    const { columns } = this;
    const { pieces, fanStart } = columns;
    const { reals, links, lowest } = pieces;
    this.entry = 0;
    for (let column = 0; column < count; column++) {
      if (tops[fanStart + column] <= bottoms[fanStart + column]) continue;
      const piece = (lowest[fanStart + column] = pieces.take());
      reals[piece + BOTTOM] = bottoms[fanStart + column];
      reals[piece + TOP] = tops[fanStart + column];
      reals[piece + NEARNESS] = Infinity;
      links[piece + TAG] = links[piece + ABOVE] = 0;
      if (gap) columns.open(piece, column, gap.ceiling);
      if (column < this.viewFirst) this.viewFirst = column;
      this.viewEnd = column + 1;
    }
  }

  private openWindows(): void {
    const { columns } = this;
    const { view, pieces } = columns;
    let nearness = 0;
    for (let i = 0; i < view.windowsEnd; i += 2) {
      const window = view.windows[i];
      const column = view.windows[i + 1];
      this.viewFirst = Math.min(this.viewFirst, column);
      this.viewEnd = Math.max(this.viewEnd, column + 1);
      nearness = Math.max(nearness, pieces.reals[window + NEARNESS]);
      columns.enter(window, column);
    }
    this.entry = 1 / nearness;
    view.windowsEnd = 0;
  }

  private walkView(): void {
    const { columns } = this;
    const { view, fanStart } = columns;
    view.firstColumn = Math.min(view.firstColumn, fanStart + this.viewFirst);
    view.lastColumn = Math.max(view.lastColumn, fanStart + this.viewEnd - 1);
    this.visit(columns.tree.root);
    columns.finish(this.viewFirst, this.viewEnd);
  }

  private visit(node: number): void {
    const { columns } = this;
    const { sight, tree } = columns;
    const { nodeReals: reals, nodeInts: ints } = tree;
    while (
      node !== 0 &&
      columns.openPieces > 0 &&
      (ints[node + flat.SEG_COUNT] < WORTH_CULLING || this.reaches(node))
    ) {
      this.nodes++;
      this.visits?.nodes.push(tree.nodes[node / flat.NODE_SIZE - 1]);
      const inFront =
        reals[node + flat.NX] * sight.eyeX + reals[node + flat.NY] * sight.eyeY > reals[node + flat.OFFSET];
      const near = ints[node + (inFront ? flat.FRONT : flat.BACK)];
      if (near !== 0) this.visit(near);
      const end = ints[node + (inFront ? flat.BACK_SEGS : flat.SEGS_END)];
      for (
        let seg = ints[node + (inFront ? flat.FRONT_SEGS : flat.BACK_SEGS)];
        seg < end;
        seg += flat.SEG_SIZE
      )
        this.cross(seg);
      node = ints[node + (inFront ? flat.BACK : flat.FRONT)];
    }
  }

  /** Whether any open piece could be changed by a seg in the node's box. */
  private reaches(node: number): boolean {
    const { sight, listsInUse, skyline, tree, stride } = this.columns;
    const { eyeX, eyeY, forwardX, forwardY } = sight;
    const minX = tree.nodeReals[node + flat.MIN_X];
    const minY = tree.nodeReals[node + flat.MIN_Y];
    const maxX = tree.nodeReals[node + flat.MAX_X];
    const maxY = tree.nodeReals[node + flat.MAX_Y];
    const near =
      ((forwardX > 0 ? minX : maxX) - eyeX) * forwardX + ((forwardY > 0 ? minY : maxY) - eyeY) * forwardY;
    const far =
      ((forwardX > 0 ? maxX : minX) - eyeX) * forwardX + ((forwardY > 0 ? maxY : minY) - eyeY) * forwardY;
    if (far < this.entry) return false;

    const west = eyeX < minX;
    const east = eyeX > maxX;
    const south = eyeY < minY;
    const north = eyeY > maxY;
    if (!(west || east || south || north)) return true;
    // The box's two corners at its silhouette.
    const { ends } = this;
    ends[0] = north || (east && !south) ? maxX : minX;
    ends[1] = west || (north && !east) ? maxY : minY;
    ends[2] = south || (east && !north) ? maxX : minX;
    ends[3] = east || (north && !west) ? maxY : minY;
    this.project();

    const rise = tree.nodeReals[node + flat.NODE_TOP] - sight.eyeZ;
    const top = rise < 0 ? rise / far : near > 0 ? rise / near : Infinity;
    const bits = tree.nodeInts[node + flat.CEILINGS];
    for (let column = this.first, end = this.end; column < end; column += stride) {
      if ((listsInUse[column] & bits) !== 0 || skyline[column] < top) return true;
    }
    return false;
  }

  private cross(seg: number): void {
    const { ends, columns } = this;
    const { segReals: reals, segInts: ints } = columns.tree;
    ends[0] = reals[seg];
    ends[1] = reals[seg + 1];
    ends[2] = reals[seg + 2];
    ends[3] = reals[seg + 3];
    this.project();
    if (this.first >= this.end) return;

    const { sight } = columns;
    const run = ends[2] - ends[0];
    const depth = ends[3] - ends[1];
    const moment = 1 / (ends[0] * depth - ends[1] * run);
    sight.nearnessStep = depth * moment * sight.step;
    sight.nearnessAtZero = -run * moment - sight.centre * sight.nearnessStep;
    sight.segRise = reals[seg + flat.SEG_TOP] - sight.eyeZ;
    let crossed = false;
    for (
      let change = ints[seg + flat.CHANGES];
      change < ints[seg + flat.CHANGES_END];
      change += flat.CHANGE_SIZE
    )
      crossed = columns.cross(change, this.first, this.end) || crossed;
    if (!crossed) return;
    this.segs++;
    this.visits?.segs.push(columns.tree.segs[seg / flat.SEG_SIZE]);
    if (columns.view.index === 0) return;
    columns.view.cover(reals, seg);
    columns.view.cover(reals, seg + 2);
  }

  /** Finds the columns whose centres lie between the two `ends`. Segs that share a corner share no column. */
  private project(): void {
    const { ends, mirrored } = this;
    const { eyeX, eyeY, rightX, rightY, forwardX, forwardY, focal, centre } = this.columns.sight;
    const x0 = ends[mirrored ? 2 : 0] - eyeX;
    const y0 = ends[mirrored ? 3 : 1] - eyeY;
    const x1 = ends[mirrored ? 0 : 2] - eyeX;
    const y1 = ends[mirrored ? 1 : 3] - eyeY;
    const across0 = (ends[0] = x0 * rightX + y0 * rightY);
    const along0 = (ends[1] = x0 * forwardX + y0 * forwardY);
    const across1 = (ends[2] = x1 * rightX + y1 * rightY);
    const along1 = (ends[3] = x1 * forwardX + y1 * forwardY);
    const { viewFirst, viewEnd } = this;
    const left = along0 > 0 ? (across0 / along0) * focal + centre : along1 > 0 ? viewFirst : viewEnd;
    const right = along1 > 0 ? (across1 / along1) * focal + centre : viewEnd;
    const first = left > viewFirst ? (left < viewEnd ? Math.ceil(left) | 0 : viewEnd) : viewFirst;
    this.first = first + ((viewFirst - first) & (this.columns.stride - 1));
    this.end = right < viewEnd ? (right > viewFirst ? Math.ceil(right) | 0 : viewFirst) : viewEnd;
  }
}
