// Faults that one volume has by itself: an outline that crosses itself or encloses nothing, and a top that is
// nowhere above the bottom.

import { crossingOf, edgesOf, findNearEdges, NO_AREA } from '../../engine/level/edge-index.ts';
import type { Point } from '../../engine/level/format.ts';
import type { Prism } from '../../engine/level/prisms.ts';
import type { Problem } from '../../engine/level/problem.ts';
import { signedArea } from '../../engine/math/polygon.ts';
import { heightRange, shapeOf } from '../../engine/world/shape.ts';

function selfCrossing(points: readonly Point[]): Point | null {
  let at: Point | null = null;
  findNearEdges(edgesOf(points), (edge, other) => (at ??= crossingOf(edge, other)) !== null);
  return at;
}

function faultOf(prism: Prism): Problem | undefined {
  const { points, placement } = prism;
  const isLink = prism.path[0] === 'links';
  const path = isLink ? [...prism.path] : [...prism.path, 'outline'];
  const at = selfCrossing(points);
  if (at) return { message: 'This outline crosses itself.', path, at };
  if (signedArea(points) < NO_AREA) {
    const message = isLink ? 'This opening has no width.' : 'This outline encloses nothing.';
    return { message, path, at: points[0] ?? [placement.plan[4], placement.plan[5]] };
  }
  const [lowest] = heightRange(shapeOf(prism, prism.bottom), prism);
  const [, highest] = heightRange(shapeOf(prism, prism.top), prism);
  if (highest > lowest) return;
  return { message: 'This top is nowhere above the bottom.', path: [...prism.path, 'top'], at: points[0] };
}

/** The copies of a repeat share their faults, so only the first is looked at. A link is reported once. */
export function* outlineProblems(prisms: readonly Prism[]): Generator<Problem> {
  const seen = new Set<string>();
  for (const prism of prisms) {
    const key = prism.path.join();
    const fault = !seen.has(key) && faultOf(prism);
    if (fault || prism.path[0] === 'parts') seen.add(key);
    if (fault) yield fault;
  }
}
