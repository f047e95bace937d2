// Finds the floors and ceilings over a point on the plan, so that new things are placed at the right height.

import type { Point } from '../../../engine/level/format.ts';
import type { Level, World } from '../../../game/levels/format.ts';
import { between, boxesMeet, boxOf, type Box } from '../../../engine/math/polygon.ts';
import { EYE_HEIGHT } from '../../../game/rules/player.ts';
import { compile } from '../../../game/levels/compile.ts';
import { sectorAt } from '../../../engine/world/locate.ts';
import { FAR, heightAt } from '../../../engine/world/shape.ts';
import { solidOf } from '../../../engine/world/solid.ts';
import type { Gap } from '../../../engine/world/world.ts';
import { prismsIn } from './items.ts';
import { samePath, tidy, type Path } from './paths.ts';

/** Metres above the storey's floor at which the plan is cut. */
export const CUT_HEIGHT = EYE_HEIGHT;

export interface Span {
  floor: number;
  /** Infinite under the sky. */
  ceiling: number;
}

export interface Space extends Span {
  gap: Gap;
  /** Whether a start needs no height to stand here: it is the lowest floor, and not the top of a solid. */
  lowest: boolean;
}

/** The air over a point, from the lowest up. The top of the rock over a buried level does not count, and glass is solid. */
export function spacesAt(world: World, [x, y]: Point): Space[] {
  const buried = world.level.ground?.z === undefined;
  return sectorAt(solidOf(world), x, y)
    .gaps.filter(({ floor }) => floor.id !== 0 && !(buried && floor.prism.index === 0))
    .map((gap, i) => ({
      gap,
      floor: tidy(heightAt(gap.bottom, x, y)),
      ceiling: gap.top.z === FAR ? Infinity : tidy(heightAt(gap.top, x, y)),
      lowest: i === 0 && (gap.floor.prism.fill === 'air' || gap.floor.prism.index === 0),
    }));
}

/** The air over a point that is nearest to the plan's cut. */
export function spaceAt(world: World, point: Point, storey: number): Space | undefined {
  const cut = storey + CUT_HEIGHT;
  const away = ({ floor, ceiling }: Space): number => Math.max(floor - cut, cut - ceiling, 0);
  return spacesAt(world, point).sort((a, b) => away(a) - away(b))[0];
}

/** The share of the way to its centre by which a rim is drawn in, so that one which touches a wall is still in the room. */
const INSET = 1e-6;

/**
 * The space at the middle of an opening, the part of its height that is `clear` wherever it reaches the rim, and whether
 * it reaches the `whole` rim.
 */
export function spaceOver(
  world: World,
  centre: Point,
  rim: readonly Point[],
  storey: number,
): { middle: Space; clear: Span; whole: boolean } | undefined {
  const middle = spaceAt(world, centre, storey);
  if (!middle) return undefined;
  let clear: Span = middle;
  let whole = true;
  for (const point of rim) {
    const space = spacesAt(world, between(point, centre, INSET)).find(
      ({ floor, ceiling }) => floor < clear.ceiling && clear.floor < ceiling,
    );
    if (!space) whole = false;
    else
      clear = { floor: Math.max(clear.floor, space.floor), ceiling: Math.min(clear.ceiling, space.ceiling) };
  }
  return { middle, clear, whole };
}

/** A world that is true within a box, but has no links, nor the part `without`. It is quick to compile in any level. */
export function worldAround(level: Level, box: Box, without?: Path): World {
  const near = prismsIn(level)
    .filter(({ path, points }) => boxesMeet(boxOf(points), box, 1) && !(without && samePath(path, without)))
    .map((prism, i) => ({ ...prism, index: i + 1 }));
  return compile({ ...level, links: [], start: [box[0], box[1], 0, 0] }, near);
}
