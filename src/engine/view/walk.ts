// The BSP walk. From the eye it visits the near side of each splitter, then the segs on it, then the far side, so
// every column meets its segs in order and nothing is sorted. It skips a subtree whose box no window can reach,
// and stops when all are closed. Then it does the same from each view that it found.

import { vec3 } from 'gl-matrix';
import { vector, type Vec3 } from '../math/vector.ts';
import { gapAt } from '../world/locate.ts';
import { SKY_LIST, type Node, type Seg, type World } from '../world/world.ts';
import { FAN_COS, FAN_SIN, STEEPEST } from './camera.ts';
import { Cutter } from './cutter.ts';
import { openEntrances } from './entrances.ts';
import type { Fans } from './fan.ts';
import * as flat from './flat-tree.ts';
import { ZERO } from './lines.ts';
import type { View } from './views.ts';

export interface Visits {
  readonly nodes: Node[];
  readonly segs: Seg[];
}

/** Metres. Moves the eye off any splitter, and its rays off any corner, that round numbers put them on. */
const OFF_GRID = vector(3.1415926e-7, 1.7320508e-7, 0);
/** A subtree with fewer segs than this is cheaper to walk than to test. */
const WORTH_CULLING = 5;
/** Pixels by which a chord may miss its curve. */
export const CHORD_ERROR = 0.15;

export class Walk {
  readonly cutter = new Cutter();
  nodes = 0;
  segs = 0;
  /** If set, receives what the walk reached, in order. */
  visits: Visits | null = null;

  /** The view's columns, and those that `project` last found. */
  private viewFirst = 0;
  private viewEnd = 0;
  private first = 0;
  private end = 0;
  /** The least depth at which any of the view's windows starts. */
  private entry = 0;
  /** What `project` takes: a stretch of the plan from left to right. It leaves them as across and along the fan. */
  private readonly ends = new Float64Array(4);
  private readonly planes: number[] = [];

  /** Fills `cutter.spans` and `cutter.views`. */
  run(world: World, fans: Fans): void {
    const { cutter } = this;
    const { views, fan } = cutter;
    this.nodes = this.segs = cutter.spanCount = 0;
    if (this.visits) this.visits.nodes.length = this.visits.segs.length = 0;
    cutter.tree = flat.flatTreeOf(world);
    cutter.lines.clear();

    const root = views.restart();
    vec3.copy(root.forward, fans.forward);
    vec3.set(root.right, fans.forward[1], -fans.forward[0], 0);
    // An eye that stands exactly in a portal has solid on one side.
    let gap = gapAt(world, vec3.add(root.eye, fans.position, OFF_GRID) as Vec3);
    gap ??= gapAt(world, vec3.subtract(root.eye, fans.position, OFF_GRID) as Vec3);

    for (fan.index = 0; fan.index < fans.fans; fan.index++) {
      this.standIn(root, fans);
      this.openFan(fans, gap?.ceiling.id ?? 0);
      // From inside a solid there is only sky.
      this.walkView(gap ? cutter.tree.root : 0, fans);
      for (let index = 1; index < views.count; index++) {
        if (!views.list[index].entrances) continue;
        this.standIn(views.list[index], fans);
        this.entry = openEntrances(cutter, fans.pixel);
        this.walkView(cutter.tree.root, fans);
      }
    }
  }

  private standIn(view: View, fans: Fans): void {
    this.cutter.view = view;
    this.cutter.fan.standIn(view, fans);
    this.cutter.profile.tolerance = CHORD_ERROR * fans.pixel * Math.min(2, this.cutter.fan.stride);
  }

  private openFan({ frustum, columns }: Fans, ceiling: number): void {
    const { cutter, planes } = this;
    const { lines } = cutter;
    const cos = FAN_COS[cutter.fan.index];
    const sin = FAN_SIN[cutter.fan.index];
    planes.length = 0;
    for (const normal of frustum)
      planes.push(cos * normal[0] - sin * normal[1], cos * normal[1] + sin * normal[0], normal[2]);
    cutter.profile.loadFrustum(planes, ceiling);
    cutter.share(0, columns, lines.add(-STEEPEST, 0), lines.add(STEEPEST, 0), 0);
    cutter.windows.flush();
    this.entry = 0;
  }

  private walkView(root: number, { columns }: Fans): void {
    const { cutter } = this;
    const { view, windows } = cutter;
    this.viewFirst = columns;
    this.viewEnd = 0;
    for (let lists = windows.listsInUse; lists !== 0; lists &= lists - 1) {
      for (let window = windows.heads[lowestBit(lists)].next; window; window = window.next) {
        this.viewFirst = Math.min(this.viewFirst, window.first);
        this.viewEnd = Math.max(this.viewEnd, window.end);
      }
    }
    view.firstColumn = Math.min(view.firstColumn, cutter.fan.stride * this.viewFirst);
    view.endColumn = Math.max(view.endColumn, cutter.fan.stride * this.viewEnd);
    this.visit(root);

    // Whatever is still open sees the sky.
    if (windows.listsInUse !== 0) view.coverAll();
    while (windows.listsInUse !== 0) {
      const list = lowestBit(windows.listsInUse);
      const { first, end, bottom, top } = windows.heads[list].next!;
      cutter.close(first, end, bottom, top, ZERO, 0);
      windows.remove(list, windows.heads[list]);
    }
  }

