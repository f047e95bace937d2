// The limits that no single value shows. A few lines of nested repeats can stand for billions of walls, so
// they are counted before they are written out; and the compiler's work grows with every crossing of two
// edges, and steeply with the number of volumes over one place.

import { between, boxesMeet, boxOf, contains, middle, samePolygon, type Corner } from '../math/polygon.ts';
import { crossingOf, edgesOf, findNearEdges, indexOf, type Edge } from './edge-index.ts';
import { tooFar } from './extent.ts';
import type { Level, Outline, Part } from './format.ts';
import { tooMuchGlass } from './glass.ts';
import { grouped, LIMITS } from './limits.ts';
import { pathOf, sidesOf } from './outline.ts';
import { prismsOf, type Prism } from './prisms.ts';
import type { Path, Problem } from './problem.ts';

/**
 * Counts the corners without computing them, since one path of arcs could hold half a million. A whole circle
 * ends where it began.
 */
const cornersOf = (outline: Outline): number =>
  pathOf(outline).reduce(
    (sum, step) => sum + ('arc' in step ? sidesOf(step) + Number(Math.abs(step.to - step.from) < 360) : 1),
    0,
  );

const facesOf = (outline: Outline): number => 2 + pathOf(outline).length;

const COUNTED = ['volumes', 'edges', 'faces'] as const;
type Totals = Record<(typeof COUNTED)[number], number>;

/** Adds to the totals until one is past its limit. */
function tooMany(level: Level, total: Totals = { volumes: 0, edges: 0, faces: 0 }): Problem | undefined {
  const count = (outline: Outline | null, copies: number, path: Path): Problem | undefined => {
    const corners = outline ? cornersOf(outline) : 0;
    if (corners > LIMITS.corners) {
      return { message: `An outline may have ${grouped(LIMITS.corners)} corners at most.`, path };
    }
    total.volumes += copies;
    total.edges += copies * corners;
    total.faces += outline ? copies * facesOf(outline) : 0;
    const over = COUNTED.find((name) => total[name] > LIMITS[name]);
    if (!over) return;
    const message = `With its repeats, this takes the level past the limit of ${grouped(LIMITS[over])} ${over}.`;
    return { message, path };
  };
  const countParts = (parts: Part[], parents: number, parentPath: Path): Problem | undefined => {
    for (const [i, part] of parts.entries()) {
      const copies = parents * (part.repeat?.count ?? 1);
      const path = [...parentPath, 'parts', i];
      const problem =
        'parts' in part
          ? (count(null, copies, path) ?? countParts(part.parts, copies, path))
          : count(part.outline, copies, path);
      if (problem) return problem;
    }
  };
  for (const [i, link] of (level.links ?? []).entries()) {
    const problem = 'well' in link && count(link.well, 2, ['links', i]);
    if (problem) return problem;
  }
  return countParts(level.parts, 1, []);
}

function tooDeep(prisms: readonly Prism[]): Problem | undefined {
  const placed = prisms.filter(({ points }) => points.length > 0);
  if (placed.length <= LIMITS.stack) return;
  const index = indexOf(placed.map(({ points }) => points));
  const isTooDeep = ([x, y]: Corner): boolean =>
    index.search(x, y, x, y, (i) => contains(placed[i].points, x, y)).length > LIMITS.stack;
  for (const { points, path } of placed) {
    const [x, y] = points[0];
    // A corner that many share, as at a newel, counts some that are only beside it.
    const inward = middle([points.at(-1)!, points[1 % points.length]]);
    if (!isTooDeep([x, y]) || !isTooDeep(between([x, y], inward, 0.001))) continue;
    return {
      message: `At most ${LIMITS.stack} volumes may lie over one place.`,
      path: [...path],
      at: [x, y],
    };
  }
}

/** The prisms that are not where they were `before`, and all that could meet them. */
function aroundChanges(before: readonly Prism[], after: readonly Prism[]): readonly Prism[] {
  const same = (at: number): boolean => samePolygon(before.at(at)!.points, after.at(at)!.points);
  const shared = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shared && same(head)) head++;
  while (head + tail < shared && same(-1 - tail)) tail++;
  if (head + tail === 0) return after;
  const changed = boxOf(after.slice(head, after.length - tail).flatMap(({ points }) => points));
  return after.filter(({ points }) => boxesMeet(boxOf(points), changed));
}

/** Checks the limits. Given one version of a level after another, it looks only around what has changed. */
export class SizeCheck {
  /** Of the last level that passed: its prisms, and no fewer than its pairs of edges that are near, and that cross. */
  private passed: { prisms: readonly Prism[]; neighbours: number; crossings: number } | null = null;

  /** `place` writes a level out, and is called only if that is safe. */
  constructor(private readonly place: (level: Level) => readonly Prism[] = prismsOf) {}

  problemIn(level: Level): Problem | undefined {
    const counted = tooMany(level);
    if (counted) return counted;
    const prisms = this.place(level);
    return tooFar(level, prisms) ?? tooMuchGlass(level, prisms) ?? this.tooCrowded(prisms);
  }

  private tooCrowded(prisms: readonly Prism[]): Problem | undefined {
    const near = aroundChanges(this.passed?.prisms ?? [], prisms);
    const edges: Edge[] = [];
    for (const { points } of near) edges.push(...edgesOf(points));
    const extra = prisms.reduce((sum, { points }) => sum + LIMITS.overlapsPerEdge * points.length, 0);
    const mostNeighbours = LIMITS.neighbours + extra;
    const mostCrossings = Math.min(LIMITS.overlaps + extra, LIMITS.crossings);
    let { neighbours, crossings } = this.passed ?? { neighbours: 0, crossings: 0 };
    const edge = findNearEdges(edges, (one, other) => {
      if (crossingOf(one, other)) crossings++;
      return ++neighbours > mostNeighbours || crossings > mostCrossings;
    });
    if (edge < 0) {
      const problem = tooDeep(near);
      if (!problem) this.passed = { prisms, neighbours, crossings };
      return problem;
    }
    if (this.passed) {
      // Overlaps that have since gone were counted too.
      this.passed = null;
      return this.tooCrowded(prisms);
    }
    let earlier = 0;
    const { path } = near.find(({ points }) => (earlier += points.length) > edge)!;
    const [verb, most] = crossings > mostCrossings ? ['cross', mostCrossings] : ['meet', mostNeighbours];
    const message = `Too many volumes overlap here: this level's edges may ${verb} ${grouped(most)} times at most.`;
    return { message, path: [...path], at: edges[edge][0] };
  }
}
