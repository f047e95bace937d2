// A bounding volume hierarchy, as one list in depth-first order. A search needs no stack, so a shader can run it: it goes
// on to the following node if it meets this one's box, and to `next` if it does not.

/** The least x, y and z, then the greatest. */
export type Box3 = readonly number[];

export interface BoxNode<Item> {
  readonly box: Box3;
  /** Null unless it is a leaf. */
  readonly item: Item | null;
  next: number;
}

/** A node with more than this share of its parent's area would seldom turn a ray away, so it is left out. */
const WORTH_TESTING = 0.6;

const union = (a: Box3, b: Box3): Box3 => a.map((value, i) => (i < 3 ? Math.min : Math.max)(value, b[i]));

export const boxAround = (items: readonly { box: Box3 }[]): Box3 => items.map(({ box }) => box).reduce(union);

function areaOf(box: Box3): number {
  const [x, y, z] = [box[3] - box[0], box[4] - box[1], box[5] - box[2]];
  return x * y + y * z + z * x;
}

/** The area of the box round the first item, the first two, and so on. */
function growingAreas(items: readonly { box: Box3 }[]): number[] {
  let all = items[0].box;
  return items.map(({ box }) => areaOf((all = union(all, box))));
}

/** By the surface area heuristic. Each half has at least an eighth of the items, which bounds the depth. */
function halvesOf<Item extends { box: Box3 }>(items: readonly Item[]): Item[][] {
  const { length } = items;
  const fewest = Math.ceil(length / 8);
  let best = { cost: Infinity, sorted: items, count: fewest };
  for (let axis = 0; axis < 3; axis++) {
    const sorted = items.toSorted((a, b) => a.box[axis] + a.box[3 + axis] - b.box[axis] - b.box[3 + axis]);
    const [before, after] = [growingAreas(sorted), growingAreas(sorted.toReversed())];
    for (let count = fewest; count <= length - fewest; count++) {
      const cost = before[count - 1] * count + after[length - count - 1] * (length - count);
      if (cost < best.cost) best = { cost, sorted, count };
    }
  }
  return [best.sorted.slice(0, best.count), best.sorted.slice(best.count)];
}

export function boxTreeOf<Item extends { box: Box3 }>(items: readonly Item[]): BoxNode<Item>[] {
  const nodes: BoxNode<Item>[] = [];
  const add = (group: readonly Item[], parentArea: number): void => {
    const box = boxAround(group);
    const node = { box, item: group.length === 1 ? group[0] : null, next: 0 };
    const isKept = node.item !== null || areaOf(box) < WORTH_TESTING * parentArea;
    if (isKept) nodes.push(node);
    if (!node.item) for (const half of halvesOf(group)) add(half, isKept ? areaOf(box) : parentArea);
    node.next = nodes.length;
  };
  if (items.length > 0) add(items, Infinity);
  return nodes;
}

/** The items whose boxes overlap this one by more than `margin` along every axis. */
export function itemsIn<Item>(nodes: readonly BoxNode<Item>[], box: Box3, margin: number): Item[] {
  const found: Item[] = [];
  for (let i = 0; i < nodes.length;) {
    const { box: own, item, next } = nodes[i];
    let meets = true;
    for (let axis = 0; meets && axis < 3; axis++)
      meets = own[axis] < box[3 + axis] - margin && box[axis] < own[3 + axis] - margin;
    if (meets && item) found.push(item);
    i = meets ? i + 1 : next;
  }
  return found;
}