  private visit(node: number): void {
    const { fan, tree, windows } = this.cutter;
    const { nodeReals: reals, nodeInts: ints } = tree;
    while (
      node !== 0 &&
      (windows.listsInUse & (ints[node + flat.CEILINGS] | (1 << SKY_LIST))) !== 0 &&
      (ints[node + flat.SEG_COUNT] < WORTH_CULLING || this.reaches(node))
    ) {
      this.nodes++;
      this.visits?.nodes.push(tree.nodes[node / flat.NODE_SIZE - 1]);
      const inFront =
        reals[node + flat.NX] * fan.eyeX + reals[node + flat.NY] * fan.eyeY > reals[node + flat.OFFSET];
      const near = ints[node + (inFront ? flat.FRONT : flat.BACK)];
      if (near !== 0) this.visit(near);
      const first = ints[node + (inFront ? flat.FRONT_SEGS : flat.BACK_SEGS)];
      const end = ints[node + (inFront ? flat.BACK_SEGS : flat.SEGS_END)];
      for (let seg = first; seg < end; seg += flat.SEG_SIZE) this.cross(seg);
      node = ints[node + (inFront ? flat.BACK : flat.FRONT)];
    }
  }

  /** Whether any window could be changed by a seg in the node's box. */
  private reaches(node: number): boolean {
    const { fan, windows, tree, lines } = this.cutter;
    const { eyeX, eyeY, forwardX, forwardY } = fan;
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
    const { first, end } = this;
    if (first >= end) return false;

    for (let lists = windows.listsInUse & tree.nodeInts[node + flat.CEILINGS]; lists; lists &= lists - 1) {
      for (
        let window = windows.heads[lowestBit(lists)].next;
        window && window.first < end;
        window = window.next
      )
        if (window.end > first) return true;
    }
    const rise = tree.nodeReals[node + flat.NODE_TOP] - fan.eyeZ;
    const top = rise < 0 ? rise / far : near > 0 ? rise / near : Infinity;
    for (let window = windows.heads[SKY_LIST].next; window && window.first < end; window = window.next) {
      if (window.end <= first) continue;
      const left = lines.at(window.bottom, Math.max(first, window.first));
      if (left < top || lines.at(window.bottom, Math.min(end, window.end) - 1) < top) return true;
    }
    return false;
  }

  private cross(seg: number): void {
    const { ends, cutter } = this;
    const { fan, view } = cutter;
    const { segReals: reals, segInts: ints } = cutter.tree;
    if ((cutter.windows.listsInUse & ints[seg + flat.SEG_LISTS]) === 0) return;
    for (let i = 0; i < 4; i++) ends[i] = reals[seg + i];
    this.project();
    if (this.first >= this.end) return;

    const run = ends[2] - ends[0];
    const depth = ends[3] - ends[1];
    const moment = 1 / (ends[0] * depth - ends[1] * run);
    const gradient = (depth * moment) / fan.focal;
    const invDepth = cutter.lines.add(-run * moment - fan.centre * gradient, gradient);
    cutter.segRise = reals[seg + flat.SEG_TOP] - fan.eyeZ;
    let crossed = false;
    const end = ints[seg + flat.CHANGES_END];
    for (let change = ints[seg + flat.CHANGES]; change < end; change += flat.CHANGE_SIZE)
      crossed = cutter.cross(change, this.first, this.end, invDepth) || crossed;
    if (!crossed) return;
    cutter.windows.flush();
    this.segs++;
    this.visits?.segs.push(cutter.tree.segs[seg / flat.SEG_SIZE]);
    if (view.index === 0) return;
    view.cover(reals, seg);
    view.cover(reals, seg + 2);
  }

  /** Finds the columns whose centres lie between the two `ends`. Segs that share a corner share no column. */
  private project(): void {
    const { ends, viewFirst, viewEnd } = this;
    const { eyeX, eyeY, rightX, rightY, forwardX, forwardY, focal, centre, mirrored } = this.cutter.fan;
    const x0 = ends[mirrored ? 2 : 0] - eyeX;
    const y0 = ends[mirrored ? 3 : 1] - eyeY;
    const x1 = ends[mirrored ? 0 : 2] - eyeX;
    const y1 = ends[mirrored ? 1 : 3] - eyeY;
    const across0 = (ends[0] = x0 * rightX + y0 * rightY);
    const along0 = (ends[1] = x0 * forwardX + y0 * forwardY);
    const across1 = (ends[2] = x1 * rightX + y1 * rightY);
    const along1 = (ends[3] = x1 * forwardX + y1 * forwardY);
    const left = along0 > 0 ? (across0 / along0) * focal + centre : along1 > 0 ? viewFirst : viewEnd;
    const right = along1 > 0 ? (across1 / along1) * focal + centre : viewEnd;
    this.first = left > viewFirst ? (left < viewEnd ? Math.ceil(left) | 0 : viewEnd) : viewFirst;
    this.end = right < viewEnd ? (right > viewFirst ? Math.ceil(right) | 0 : viewFirst) : viewEnd;
  }
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
