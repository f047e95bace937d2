// The BSP again, as the walk reads it: flat arrays in depth-first order. The GPU's work empties the processor's
// caches between frames, and the world's objects, with each number boxed apart, then cost a miss a field.
//
// A record is the index of its first field, which is the same among the reals as among the integers.

import type { Shape } from '../world/shape.ts';
import type { Surface } from '../world/surface.ts';
import { ceilingList, splittersUnder, type Change, type Node, type Seg, type World } from '../world/world.ts';
import { UNDER_SKY } from './layout.ts';

/** A node's reals: see Node. */
export const NX = 0;
export const NY = 1;
export const OFFSET = 2;
export const MIN_X = 3;
export const MIN_Y = 4;
export const MAX_X = 5;
export const MAX_Y = 6;
export const NODE_TOP = 7;
/** Its integers. Its children are 0 where they hold no segs. Its front segs end where its back segs start. */
export const FRONT = 0;
export const BACK = 1;
export const FRONT_SEGS = 2;
export const BACK_SEGS = 3;
export const SEGS_END = 4;
export const CEILINGS = 5;
export const SEG_COUNT = 6;
export const NODE_SIZE = 8;

/** A seg's reals start with x0, y0, x1 and y1. */
export const SEG_TOP = 4;
/** Its integers. */
export const CHANGES = 0;
export const CHANGES_END = 1;
export const SEG_SIZE = 5;

/** A change's integers: its gap's ceiling and that ceiling's list, its steps, and 1 for each of floor and ceiling that ends. */
export const CEILING = 0;
export const LIST = 1;
export const STEPS = 2;
export const STEPS_END = 3;
export const FLOOR_ENDS = 4;
export const CEILING_ENDS = 5;
export const CHANGE_SIZE = 6;

/** What a step does with its rays, unless it opens them into one of the lists, which are numbered from 0. */
export const CLOSES = -1;
/** Closes them on a link. */
const LINKS = -2;
/** Closes them on a level floor, which may reflect. */
export const LANDS = -3;

export class FlatTree {
  readonly root: number;
  readonly nodeReals: Float64Array;
  readonly nodeInts: Int32Array;
  readonly segReals: Float64Array;
  readonly segInts: Int32Array;
  readonly changes: Int32Array;
  /**
   * A change is a stack of steps from the bottom up: the floor that its rays have passed over, the seg's walls
   * and openings, and the ceiling that they have passed under. A floor or ceiling that runs on has no step.
   * Each has the height of its top (NaN unless that is level), that top's shape, an action and a tag.
   */
  readonly heights: Float64Array;
  readonly tops: Shape[] = [];
  readonly actions: Int32Array;
  readonly tags: Int32Array;
  /** In the order of their records. The first node's record is the second, since 0 is no node. */
  readonly nodes: readonly Node[];
  readonly segs: Seg[] = [];

  private nodesEnd = NODE_SIZE;
  private changesEnd = 0;

  constructor(readonly world: World) {
    let changes = 0;
    let steps = 0;
    const count = (seg: Seg): void => {
      changes += seg.changes.length;
      for (const { bands } of seg.changes) steps += bands.length + 2;
    };
    this.nodes = splittersUnder(world.root);
    for (const { frontSegs, backSegs } of this.nodes) {
      frontSegs.forEach(count);
      backSegs.forEach(count);
    }
    this.nodeReals = new Float64Array(NODE_SIZE * (1 + this.nodes.length));
    this.nodeInts = new Int32Array(this.nodeReals.length);
    this.segReals = new Float64Array(SEG_SIZE * world.root.size);
    this.segInts = new Int32Array(this.segReals.length);
    this.changes = new Int32Array(CHANGE_SIZE * changes);
    this.heights = new Float64Array(steps);
    this.actions = new Int32Array(steps);
    this.tags = new Int32Array(steps);
    this.root = this.addNode(world.root);
  }

  private addNode(node: Node): number {
    if (node.size === 0) return 0;
    const { nodeReals: reals, nodeInts: ints, segs } = this;
    const at = this.nodesEnd;
    this.nodesEnd += NODE_SIZE;
    reals[at + NX] = node.nx;
    reals[at + NY] = node.ny;
    reals[at + OFFSET] = node.offset;
    reals[at + MIN_X] = node.minX;
    reals[at + MIN_Y] = node.minY;
    reals[at + MAX_X] = node.maxX;
    reals[at + MAX_Y] = node.maxY;
    reals[at + NODE_TOP] = node.top;
    ints[at + CEILINGS] = node.ceilings;
    ints[at + SEG_COUNT] = node.size;
    ints[at + FRONT_SEGS] = SEG_SIZE * segs.length;
    for (const seg of node.frontSegs) this.addSeg(seg);
    ints[at + BACK_SEGS] = SEG_SIZE * segs.length;
    for (const seg of node.backSegs) this.addSeg(seg);
    ints[at + SEGS_END] = SEG_SIZE * segs.length;
    ints[at + FRONT] = this.addNode(node.front!);
    ints[at + BACK] = this.addNode(node.back!);
    return at;
  }

  private addSeg(seg: Seg): void {
    const { segReals: reals, segInts: ints } = this;
    const at = SEG_SIZE * (this.segs.push(seg) - 1);
    reals[at] = seg.x0;
    reals[at + 1] = seg.y0;
    reals[at + 2] = seg.x1;
    reals[at + 3] = seg.y1;
    reals[at + SEG_TOP] = seg.top;
    ints[at + CHANGES] = this.changesEnd;
    for (const change of seg.changes) this.addChange(change);
    ints[at + CHANGES_END] = this.changesEnd;
  }

  private addChange({ gap, bands, floorEnds, ceilingEnds }: Change): void {
    const { changes, tops } = this;
    const { floor, ceiling } = gap;
    const at = this.changesEnd;
    this.changesEnd += CHANGE_SIZE;
    changes[at + CEILING] = ceiling.id;
    changes[at + LIST] = ceilingList(ceiling);
    changes[at + FLOOR_ENDS] = Number(floorEnds);
    changes[at + CEILING_ENDS] = Number(ceilingEnds);
    changes[at + STEPS] = tops.length;
    if (floorEnds)
      this.addStep(gap.bottom, floor, floor.shape.level ? LANDS : CLOSES, ceiling.id === 0 ? UNDER_SKY : 0);
    for (let i = 0; i < bands.length; i++) {
      const { wall, beyond } = bands[i];
      const top = i < bands.length - 1 ? bands[i].top : gap.top;
      this.addStep(top, wall ?? beyond!.ceiling, wall ? CLOSES : ceilingList(beyond!.ceiling), 0);
    }
    if (ceilingEnds) this.addStep(gap.top, ceiling, CLOSES, 0);
    changes[at + STEPS_END] = tops.length;
    this.heights[tops.length - 1] = Infinity;
  }

  private addStep(top: Shape, surface: Surface, action: number, flags: number): void {
    const step = this.tops.push(top) - 1;
    this.heights[step] = top.level ? top.z : NaN;
    this.actions[step] = action < 0 && surface.link ? LINKS : action;
    this.tags[step] = surface.id | flags;
  }
}

/** By their roots. A caller may put in one that it has kept from an earlier run. */
export const flatTrees = new WeakMap<Node, FlatTree>();

export function flatTreeOf(world: World): FlatTree {
  if (!flatTrees.has(world.root)) flatTrees.set(world.root, new FlatTree(world));
  return flatTrees.get(world.root)!;
}
