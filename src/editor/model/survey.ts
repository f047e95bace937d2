// Finds the floor and the wall that a point on the plan means, so that new things land where they belong.

import { edgesOf } from '../../level/edge-index.ts';
import type { Pane, Point } from '../../level/format.ts';
import { between, distance, nearestShare } from '../../math/polygon.ts';
import { clamp, vector } from '../../math/vector.ts';
import { EYE_HEIGHT } from '../../sim/player.ts';
import { gapAt, sectorAt } from '../../world/locate.ts';
import { FAR, heightAt } from '../../world/shape.ts';
import type { World } from '../../world/world.ts';
import { snap, tidy } from './paths.ts';

/** Metres above the storey's floor at which the plan is cut. */
export const CUT = EYE_HEIGHT;
/** Metres from a wall within which a point means that wall, and from its face at which air is looked for. */
const WALL_REACH = 1.5;
const CLEAR = 0.02;
/** Metres. A column's side is no wall to hang anything on. */
const LEAST_WALL = 0.5;

export interface Space {
  floor: number;
  /** Infinite under the sky. */
  ceiling: number;
  /** Whether a start needs no height to stand here: it is the lowest floor, and not the top of a solid. */
  lowest: boolean;
}

/** The air over a point that is nearest to the plan's cut. The top of the rock over a buried level is not meant. */
export function spaceAt(world: World, [x, y]: Point, storey: number): Space | undefined {
  const buried = world.level.ground?.z === undefined;
  const cut = storey + CUT;
  const away = ({ floor, ceiling }: Space): number => Math.max(floor - cut, cut - ceiling, 0);
  return sectorAt(world, x, y)
    .gaps.filter(({ floor }) => floor.id !== 0 && !(buried && floor.prism.index === 0))
    .map(({ floor: { prism }, bottom, top }, i) => ({
      floor: tidy(heightAt(bottom, x, y)),
      ceiling: top.z === FAR ? Infinity : tidy(heightAt(top, x, y)),
      lowest: i === 0 && (prism.fill === 'air' || prism.index === 0),
    }))
    .sort((a, b) => away(a) - away(b))[0];
}

export interface Seat {
  pane: Pane;
  /** Metres of air over its sill. */
  headroom: number;
}

/** A pane on the wall nearest to a point. It is narrower than `width` if the wall is. */
export function seatAt(
  world: World,
  point: Point,
  storey: number,
  width: number,
  grid: number,
): Seat | undefined {
  const offBy = ([a, b]: readonly Point[]): number =>
    distance(point, between(a, b, nearestShare(a, b, ...point)));
  const edges = world.prisms
    .filter(({ path }) => path[0] === 'parts')
    // Anticlockwise, air has its own walls' right ends first, and a solid its left ends.
    .flatMap(({ points, fill }) => edgesOf(points).map((edge) => (fill === 'air' ? edge.toReversed() : edge)))
    .filter((edge) => offBy(edge) < WALL_REACH && distance(edge[0], edge[1]) >= Math.min(width, LEAST_WALL))
    .sort((a, b) => offBy(a) - offBy(b));

  for (const [left, right] of edges) {
    const length = distance(left, right);
    const half = Math.min(width, length) / 2;
    const middle = clamp(snap(nearestShare(left, right, ...point) * length, grid), half, length - half);
    const at = (along: number, out: number): Point => {
      const [x, y] = between(left, right, along / length);
      return [
        tidy(x + ((right[1] - left[1]) * out) / length),
        tidy(y - ((right[0] - left[0]) * out) / length),
      ];
    };
    const space = spaceAt(world, at(middle, CLEAR), storey);
    if (
      !space ||
      gapAt(world, vector(...at(middle, -CLEAR), Math.min(space.floor + CUT, space.ceiling - CLEAR)))
    )
      continue;
    const pane = {
      left: at(middle - half, 0),
      right: at(middle + half, 0),
      bottom: snap(space.floor, 0.001),
    };
    return { pane, headroom: space.ceiling - space.floor };
  }
}
