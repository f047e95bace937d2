// Portals, mirrors and wells that do not lead where they should. Each end must face air and have its place to
// itself, a body must fit through, and whatever can enter one end must find air at the other.

import type { Link, Pane, Point } from '../../engine/level/format.ts';
import { outlinePoints } from '../../engine/level/outline.ts';
import { describePath, metres, type Path, type Problem } from '../../engine/level/problem.ts';
import { sharedArea } from '../../engine/math/overlap.ts';
import { between, boxesMeet, boxOf, contains, distance, middle } from '../../engine/math/polygon.ts';
import { mix, vector, type Vec3 } from '../../engine/math/vector.ts';
import { PLAYER } from '../rules/player.ts';
import { CsgBrush } from '../../engine/world/faces.ts';
import { slabsOf } from '../../engine/world/links.ts';
import { gapAt } from '../../engine/world/locate.ts';
import { heightAt } from '../../engine/world/shape.ts';
import type { World } from '../levels/format.ts';

/** Metres from an opening at which its air is looked for. */
const CLEAR = 0.003;
/** Metres by which a portal's two widths may differ. */
const WIDTH_TOLERANCE = 0.005;
/** Square metres that two ends may share: those that meet at a corner share a square centimetre. */
const SHARED_TOLERANCE = 3e-4;

/** Metres by which a floor may rise across an opening and still be level. */
export const LEVEL_TOLERANCE = 0.02;
export const SLOPING_FLOOR = 'The floor slopes along this wall. Choose one with a level floor.';

/** Shares of an opening's width and height, spread evenly over it, row by row. */
const SIDE = 9;
const GRID: Point[] = Array.from({ length: SIDE * SIDE }, (_, i) => [
  ((i % SIDE) + 0.5) / SIDE,
  (Math.floor(i / SIDE) + 0.5) / SIDE,
]);

/** One end of a link, as points just in front of it. Both ends list theirs in the same order. */
interface End {
  points: Vec3[];
  path: Path;
  /** What to say if none of the points is in air. */
  buried: string;
}

function paneEnd({ left, right, bottom }: Pane, height: number, path: Path, reversed: boolean): End {
  const out = CLEAR / distance(left, right);
  const points = GRID.map(([across, up]) => {
    const [x, y] = between(left, right, reversed ? 1 - across : across);
    return vector(x + (right[1] - left[1]) * out, y - (right[0] - left[0]) * out, bottom + height * up);
  });
  return {
    points,
    path,
    buried: 'This pane faces no air. It must lie on a wall, with left and right as you face it.',
  };
}

function endsOf(link: Link, path: Path): End[] {
  if ('mirror' in link) return [paneEnd(link.mirror, link.height, [...path, 'mirror'], false)];
  if ('portal' in link)
    return link.portal.map((pane, i) => paneEnd(pane, link.height, [...path, 'portal', i], i > 0));
  const outline = outlinePoints(link.well);
  const [x0, y0, x1, y1] = boxOf(outline);
  const inside = GRID.map(([a, b]) => [mix(x0, x1, a), mix(y0, y1, b)]).filter(([x, y]) =>
    contains(outline, x, y),
  );
  const { z, offset } = link;
  return [
    {
      points: inside.map(([x, y]) => vector(x, y, z + CLEAR)),
      path: [...path, 'z'],
      buried: 'There is no air above this well.',
    },
    {
      points: inside.map(([x, y]) => vector(x + offset[0], y + offset[1], z + offset[2] - CLEAR)),
      path: [...path, 'offset'],
      buried: 'This well comes out in no ceiling: there is no air under its other end.',
    },
  ].filter(() => inside.length > 0);
}

const onPlan = (point: Vec3): Point => [point[0], point[1]];

/** The share of a pane that has air before it. */
export function openShareOf(world: World, pane: Pane, height: number): number {
  return paneEnd(pane, height, [], false).points.filter((point) => gapAt(world, point)).length / GRID.length;
}

/** Why a body cannot pass through an opening of this size, if it cannot. */
export function whyTooSmall(width: number, height = Infinity): string | undefined {
  const body = 2 * PLAYER.radius;
  if (width <= body) return `This opening is ${metres(width)} m wide, and a body needs more than ${body} m.`;
  if (height < PLAYER.height)
    return `This opening is ${metres(height)} m high, and a body needs ${PLAYER.height} m.`;
}

