// The CPU twin of shaders/expand.frag and shaders/expand.vert.

import { vec3 } from 'gl-matrix';
import { mix } from '../../math/vector.ts';
import { REALS } from '../constants.ts';
import { addBeamDust } from './beams.ts';
import type { Bindings } from './bindings.ts';
import { field, roughLog2, vec, type Vec } from './common.ts';
import { edgeAt } from './edges.ts';
import { throughGlass } from './glass.ts';
import { throughHaze } from './haze.ts';
import { store } from './layer.ts';
import { sightOf, spanAt } from './lookup.ts';
import { rayThrough } from './rays.ts';
import { glossAt, shade } from './shade.ts';
import { withShine } from './shine.ts';
import { ditherAt } from './tone.ts';

const [ray, sight, span, clear] = [vec(), vec(), vec(), vec()];
const [otherRay, otherSight, otherSpan, other] = [vec(), vec(), vec(), vec()];

/** For the stage `radiance`, alpha is the distance. */
export function expand(own: Vec, b: Bindings): void {
  const { full, stage, face } = b;
  const entry = spanAt(span, b, sightOf(sight, b, rayThrough(ray, b, full ? -1 : 0)));
  if (b.inFloor && sight[1] < span[1]) return void own.fill(0);
  if (stage === 'surface') {
    face.read(span[3]);
    for (let i = 0; i < 3; i++) own[i] = (i < 2 ? field(face.id, 8 * i, 8) : face.view & 255) / 255;
  } else shade(own, b, span, sight, ray);
  if (stage === 'depth') own.fill((roughLog2(Math.max(own[3], 0.25)) + 2) / REALS.DEPTH_OCTAVES);
  if (stage === 'final' || stage === 'radiance') {
    if (glossAt[3] > 0 && !b.inFloor) withShine(own, b, glossAt, ray, face.flags);
    throughGlass(own, b, ray, face.view);
    vec3.copy(clear, own);
    if (!b.inFloor) throughHaze(own, b, ray, face.view, b.best);
    if (!b.inFloor && b.frame.beams.length > 0) addBeamDust(own, b, ray, face.view);
  }
  if (stage === 'final') finish(own, b, full ? edgeAt(b, span, entry, ray, sight, otherSpan, otherRay) : 0);
  if (stage !== 'radiance') own[3] = 1;
}

function finish(own: Vec, b: Bindings, edge: number): void {
  if (edge > 0.01) {
    shade(other, b, otherSpan, sightOf(otherSight, b, otherRay), otherRay, true);
    throughGlass(other, b, otherRay, b.face.view);
    for (let i = 0; i < 3; i++) other[i] += own[i] - clear[i];
    store(other, b);
    store(own, b);
    for (let i = 0; i < 3; i++) own[i] = mix(own[i], other[i], edge);
  } else store(own, b);
  if (b.inFloor || b.best) return;
  for (let i = 0, dither = ditherAt(b) / 255; i < 3; i++) own[i] += dither;
}
