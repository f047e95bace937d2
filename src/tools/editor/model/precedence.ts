// Finds where the order of parts matters. Air and solid conflict wherever they touch, since the later one
// fills the place and paints the face. Two of one fill conflict only where they overlap in different paints.

import { indexOf } from '../../../engine/level/edge-index.ts';
import type { Painted, Part, Point } from '../../../engine/level/format.ts';
import type { Level } from '../../../game/levels/format.ts';
import { prismsOf } from '../../../engine/level/prisms.ts';
import { sharedArea } from '../../../engine/math/overlap.ts';
import { boxOf } from '../../../engine/math/polygon.ts';
import { CsgBrush } from '../../../engine/world/faces.ts';
import { sameValue } from './paths.ts';

/** Metres within which two volumes touch. */
const NEAR = 0.001;
/** Square metres of overlap that are ignored. */
const NO_AREA = 1e-7;

const NUDGES: Point[] = [
  [NEAR, 0],
  [-NEAR, 0],
  [0, NEAR],
  [0, -NEAR],
];

const topOf = ({ prism, high }: CsgBrush): number => (prism.top === 'sky' ? Infinity : high);
const lookOf = ({ prism: { wall, floor, ceiling, fade } }: CsgBrush): object => ({
  wall,
  floor,
  ceiling,
  fade,
});

function contend(a: CsgBrush, b: CsgBrush): boolean {
  const sharedHeight = Math.min(topOf(a), topOf(b)) - Math.max(a.low, b.low);
  const overlap = ([east, north]: Point): boolean => {
    const nudged = a.prism.points.map(([x, y]): Point => [x + east, y + north]);
    return sharedArea(nudged, b.prism.points) > NO_AREA;
  };
  if (a.prism.fill !== b.prism.fill) return sharedHeight > -NEAR && NUDGES.some(overlap);
  return sharedHeight > 0 && !sameValue(lookOf(a), lookOf(b)) && overlap([0, 0]);
}

/**
 * For a list of parts that inherit `paints`, a function that finds an earlier part which the one at `index` must
 * stay after, among those that pass the test.
 */
export function precedenceIn(
  level: Level,
  parts: Part[],
  paints: Painted = {},
): (index: number, among: (earlier: number) => boolean) => number | undefined {
  const brushes = prismsOf({ ...level, parts: [{ ...paints, parts }] })
    .filter(({ points }) => points.length >= 3)
    .map((prism) => new CsgBrush(prism));
  if (brushes.length === 0) return () => undefined;
  const ownerOf = ({ prism }: CsgBrush): number => prism.path[3] as number;
  const owned = parts.map((): CsgBrush[] => []);
  for (const brush of brushes) owned[ownerOf(brush)].push(brush);
  const boxes = indexOf(brushes.map(({ prism }) => prism.points));

  return (index, among) => {
    for (const brush of owned[index]) {
      const [x0, y0, x1, y1] = boxOf(brush.prism.points);
      const rival = boxes
        .search(x0 - NEAR, y0 - NEAR, x1 + NEAR, y1 + NEAR)
        .map((i) => brushes[i])
        .find((other) => ownerOf(other) < index && among(ownerOf(other)) && contend(brush, other));
      if (rival) return ownerOf(rival);
    }
  };
}
