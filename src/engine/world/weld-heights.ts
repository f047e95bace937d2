// Snaps a volume's top or bottom to an earlier volume's, if the two are within WELD all over its outline.

import { indexOf } from '../level/edge-index.ts';
import type { Height, Point3 } from '../level/format.ts';
import type { Prism } from '../level/prisms.ts';
import { boxOf, middle } from '../math/polygon.ts';
import { compose, identity, invert, moveHeading, movePoint, type Transform } from '../math/transform.ts';
import { vector } from '../math/vector.ts';
import { heightAt, shapeOf, TOUCHING, type Shape } from './shape.ts';
import { WELD } from './weld-outlines.ts';

const CAPS = ['bottom', 'top'] as const;

function moveHeight(height: Height, move: Transform): Height {
  const moved = (point: Point3): Point3 => [...movePoint(vector(), move, vector(...point))] as Point3;
  if (typeof height === 'number') return height + move.lift;
  if ('slope' in height) return { slope: [moved(height.slope[0]), moved(height.slope[1])] };
  if ('dome' in height) return { ...height, dome: moved(height.dome) };
  if ('cone' in height) return { ...height, cone: moved(height.cone) };
  return { ...height, vault: moved(height.vault), along: moveHeading(move, height.along) };
}

/** The most by which two shapes differ over a prism, or any value from WELD up if it is that much. */
function greatestGap(a: Shape, b: Shape, { points }: Prism): number {
  if (a.level && b.level) return Math.abs(a.z - b.z);
  if (a.kind !== b.kind) return Infinity;
  const at = ([x, y]: readonly number[]): number => Math.abs(heightAt(a, x, y) - heightAt(b, x, y));
  const first = at(points[0]);
  return first >= WELD ? first : Math.max(at(middle(points)), ...points.map(at));
}

/** `groundZ` is the top of the ground, which comes before them all. A volume is never welded flat. */
export function weldHeights(volumes: readonly Prism[], groundZ = NaN): Prism[] {
  const welded = volumes.slice();
  if (volumes.length === 0) return welded;
  const index = indexOf(volumes.map(({ points }) => points));
  const shapes = volumes.flatMap((prism) => CAPS.map((cap) => shapeOf(prism, prism[cap])));

  /** The first earlier height that is within a weld of the shape, in the volume's frame, unless it is the same. */
  function nearTo(shape: Shape, prism: Prism, earlier: readonly number[]): Height | undefined {
    const { placement } = prism;
    const overGround = shape.level ? Math.abs(shape.z - groundZ) : Infinity;
    if (overGround < WELD) return overGround > TOUCHING ? groundZ - placement.lift : undefined;
    for (const j of earlier) {
      for (let side = 0; side < 2; side++) {
        const apart = greatestGap(shape, shapes[2 * j + side], prism);
        if (apart <= TOUCHING) return;
        if (apart >= WELD) continue;
        const move = compose(identity(), invert(identity(), placement), welded[j].placement);
        return moveHeight(welded[j][CAPS[side]] as Height, move);
      }
    }
  }

  volumes.forEach((prism, i) => {
    if (prism.points.length < 3 || greatestGap(shapes[2 * i], shapes[2 * i + 1], prism) < 2 * WELD) return;
    const [x0, y0, x1, y1] = boxOf(prism.points);
    const earlier = index.search(x0 - WELD, y0 - WELD, x1 + WELD, y1 + WELD, (j) => j < i);
    earlier.sort((a, b) => a - b);
    CAPS.forEach((cap, side) => {
      const height = nearTo(shapes[2 * i + side], prism, earlier);
      if (height === undefined) return;
      welded[i] = { ...welded[i], [cap]: height, welded: true };
      shapes[2 * i + side] = shapeOf(prism, height);
    });
  });
  return welded;
}
