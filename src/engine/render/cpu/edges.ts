// The CPU twin of shaders/edges.glsl.

import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { vec, type Vec } from './common.ts';
import { sightOf, spanAt, spanOf } from './lookup.ts';
import { rayThrough } from './rays.ts';

const [left, right, rightSight] = [vec(), vec(), vec()];

function overhang(out: Vec, { u: { pixelSize, tilt } }: Bindings, span: Vec, sight: Vec): void {
  const stretch = Math.max(1, Math.abs((tilt[0] * tilt[0]) / sight[2] - sight[1] * tilt[1]));
  const height = Math.min((pixelSize * stretch) / sight[2], 1 + Math.abs(sight[1]));
  out[0] = 0.5 - Math.min(span[0] - sight[1], 0.5 * height) / height;
  out[1] = 0.5 - Math.min(sight[1] - span[1], 0.5 * height) / height;
}

export function edgeAt(
  b: Bindings,
  span: Vec,
  entry: number,
  ray: Vec,
  sight: Vec,
  otherSpan: Vec,
  otherRay: Vec,
): number {
  overhang(left, b, span, sight);
  const rightEntry = spanAt(otherSpan, b, sightOf(rightSight, b, rayThrough(otherRay, b, 1)));
  if (b.inFloor && rightSight[1] < otherSpan[1]) return 0;
  overhang(right, b, otherSpan, rightSight);
  if (otherSpan[3] !== span[3]) return 0.5 * (left[0] + left[1] + 1 - right[0] - right[1]);
  const share = 0.5 * (left[0] + left[1] + right[0] + right[1]);
  if (share === 0) return 0;

  const fromRight = right[0] + right[1] > left[0] + left[1] + 0.01;
  const above = fromRight ? right[0] > right[1] : left[0] > left[1];
  const chosen = fromRight ? rightSight : sight;
  spanOf(otherSpan, b, (fromRight ? rightEntry : entry) + (above ? 4 : -4), chosen[0]);
  if (b.inFloor && Math.abs(otherSpan[above ? 1 : 0] - chosen[1]) > b.u.pixelSize * (1 + chosen[1] ** 2))
    return 0;
  if (!fromRight) otherRay.set(ray);
  const inset = Math.min(0.5 * (otherSpan[0] - otherSpan[1]), REALS.SLIVER_INSET * b.u.pixelSize);
  otherRay[2] = (above ? otherSpan[1] + inset : otherSpan[0] - inset) * chosen[2];
  return share;
}
