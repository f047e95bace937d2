// The BSP again, as the walk reads it: flat arrays in depth-first order. The GPU's work empties the processor's
// caches between frames, and the world's objects, with each number boxed apart, then cost a miss a field.
//
// A record is the index of its first field, which is the same among the reals as among the integers.

import type { Panel } from '../world/panels.ts';
import { PLANE, type Shape } from '../world/shape.ts';
import type { Surface } from '../world/surface.ts';
import { ceilingList, splittersUnder, type Change, type Node, type Seg, type World } from '../world/world.ts';
import { graft } from './graft.ts';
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
/** A bit for each list of ceilings that it changes. */
export const SEG_LISTS = 2;
export const SEG_SIZE = 5;

/** A change's integers: its gap's ceiling, its steps, and 1 if the first of those is its floor. */
export const CEILING = 0;
export const STEPS = 1;
export const STEPS_END = 2;
export const FLOOR_ENDS = 3;
export const CHANGE_SIZE = 4;

/** What a step does with its rays. With none of these bits, it closes them on a surface. */
export const OPENS = 1;
/** With OPENS: into a gap whose floor is curved. */
export const OVER_CURVE = 2;
export const LINKS = 4;
/** Closes them on a level floor, which may reflect. */
export const LANDS = 8;
/** They are outside the picture. */
export const DROPS = 16;
/** It takes the rays above its edge, not those below. */
export const FROM_ABOVE = 32;

/** A copy with room for so many numbers, unless it has that already. */
function grown<T extends Float64Array | Int32Array>(array: T, length: number): T {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => T)(length);
  larger.set(array);
  return larger;
}

/** The splitters of a tree with panels that are not those of the `fixed` one. */
function grafted(node: Node, fixed: Node | null, found: Node[] = []): Node[] {
  if (node === fixed || node.size === 0) return found;
  found.push(node);
  return grafted(node.back!, fixed && fixed.back, grafted(node.front!, fixed && fixed.front, found));
}

export class FlatTree {
  root: number;
  nodeReals = new Float64Array(0);
  nodeInts = new Int32Array(0);
  segReals = new Float64Array(0);
  segInts = new Int32Array(0);
  changes = new Int32Array(0);
  /**
   * A change is a list of steps that share out its rays: the floor that they have passed over and the ceiling that
   * they have passed under, unless those run on, and then the seg's walls and openings from the bottom up. Each
   * has the height of its edge (NaN unless that is level), that edge's shape, an action and a tag.
   */
  heights = new Float64Array(0);
  readonly tops: Shape[] = [];
  actions = new Int32Array(0);
  tags = new Int32Array(0);
  /** In the order of their records. The first node's record is the second, since 0 is no node. */
  readonly nodes: Node[] = [];
  readonly segs: Seg[] = [];

  private changesEnd = 0;
  private still?: { panels: readonly Panel[]; root: Node };
  /** The records of the tree without panels: its root, and how many there are of each kind. */
  private readonly fixed: { root: number; nodes: number; segs: number; changes: number; steps: number };

  constructor(public world: World) {
    const { root } = world;
    this.reserve(splittersUnder(root));
    this.root = this.addNode(root, null, 0);
    const { nodes, segs, changesEnd: changes, tops } = this;
    this.fixed = { root: this.root, nodes: nodes.length, segs: segs.length, changes, steps: tops.length };
    this.graft(world);
  }

  /** Takes on a world that differs only in where its movers are. Their records replace the last ones'. */
  graft(world: World): void {
    const root = this.rootFor(world);
    this.world = world;
    const { fixed } = this;
    this.nodes.length = fixed.nodes;
    this.segs.length = fixed.segs;
    this.tops.length = fixed.steps;
    this.changesEnd = fixed.changes;
    this.reserve(grafted(root, world.root));
    this.root = this.addNode(root, world.root, fixed.root);
  }

  /** Most panels stand still, so the tree with only those is kept. */
  private rootFor({ root, moving }: World): Node {
    const last = new Set(this.world.moving?.panels);
    const { panels = [] } = moving ?? {};
    const still = panels.filter((panel) => last.has(panel));
    if (
      still.length !== this.still?.panels.length ||
      still.some((panel, i) => panel !== this.still!.panels[i])
    )
      this.still = { panels: still, root: graft(root, still) };
    return graft(
      this.still.root,
      panels.filter((panel) => !last.has(panel)),
    );
  }

