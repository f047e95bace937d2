import { mix } from '../../math/vector.ts';
import { REFLECTED, UNDER_SKY, VIEW_SHIFT } from '../../view/layout.ts';
import { REALS } from '../constants.ts';
import { dot, field, roughLog2, vec, type Bindings, type Vec } from './common.ts';
import { edge, edgeAt } from './edges.ts';
import { throughHaze } from './haze.ts';
import { glossAt, shade } from './shade.ts';
import { rayThrough, sightOf, spanAt } from './spans.ts';
import { ditherAt, toneMap } from './tone.ts';
import { rippleAt } from './water.ts';

const [ray, sight, heading, otherSight, other, clear] = [vec(), vec(), vec(), vec(), vec(), vec()];

function shineOf(gloss: number): number {
  const grazing = 1 - Math.abs(ray[2]) / Math.sqrt(dot(ray, ray));
  return gloss * gloss * mix(REALS.LEAST_SHINE, 0.9, grazing * grazing * grazing * grazing);
}

function addReflection(own: Vec, b: Bindings, tag: number): void {
  let shine = shineOf(glossAt[3]);
  if ((tag & REFLECTED) !== 0) {
    const stir = glossAt[3] > 0.95 ? Math.max(b.u.drains[3], (tag & UNDER_SKY) !== 0 ? 0.35 : 0) : 0;
    const ripple = stir && stir * rippleAt(b, glossAt) * Math.min(1, 6 / own[3]);
    shine *= 1 + 0.9 * ripple;
    heading[0] = ray[0];
    heading[1] = ray[1];
    heading[2] = -ray[2] * (1 + 2 * REALS.RIPPLE_SLOPE * ripple);
    sight[1] = heading[2] / sight[2];
    shade(other, b, spanAt(b, sight, true), sight, heading, true);
  } else if ((tag & UNDER_SKY) !== 0 && b.frame.wet) {
    for (let i = 0; i < 3; i++) other[i] = 0.6 * b.u.horizon[i];
  } else return;
  for (let i = 0; i < 3; i++) own[i] = mix(own[i], other[i], shine);
}

/** Sets `own` to the colour of the pixel that is x from the left and y from the bottom. */
export function expand(own: Vec, b: Bindings, x: number, y: number): void {
  const { full, stage } = b;
  b.dither = ditherAt(x, y);
  sightOf(sight, b, rayThrough(ray, b, x + (full ? 0.25 : 0.5), y + 0.5));
  const span = spanAt(b, sight, false);
  const tag = b.frame.spans.words[span + 3];
  if (stage === 'surface') {
    for (let i = 0; i < 3; i++) own[i] = field(tag, i < 2 ? 8 * i : VIEW_SHIFT, 8) / 255;
    return;
  }
  shade(own, b, span, sight, ray);
  if (stage === 'depth') own.fill((roughLog2(Math.max(own[3], 0.25)) + 2) / REALS.DEPTH_OCTAVES);
  if (stage !== 'final') return;

  if (full) edgeAt(b, x, y, span, ray, sight);
  if (glossAt[3] > 0) addReflection(own, b, tag);
  for (let i = 0; i < 3; i++) clear[i] = own[i];
  throughHaze(own, b, ray, tag >>> VIEW_SHIFT);
  if (full && edge.share > 0.01) {
    shade(other, b, edge.span, sightOf(otherSight, b, edge.ray), edge.ray);
    for (let i = 0; i < 3; i++) other[i] += own[i] - clear[i];
    toneMap(other, b);
    toneMap(own, b);
    for (let i = 0; i < 3; i++) own[i] = mix(own[i], other[i], edge.share);
  } else toneMap(own, b);
  for (let i = 0; i < 3; i++) own[i] += b.dither / 255;
}
