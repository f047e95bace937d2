// The limits that no single value shows. A few lines of nested repeats can stand for billions of walls, so
// they are counted before they are written out; and the compiler's work grows with every crossing of two
// edges, and steeply with the number of volumes over one place.

import { boxesMeet, boxOf, contains, samePolygon } from '../math/polygon.ts';
import { edgesOf, findNearEdges, indexOf, type Edge } from './edge-index.ts';
import type { Level, Outline, Part } from './format.ts';
import { grouped, LIMITS } from './limits.ts';
import { pathOf, sidesOf } from './outline.ts';
import { prismsOf, type Prism } from './prisms.ts';
import type { Path, Problem } from './problem.ts';

/** Without working them out, since one path of arcs could hold half a million. A whole circle ends where it began. */
const cornersOf = (outline: Outline): number =>
  pathOf(outline).reduce(
    (sum, step) => sum + ('arc' in step ? sidesOf(step) + Number(Math.abs(step.to - step.from) < 360) : 1),
    0,
  );

function tooMany(level: Level): Problem | undefined {
  const total = { volumes: 0, edges: 0 };
  const count = (outline: Outline | null, copies: number, path: Path): Problem | undefined => {
    const corners = outline ? cornersOf(outline) : 0;
    if (corners > LIMITS.corners) {
      return { message: `An outline may have ${grouped(LIMITS.corners)} corners at most.`, path };
    }
    total.volumes += copies;
    total.edges += copies * corners;
    const over = (['volumes', 'edges'] as const).find((name) => total[name] > LIMITS[name]);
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

function tooFar(prisms: readonly Prism[]): Problem | undefined {
  const beyond = (value: number): boolean => Math.abs(value) > LIMITS.coordinate;
  const stray = prisms.find(
    ({ points, placement }) => beyond(placement.lift) || points.some((point) => point.some(beyond)),
  );
  const message = `Once placed, this lies more than ${grouped(LIMITS.coordinate)} m from the origin.`;
  return stray && { message, path: [...stray.path], at: stray.points[0] };
}

function tooDeep(prisms: readonly Prism[]): Problem | undefined {
  const placed = prisms.filter(({ points }) => points.length > 0);
  if (placed.length <= LIMITS.stack) return;
  const index = indexOf(placed.map(({ points }) => points));
  for (const { points, path } of placed) {
    const [x, y] = points[0];
    if (index.search(x, y, x, y, (i) => contains(placed[i].points, x, y)).length <= LIMITS.stack) continue;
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

/** Given one version of a level after another, it looks only around what has changed. */
export class SizeCheck {
  /** Of the last level that passed: its prisms, and no fewer than its overlaps. */
  private passed: { prisms: readonly Prism[]; overlaps: number } | null = null;

  /** `place` writes a level out, and is called only if that is safe. */
  constructor(private readonly place: (level: Level) => readonly Prism[] = prismsOf) {}

  problemIn(level: Level): Problem | undefined {
    const counted = tooMany(level);
    if (counted) return counted;
    const prisms = this.place(level);
    return tooFar(prisms) ?? this.tooCrowded(prisms);
  }

  private tooCrowded(prisms: readonly Prism[]): Problem | undefined {
    const near = aroundChanges(this.passed?.prisms ?? [], prisms);
    const edges: Edge[] = [];
    for (const { points } of near) edges.push(...edgesOf(points));
    const allowed = prisms.reduce<number>(
      (sum, { points }) => sum + LIMITS.overlapsPerEdge * points.length,
      LIMITS.overlaps,
    );
    let overlaps = this.passed?.overlaps ?? 0;
    const edge = findNearEdges(edges, () => ++overlaps > allowed);
    if (overlaps <= allowed) {
      const problem = tooDeep(near);
      if (!problem) this.passed = { prisms, overlaps };
      return problem;
    }
    if (this.passed) {
      // Overlaps that have since gone were counted too.
      this.passed = null;
      return this.tooCrowded(prisms);
    }
    let earlier = 0;
    const { path } = near.find(({ points }) => (earlier += points.length) > edge)!;
    const message = `Too many volumes overlap here: this level's edges may meet ${grouped(allowed)} times at most.`;
    return { message, path: [...path], at: edges[edge][0] };
  }
}
