// Makes a ramp from a dragged rectangle: a passage through rock, or a wedge in a room, between the floors just
// beyond two opposite sides.

import type { Point, Volume } from '../../../engine/level/format.ts';
import { metres } from '../../../engine/level/problem.ts';
import { between, boxOf } from '../../../engine/math/polygon.ts';
import { PLAYER } from '../../../game/rules/player.ts';
import type { World } from '../../../game/levels/format.ts';
import { slopeOver } from './heights.ts';
import { snap, tidy } from './paths.ts';
import { spaceAt } from './spaces.ts';

/** Metres: the height of a passage, the rise of a ramp that has no second floor to meet, and where floors are looked for. */
const PASSAGE_HEIGHT = 3;
const RISE = 1;
const BEYOND = 0.02;

/** Shares of a side, from its middle out, since a room may touch only a part of it. */
const ACROSS = [0.5, 0.3, 0.7, 0.1, 0.9];

interface Course {
  axis: 0 | 1;
  /** The heights at which it starts and ends, in the direction of the drag. */
  heights: [number, number];
  isWedge: boolean;
  /** Higher for a direction that the user more likely meant. */
  merit: number;
}

function courseAlong(world: World, [from, to]: Point[], storey: number, axis: 0 | 1): Course {
  const out = Math.sign(to[axis] - from[axis]) * BEYOND;
  const [first, last] = [from[axis] - out, to[axis] + out].map((beyond) => {
    const spaces = ACROSS.map((share) =>
      spaceAt(world, between(from, to, share).with(axis, beyond) as Point, storey),
    );
    const space = spaces.find((each) => each !== undefined);
    return space && snap(space.floor, 0.001);
  });
  const floors = [first, last].filter((floor) => floor !== undefined);
  const middle = spaceAt(world, between(from, to, 0.5), storey);
  const known = floors.length > 0 ? floors : [middle?.floor ?? storey];
  const isWedge =
    !!middle && middle.floor <= Math.max(...known) + PLAYER.step && middle.ceiling > Math.min(...known);
  const base = snap(isWedge ? middle.floor : storey, 0.001);
  const heights: Course['heights'] = [first ?? base, last ?? first ?? base];
  const joinsTwo = floors.length === 2 && first !== last;
  // A wedge always rises. A passage rises only into rock, where no floor says otherwise.
  if (heights[0] === heights[1] && (isWedge || floors.length < 2)) {
    const free = !isWedge && last !== undefined ? 0 : 1;
    heights[free] = tidy(heights[free] + RISE);
  }
  return { axis, heights, isWedge, merit: joinsTwo ? 3 : isWedge ? 0 : floors.length };
}

/** It runs the way that joins two floors of different heights; failing that, the way that meets most floors, or the long way. */
export function rampBetween(world: World, corners: Point[], storey: number): Omit<Volume, 'outline'> {
  const [from, to] = corners;
  const size = (axis: number): number => Math.abs(to[axis] - from[axis]);
  const [{ axis, heights, isWedge }] = ([1, 0] as const)
    .map((each) => courseAlong(world, corners, storey, each))
    .sort((a, b) => b.merit - a.merit || size(b.axis) - size(a.axis));
  if (!isWedge && size(1 - axis) <= 2 * PLAYER.radius) {
    throw new Error(
      `A passage ${metres(size(1 - axis))} m wide has no room for a body ${2 * PLAYER.radius} m wide.`,
    );
  }
  const bearing = (axis === 0 ? 90 : 0) + (to[axis] > from[axis] ? 0 : 180);
  const slope = (lift: number): Volume['bottom'] =>
    slopeOver(boxOf(corners), bearing, tidy(heights[0] + lift), tidy(heights[1] + lift));
  return isWedge
    ? { fill: 'solid', bottom: Math.min(...heights), top: slope(0) }
    : { fill: 'air', bottom: slope(0), top: slope(PASSAGE_HEIGHT) };
}
