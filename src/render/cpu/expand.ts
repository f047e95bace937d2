import { vec3 } from 'gl-matrix';
import { mix } from '../../math/vector.ts';
import { VIEW_SHIFT } from '../../view/layout.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { field, roughLog2, vec, type Vec } from './common.ts';
import { edge, edgeAt } from './edges.ts';
import { throughHaze } from './haze.ts';
import { glossAt, shade } from './shade.ts';
import { withShine } from './shine.ts';
import { rayThrough, sightOf, spanAt } from './spans.ts';
import { ditherAt, toneMap } from './tone.ts';

const [ray, sight, otherSight, other, clear] = [vec(), vec(), vec(), vec(), vec()];

export function expand(own: Vec, b: Bindings): void {
  const { full, stage } = b;
  sightOf(sight, b, rayThrough(ray, b, full ? -1 : 0));
  const span = spanAt(b, sight, false);
  const tag = b.frame.spans.words[span + 3] | 0;
  if (stage === 'surface') {
    for (let i = 0; i < 3; i++) own[i] = field(tag, i < 2 ? 8 * i : VIEW_SHIFT, 8) / 255;
    own[3] = 1;
    return;
  }
  shade(own, b, span, sight, ray);
  if (stage === 'depth') own.fill((roughLog2(Math.max(own[3], 0.25)) + 2) / REALS.DEPTH_OCTAVES);
  if (stage === 'final') finish(own, b, span, tag);
  own[3] = 1;
}

function finish(own: Vec, b: Bindings, span: number, tag: number): void {
  const { full } = b;
  if (full) edgeAt(b, span, ray, sight);
  if (glossAt[3] > 0) withShine(own, b, glossAt, ray, tag);
  vec3.copy(clear, own);
  throughHaze(own, b, ray, tag >>> VIEW_SHIFT);
  if (full && edge.share > 0.01) {
    shade(other, b, edge.span, sightOf(otherSight, b, edge.ray), edge.ray, true);
    for (let i = 0; i < 3; i++) other[i] += own[i] - clear[i];
    toneMap(other, b);
    toneMap(own, b);
    for (let i = 0; i < 3; i++) own[i] = mix(own[i], other[i], edge.share);
  } else toneMap(own, b);
  for (let i = 0, dither = ditherAt(b) / 255; i < 3; i++) own[i] += dither;
}
