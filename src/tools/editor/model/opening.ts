// Finds the opening that a point on the plan lies in, such as a doorway, a passage or a window, so that a door or a
// sheet of glass can fill it.

import { vec3 } from 'gl-matrix';
import type { Pane, Point } from '../../../engine/level/format.ts';
import { between, distance } from '../../../engine/math/polygon.ts';
import { cosDegrees, sinDegrees } from '../../../engine/math/trig.ts';
import { vector } from '../../../engine/math/vector.ts';
import { Hit, trace } from '../../../engine/world/trace.ts';
import { normalAt } from '../../../engine/world/surface.ts';
import { heightAt } from '../../../engine/world/shape.ts';
import { withoutMovers } from '../../../engine/world/without-movers.ts';
import { solidOf } from '../../../engine/world/solid.ts';
import type { World } from '../../../engine/world/world.ts';
import type { Level } from '../../../game/levels/format.ts';
import type { Version } from './history.ts';
import { snap } from './paths.ts';
import { spaceAt, type Space } from './spaces.ts';
import type { Tool, ToolContext } from './tool.ts';

export interface Opening {
  readonly pane: Pane;
  readonly height: number;
}

/** Metres. Anything wider is a room, in which a leaf of the usual size stands free. */
const WIDEST = 6;
const FREE = { width: 2, height: 2.75 };
/** Metres within which two widths are the same. */
const TIE = 1e-6;
/** The cosine of the most by which a jamb may be splayed. A line across a room's corner meets its walls more obliquely. */
const SQUARE = 0.85;

const hit = new Hit();

type Chord = readonly [Point, Point];

const lengthOf = (chord: Chord | undefined): number => (chord ? distance(...chord) : Infinity);
const shortest = (chords: (Chord | undefined)[]): Chord | undefined =>
  chords.reduce((best, chord) => (lengthOf(chord) < lengthOf(best) - TIE ? chord : best));

/** From wall to wall through a point. */
function chordThrough(world: World, [x, y]: Point, z: number, bearing: number): Chord | undefined {
  const [left, right] = [-1, 1].map((sign): Point | undefined => {
    const direction = vector(sign * sinDegrees(bearing), sign * cosDegrees(bearing), 0);
    const isWall = trace(world, vector(x, y, z), direction, WIDEST, hit, false) && hit.surface.id !== 0;
    const isJamb =
      isWall && Math.abs(vec3.dot(normalAt(vector(), hit.surface, hit.point), direction)) > SQUARE;
    return isJamb ? [hit.point[0], hit.point[1]] : undefined;
  });
  const chord = left && right && ([left, right] as const);
  return lengthOf(chord) > 0.1 && lengthOf(chord) <= WIDEST ? chord : undefined;
}

/** Those along the grid come first, and so win a tie. */
const BEARINGS = [90, 0, ...Array.from({ length: 180 }, (_, degrees) => degrees)];

function narrowest(context: ToolContext, point: Point): [Chord, Space] | undefined {
  const space = spaceAt(context.world, point, context.storey);
  if (!space) return undefined;
  // Low, to pass under an arch at its full width.
  const z = space.floor + Math.min(0.5, (space.ceiling - space.floor) / 4);
  const walls = withoutMovers(solidOf(context.world));
  const chord = shortest(BEARINGS.map((bearing) => chordThrough(walls, point, z, bearing)));
  return chord && [chord, space];
}

/** The point is not snapped, since a thin wall may lie between the lines of the grid. Nothing, if it is in rock. */
function openingAt(context: ToolContext, point: Point): Opening | undefined {
  const { world, storey, grid } = context;
  const onGrid = point.map((value) => snap(value, grid || 0.001)) as Point;
  const [snapped, exact] = [onGrid, point].map((each) => narrowest(context, each));
  // On the face of a wall, the grid's point may have the height of the room and not of the opening.
  const found = exact && snapped?.[1].gap.ceiling !== exact[1].gap.ceiling ? [exact] : [snapped, exact];
  const chord = shortest(found.map((each) => each?.[0]));
  if (!chord) {
    const space = spaceAt(world, onGrid, storey);
    const [left, right] = [-0.5, 0.5].map((side): Point => [
      snap(onGrid[0] + side * FREE.width, 0.001),
      onGrid[1],
    ]);
    const height = space && snap(Math.min(FREE.height, space.ceiling - space.floor), 0.001);
    return height ? { pane: { left, right, bottom: snap(space.floor, 0.001) }, height } : undefined;
  }
  const { gap, ceiling } = found.find((each) => each?.[0] === chord)![1];
  const along = [0, 0.25, 0.5, 0.75, 1].map((share) => between(...chord, share));
  const bottom = snap(Math.min(...along.map((each) => heightAt(gap.bottom, ...each))), 0.001);
  const top =
    ceiling < Infinity ? Math.max(...along.map((each) => heightAt(gap.top, ...each))) : bottom + FREE.height;
  const [left, right] = chord.map((end) => end.map((value) => snap(value, 0.001)) as Point);
  return { pane: { left, right, bottom }, height: snap(top - bottom, 0.001) };
}

/** A tool that puts something across the opening that is clicked. */
export const openingTool = (hint: string, make: (level: Level, opening: Opening) => Version): Tool => ({
  hints: [hint],
  takes: 'spot',
  unsnapped: true,
  aim: (context, point) => openingAt(context, point)?.pane,
  make(context, [point]) {
    const opening = openingAt(context, point);
    if (!opening)
      throw new Error('There is only rock here. Carve the doorway or the window as a room first.');
    return make(context.level, opening);
  },
});
