// Portals, mirrors and wells that do not lead where they should. Each end must face air, and whatever can
// enter one end must find air at the other.

import type { Link, Pane, Point } from '../level/format.ts';
import { outlinePoints } from '../level/outline.ts';
import { metres, type Path, type Problem } from '../level/problem.ts';
import { between, boxOf, contains, distance } from '../math/polygon.ts';
import { mix, vector, type Vec3 } from '../math/vector.ts';
import { gapAt } from '../world/locate.ts';
import type { World } from '../world/world.ts';

/** Metres from an opening at which its air is looked for. */
const CLEAR = 0.003;
/** Metres by which a portal's two widths may differ. */
const WIDTH_TOLERANCE = 0.005;

/** Shares of an opening's width and height, spread evenly over it. */
const GRID: Point[] = Array.from({ length: 81 }, (_, i) => [
  ((i % 9) + 0.5) / 9,
  (Math.floor(i / 9) + 0.5) / 9,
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

  const unmatched = open[0].findIndex((isOpen, i) => isOpen !== open[1][i]);
  if (unmatched < 0) return;
  const blocked = ends[Number(open[0][unmatched])];
  const point = blocked.points[unmatched];
  const message = `The two ends do not match: at a height of ${metres(point[2])} m, this one is solid where the other is open.`;
  yield { message, path: blocked.path, at: onPlan(point) };
}

export function* linkProblems(world: World): Generator<Problem> {
  for (const [i, link] of (world.level.links ?? []).entries()) yield* problemsOf(world, link, ['links', i]);
}
