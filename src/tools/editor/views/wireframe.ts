// The selection's edges, laid over the 3D view. They come straight from the level, so they show an edit
// before the world has been compiled again.

import type { Point } from '../../../engine/level/format.ts';
import { edgesOf } from '../../../engine/level/edge-index.ts';
import { between } from '../../../engine/math/polygon.ts';
import { TAU } from '../../../engine/math/trig.ts';
import { vector, type Vec3 } from '../../../engine/math/vector.ts';
import type { Frame } from '../../../engine/view/frame.ts';
import { projectPoint } from '../../../engine/view/lens.ts';
import { heightAt, PLANE } from '../../../engine/world/shape.ts';
import { centreOf, isMarker, type Item } from '../model/items.ts';
import { COLOURS } from './theme.ts';

/** Metres in front of the eye at which lines are cut off. */
const NEAR = 0.05;
const CURVE_STEPS = 12;
/** Metres of a shaft to the sky that are shown. */
const SHAFT = 30;
/** A whole building's edges would only hide it. */
const MOST_ITEMS = 200;

function edgesIn({ points, brush, low, high }: Item): [Vec3, Vec3][] {
  const foot = (point: Point): Vec3 => vector(...point, brush ? heightAt(brush.bottom, ...point) : low);
  const head = (point: Point): Vec3 =>
    vector(...point, brush ? Math.min(heightAt(brush.top, ...point), high + SHAFT) : high);
  const steps =
    !brush || points.length > 16 || (brush.bottom.kind === PLANE && brush.top.kind === PLANE)
      ? 1
      : CURVE_STEPS;
  const postEvery = Math.ceil(points.length / 8);
  return edgesOf(points).flatMap(([from, to], i) => {
    const rims = Array.from({ length: steps }, (_, step) =>
      [step, step + 1].map((end) => between(from, to, end / steps)),
    );
    const edges = rims.flatMap((ends) => [ends.map(foot), ends.map(head)]);
    return (i % postEvery ? edges : [...edges, [foot(from), head(from)]]) as [Vec3, Vec3][];
  });
}

/** Where a marker is in the frame: pixels, and depth. */
export const markerIn = (frame: Frame, item: Item): Vec3 =>
  projectPoint(frame, vector(...centreOf(item)), vector());

export function drawWireframe(context: CanvasRenderingContext2D, frame: Frame, items: readonly Item[]): void {
  const project = (point: Vec3): Vec3 => projectPoint(frame, point, vector());
  context.beginPath();
  for (const each of items.slice(0, MOST_ITEMS)) {
    const item = { ...each, ...each.face };
    if (isMarker(item)) {
      const [x, y, depth] = markerIn(frame, item);
      const radius = Math.max(10, (0.45 * frame.camera.focal) / depth);
      if (depth < NEAR) continue;
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, TAU);
      continue;
    }
    for (const [a, b] of edgesIn(item)) {
      const ends = [project(a), project(b)];
      const share = (NEAR - ends[0][2]) / (ends[1][2] - ends[0][2]);
      if (ends.every((end) => end[2] < NEAR)) continue;
      const [from, to] = ends.map((end) =>
        end[2] < NEAR ? project(a.map((value, i) => value + (b[i] - value) * share)) : end,
      );
      context.moveTo(from[0], from[1]);
      context.lineTo(to[0], to[1]);
    }
  }
  Object.assign(context, { strokeStyle: '#0008', lineWidth: 3 }).stroke();
  Object.assign(context, { strokeStyle: COLOURS.chosen, lineWidth: 1.25 }).stroke();
}