  private reserve(nodes: readonly Node[]): void {
    let [segs, changes, steps] = [this.segs.length, this.changesEnd, this.tops.length];
    const count = (seg: Seg): void => {
      segs++;
      changes += CHANGE_SIZE * seg.changes.length;
      for (const { bands } of seg.changes) steps += bands.length + 2;
    };
    for (const { frontSegs, backSegs } of nodes) {
      frontSegs.forEach(count);
      backSegs.forEach(count);
    }
    this.nodeReals = grown(this.nodeReals, NODE_SIZE * (1 + this.nodes.length + nodes.length));
    this.nodeInts = grown(this.nodeInts, this.nodeReals.length);
    this.segReals = grown(this.segReals, SEG_SIZE * segs);
    this.segInts = grown(this.segInts, this.segReals.length);
    this.changes = grown(this.changes, changes);
    this.heights = grown(this.heights, steps);
    this.actions = grown(this.actions, steps);
    this.tags = grown(this.tags, steps);
  }

  /** `fixed` is the node at the same place in the tree without panels, if that is known, and `record` is its. */
  private addNode(node: Node, fixed: Node | null, record: number): number {
    if (node === fixed) return record;
    if (node.size === 0) return 0;
    const { nodeReals: reals, nodeInts: ints, segs } = this;
    const at = NODE_SIZE * this.nodes.push(node);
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
    if (record !== 0) ints.copyWithin(at + FRONT_SEGS, record + FRONT_SEGS, record + SEGS_END + 1);
    else {
      ints[at + FRONT_SEGS] = SEG_SIZE * segs.length;
      for (const seg of node.frontSegs) this.addSeg(seg);
      ints[at + BACK_SEGS] = SEG_SIZE * segs.length;
      for (const seg of node.backSegs) this.addSeg(seg);
      ints[at + SEGS_END] = SEG_SIZE * segs.length;
    }
    ints[at + FRONT] = this.addNode(node.front!, fixed && fixed.front, ints[record + FRONT]);
    ints[at + BACK] = this.addNode(node.back!, fixed && fixed.back, ints[record + BACK]);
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
    ints[at + SEG_LISTS] = 0;
    for (const change of seg.changes) {
      this.addChange(change);
      ints[at + SEG_LISTS] |= 1 << ceilingList(change.gap.ceiling.id);
    }
    ints[at + CHANGES_END] = this.changesEnd;
  }

  private addChange({ gap, bands, floorEnds, ceilingEnds }: Change): void {
    const { changes, tops } = this;
    const { floor, ceiling } = gap;
    const at = this.changesEnd;
    this.changesEnd += CHANGE_SIZE;
    changes[at + CEILING] = ceiling.id;
    changes[at + FLOOR_ENDS] = Number(floorEnds);
    changes[at + STEPS] = tops.length;
    if (floorEnds) this.addStep(gap.bottom, floor, floor.shape.level ? LANDS : 0, gap.inRain ? UNDER_SKY : 0);
    if (ceilingEnds && bands.length > 0) this.addStep(gap.top, ceiling, FROM_ABOVE);
    for (const { top, wall, beyond } of bands) {
      if (wall) this.addStep(top, wall, 0);
      else this.addStep(top, beyond!.ceiling, beyond!.bottom.kind === PLANE ? OPENS : OPENS | OVER_CURVE);
    }
    if (bands.length === 0) this.addStep(gap.top, ceiling, 0);
    changes[at + STEPS_END] = tops.length;
    this.heights[tops.length - 1] = Infinity;
  }

  private addStep(top: Shape, surface: Surface, action: number, flags = 0): void {
    const step = this.tops.push(top) - 1;
    this.heights[step] = top.level ? top.z : NaN;
    this.actions[step] = surface.link && !(action & OPENS) ? LINKS | (action & FROM_ABOVE) : action;
    this.tags[step] = surface.id | flags;
  }
}

/** By their roots. A caller may put in one that it has kept from an earlier run. */
export const flatTrees = new WeakMap<Node, FlatTree>();

export function flatTreeOf(world: World): FlatTree {
  const { root } = world;
  let tree = flatTrees.get(root);
  if (!tree) flatTrees.set(root, (tree = new FlatTree(world)));
  if (tree.world.moving !== world.moving) tree.graft(world);
  return tree;
}
