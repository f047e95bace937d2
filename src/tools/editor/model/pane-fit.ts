// Fits a portal's or a mirror's pane to the wall nearest to a point on the plan: a stretch with unbroken wall behind
// it and unbroken floor before it. In a round room, whose sides are too narrow, the pane is a chord across several.

import { edgesOf } from '../../../engine/level/edge-index.ts';
import type { Pane, Point } from '../../../engine/level/format.ts';
import { placePoint, type Prism } from '../../../engine/level/prisms.ts';
import { between, boxesMeet, boxOf, distance, nearestShare } from '../../../engine/math/polygon.ts';
import { clamp } from '../../../engine/math/vector.ts';
import { heightAt } from '../../../engine/world/shape.ts';
import type { World } from '../../../game/levels/format.ts';
import { snap, tidy, valueAt } from './paths.ts';
import { CUT_HEIGHT, spaceAt, spacesAt, type Span } from './spaces.ts';
import { entryOf, type Target } from './targets.ts';

/** Metres from a wall within which a point picks that wall, and from its face at which air is looked for. */
const WALL_REACH = 1.5;
const CLEAR = 0.02;
/** Metres between the places at which a wall is tried, and by which the floor may rise from one to the next. */
const STRIDE = 0.05;
const RISE = 0.1;

export interface PaneFit {
  pane: Pane;
  /** Metres of air and wall over its sill. */
  headroom: number;
  /** Metres by which the floor drops along it. */
  fall: number;
}

/** A line that a pane may lie on, with its ends as seen from the air. */
interface Wall {
  left: Point;
  right: Point;
  /** For a side of a round room, its circle. */
  round?: { centre: Point; radius: number };
}

function pointOn({ left, right }: Wall, along: number, out = 0): Point {
  const length = distance(left, right);
  const [x, y] = between(left, right, along / length);
  return [tidy(x + ((right[1] - left[1]) * out) / length), tidy(y - ((right[0] - left[0]) * out) / length)];
}

function wallsOf({ points, arcs, fill, placement }: Prism): Wall[] {
  return edgesOf(points).map((edge, i) => {
    // Anticlockwise, air has its own walls' right ends first, and a solid its left ends.
    const [left, right] = fill === 'air' ? edge.toReversed() : edge;
    if (!arcs[i]) return { left, right };
    const [x, y, radius] = arcs[i].arc;
    const centre = placePoint(placement, x, y);
    const isHollow = distance(pointOn({ left, right }, 0, CLEAR), centre) < radius;
    return { left, right, round: isHollow ? { centre, radius } : undefined };
  });
}

/** A side of a round room, brought in towards the centre until it can be this wide, or a quarter of the way round. */
function widened(wall: Wall, width: number): Wall {
  const { left, right, round } = wall;
  if (!round) return wall;
  const length = distance(left, right);
  const inradius = distance(round.centre, between(left, right, 0.5));
  const half = Math.min(width / 2, inradius * Math.SQRT1_2);
  if (2 * half <= length) return wall;
  const out = inradius - Math.sqrt(inradius * inradius - half * half);
  return { left: pointOn(wall, length / 2 - half, out), right: pointOn(wall, length / 2 + half, out), round };
}

/** The heights between which there is air before the wall and rock behind it, if they take in the plan's cut. */
function faceAt(world: World, wall: Wall, along: number, storey: number): Span | undefined {
  const space = spaceAt(world, pointOn(wall, along, CLEAR), storey);
  if (!space) return undefined;
  const { round } = wall;
  const back = pointOn(wall, along, -CLEAR);
  const behind = round
    ? between(round.centre, back, (round.radius + CLEAR) / distance(round.centre, back))
    : back;
  const wallTop = spacesAt(world, behind).find(({ ceiling }) => ceiling > space.floor + CLEAR)?.floor;
  // A vault rises steeply from its wall, so its height is taken at the pane itself.
  const roof = Math.min(space.ceiling, heightAt(space.gap.top, ...pointOn(wall, along)));
  const ceiling = Math.min(roof, wallTop ?? Infinity);
  return ceiling > Math.min(space.floor + CUT_HEIGHT, roof - CLEAR)
    ? { floor: space.floor, ceiling }
    : undefined;
}