/** A portal is measured by the most that its `open` points leave possible, since it may lie behind an arch. */
function whyLinkTooSmall(link: Link, open: boolean[]): string | undefined {
  if ('mirror' in link) return undefined;
  if ('well' in link) {
    const [x0, y0, x1, y1] = boxOf(outlinePoints(link.well));
    return whyTooSmall(Math.min(x1 - x0, y1 - y0));
  }
  const [across, up] = [0, 1].map((axis) => {
    const lines = new Set(GRID.filter((_, i) => open[i]).map((shares) => shares[axis]));
    return Math.min(1, (lines.size + 1) / SIDE);
  });
  const [{ left, right }] = link.portal;
  return whyTooSmall(across * distance(left, right), up * link.height);
}

/** Whether the floor slopes away under the sill, as beside a ramp. A sill out of reach all along is a window's. */
function slopesUnder(world: World, { points }: End, sill: number): boolean {
  const row = points.slice(0, SIDE);
  return row.some((point) => {
    const floor = gapAt(world, point)?.bottom;
    if (!floor) return false;
    const [a, b] = [row[0], row[SIDE - 1]].map(([x, y]) => heightAt(floor, x, y));
    const [low, high] = [Math.min(a, b), Math.max(a, b)];
    return Math.min(high, sill) - low > LEVEL_TOLERANCE && sill - high <= PLAYER.step;
  });
}

function* problemsOf(world: World, link: Link, path: Path): Generator<Problem> {
  if ('portal' in link) {
    const [a, b] = link.portal.map(({ left, right }) => distance(left, right));
    if (Math.abs(a - b) > WIDTH_TOLERANCE) {
      const message = `The two ends of a portal must be equally wide, but these are ${metres(a)} m and ${metres(b)} m.`;
      return yield { message, path: [...path, 'portal'], at: link.portal[1].left };
    }
  }
  const ends = endsOf(link, path);
  const open = ends.map(({ points }) => points.map((point) => gapAt(world, point) !== null));
  const buried = ends.filter((_, i) => !open[i].includes(true));
  for (const end of buried)
    yield { message: end.buried, path: end.path, at: onPlan(end.points[end.points.length >> 1]) };
  if (buried.length > 0 || ends.length < 2) return;

  const sloping =
    'portal' in link ? ends.filter((end, i) => slopesUnder(world, end, link.portal[i].bottom)) : [];
  for (const end of sloping)
    yield { message: SLOPING_FLOOR, path: end.path, at: onPlan(end.points[SIDE >> 1]) };
  if (sloping.length > 0) return;

  const unmatched = open[0].findIndex((isOpen, i) => isOpen !== open[1][i]);
  if (unmatched < 0) {
    const message = whyLinkTooSmall(link, open[0]);
    if (message) yield { message, path, at: onPlan(ends[0].points[ends[0].points.length >> 1]) };
    return;
  }
  const blocked = ends[Number(open[0][unmatched])];
  const point = blocked.points[unmatched];
  const message = `The two ends do not match: at a height of ${metres(point[2])} m, this one is solid where the other is open.`;
  yield { message, path: blocked.path, at: onPlan(point) };
}

const overlap = (a: CsgBrush, b: CsgBrush): boolean =>
  Math.min(a.high, b.high) - Math.max(a.low, b.low) > CLEAR &&
  boxesMeet(boxOf(a.prism.points), boxOf(b.prism.points)) &&
  sharedArea(a.prism.points, b.prism.points) > SHARED_TOLERANCE;

/** Where two ends overlap, the later takes the place, and the earlier leads one way only or not at all. */
function overlapProblem(slabs: CsgBrush[], index: number): Problem | undefined {
  for (const [i, { prism }] of slabs.entries()) {
    const other = prism.path[1] === index && slabs.slice(0, i).find((earlier) => overlap(earlier, slabs[i]));
    if (!other) continue;
    const message =
      other.prism.path[1] === index
        ? 'The two ends lie on each other. Each needs a place of its own.'
        : `This lies on ${describePath([...other.prism.path])}. Each needs a place of its own.`;
    return { message, path: [...prism.path], at: middle(prism.points) };
  }
}

export function* linkProblems(world: World): Generator<Problem> {
  const slabs = slabsOf(world.level, 0).flatMap(({ prism }) =>
    prism.points.length < 3 ? [] : new CsgBrush(prism),
  );
  for (const [i, link] of (world.level.links ?? []).entries()) {
    const problem = overlapProblem(slabs, i);
    yield* problem ? [problem] : problemsOf(world, link, ['links', i]);
  }
}
