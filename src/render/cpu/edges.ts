import { SPAN_WORDS } from '../../view/layout.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { vec, type Vec } from './common.ts';
import { rayThrough, sightOf, spanAt } from './spans.ts';

const [left, right, rightSight] = [vec(), vec(), vec()];

function overhang(out: Vec, { u: { screen, pitch }, frame }: Bindings, span: number, sight: Vec): void {
  const stretch = frame.camera.sheared
    ? 1
    : Math.max(1, Math.abs((pitch[0] * pitch[0]) / sight[2] + sight[1] * pitch[2]));
  const height = (screen[2] * stretch) / sight[2];
  out[0] = 0.5 - Math.min(frame.spans.floats[span] - sight[1], 0.5 * height) / height;
  out[1] = 0.5 - Math.min(sight[1] - frame.spans.floats[span + 1], 0.5 * height) / height;
}

export const edge = { share: 0.5, span: 0, ray: vec() };

export function edgeAt(b: Bindings, span: number, ray: Vec, sight: Vec): void {
  const { words, floats } = b.frame.spans;
  overhang(left, b, span, sight);
  edge.span = spanAt(b, sightOf(rightSight, b, rayThrough(edge.ray, b, 1)), false);
  overhang(right, b, edge.span, rightSight);
  if (words[edge.span + 3] !== words[span + 3]) {
    edge.share = 0.5 * (left[0] + left[1] + 1 - right[0] - right[1]);
    return;
  }
  edge.share = 0.5 * (left[0] + left[1] + right[0] + right[1]);
  if (edge.share === 0) return;
  const fromRight = right[0] + right[1] > left[0] + left[1] + 0.01;
  const above = fromRight ? right[0] > right[1] : left[0] > left[1];
  edge.span = (fromRight ? edge.span : span) + (above ? SPAN_WORDS : -SPAN_WORDS);
  if (!fromRight) edge.ray.set(ray);
  const top = floats[edge.span];
  const bottom = floats[edge.span + 1];
  const inset = Math.min(0.5 * (top - bottom), REALS.SLIVER_INSET * b.u.screen[2]);
  edge.ray[2] = (above ? bottom + inset : top - inset) * (fromRight ? rightSight[2] : sight[2]);
}