function fitToWall(
  world: World,
  wall: Wall,
  from: number,
  storey: number,
  width: number,
): PaneFit | undefined {
  const length = distance(wall.left, wall.right);
  const face = (along: number): Span | undefined =>
    faceAt(world, wall, clamp(along, CLEAR, length - CLEAR), storey);
  const first = face(from);
  if (!first) return undefined;
  const faces = [{ along: from, ...first }];
  const [start, end] = [-STRIDE, STRIDE].map((stride) => {
    let { along, floor } = faces[0];
    while (Math.abs(along - from) < width) {
      const next = clamp(tidy(along + stride), 0, length);
      const found = next !== along && face((along + next) / 2);
      if (!found || Math.abs(found.floor - floor) > RISE) break;
      faces.push({ along: (along + next) / 2, ...found });
      [along, floor] = [next, found.floor];
    }
    return along;
  });
  const half = Math.min(width, end - start) / 2;
  const middle = clamp(from, start + half, end - half);
  const within = faces.filter(({ along }) => Math.abs(along - middle) <= half + CLEAR);
  const floors = within.map(({ floor }) => floor);
  const bottom = snap(Math.max(...floors), 0.001);
  return {
    pane: { left: pointOn(wall, middle - half), right: pointOn(wall, middle + half), bottom },
    headroom: Math.min(...within.map(({ ceiling }) => ceiling)) - bottom,
    fall: bottom - Math.min(...floors),
  };
}

/** A pane on the nearest wall that has room for one. It is narrower than `width` if need be, down to `least`. */
export function fitPane(
  world: World,
  point: Point,
  storey: number,
  width: number,
  grid: number,
  least = width,
): PaneFit | undefined {
  const shareOf = ({ left, right }: Wall): number => nearestShare(left, right, ...point);
  const offBy = (wall: Wall): number => distance(point, between(wall.left, wall.right, shareOf(wall)));
  const isWideEnough = ({ left, right }: Wall | Pane): boolean => distance(left, right) > least - 1e-6;
  const walls = world.prisms
    .filter(({ path, points }) => path[0] === 'parts' && boxesMeet(boxOf(points), boxOf([point]), WALL_REACH))
    .flatMap(wallsOf)
    .filter((wall) => offBy(wall) < WALL_REACH)
    .sort((a, b) => offBy(a) - offBy(b))
    .map((wall) => widened(wall, width))
    .filter(isWideEnough);
  for (const wall of walls) {
    const length = distance(wall.left, wall.right);
    const fit = fitToWall(world, wall, clamp(snap(shareOf(wall) * length, grid), 0, length), storey, width);
    if (fit && isWideEnough(fit.pane)) return fit;
  }
}

/** The target's pane, moved to the wall nearest to `point`. Its sill stays as far above the floor, where there is room. */
export function slidPane(
  world: World,
  target: Target,
  point: Point,
  storey: number,
  grid: number,
): Pane | undefined {
  const { left, right, bottom } = valueAt<Pane>(world.level, target.path);
  const { height } = valueAt<{ height: number }>(world.level, entryOf(target));
  const width = distance(left, right);
  const to = fitPane(world, point, storey, width, grid);
  const from = fitPane(world, between(left, right, 0.5), storey, width, 0);
  if (!to || !from) return to?.pane;
  const raised = bottom - from.pane.bottom;
  const heightInRoom = Math.min(height, from.headroom - raised);
  const room = Math.max(0, to.headroom - heightInRoom);
  return { ...to.pane, bottom: snap(to.pane.bottom + Math.min(raised, room), 0.001) };
}
