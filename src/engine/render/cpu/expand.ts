import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { field, roughLog2, vec, type Vec } from './common.ts';
import { coverage } from './coverage.ts';
import { throughHaze } from './haze.ts';
import { glossAt, shade } from './shade.ts';
import { withShine } from './shine.ts';
import { ditherAt, storeReflected, toneMap } from './tone.ts';

const [ray, sight] = [vec(), vec()];

/** Sets `out` to the current span's colour along the pixel's ray, and its share of the pixel. */
export function expand(out: Vec, b: Bindings, pixelRay: Vec): void {
  const { span, stage } = b;
  for (let i = 0; i < 3; i++) ray[i] = pixelRay[i];
  const share = coverage(b, ray, sight);
  if (share <= 0) return void out.fill(0);
  if (stage === 'surface') {
    for (let i = 0; i < 3; i++) out[i] = (i < 2 ? field(span.tag, 8 * i, 8) : span.view & 255) / 255;
  } else shade(out, b, sight, ray);
  if (stage === 'depth') out.fill((roughLog2(Math.max(out[3], 0.25)) + 2) / REALS.DEPTH_OCTAVES);
  if (stage === 'final') finish(out, b);
  out[3] = share;
}

/** Sets `out` to the current span's radiance along the pixel's ray, and its distance. */
export function expandFloats(out: Vec, b: Bindings, pixelRay: Vec): void {
  for (let i = 0; i < 3; i++) ray[i] = pixelRay[i];
  coverage(b, ray, sight);
  shade(out, b, sight, ray);
  addShineAndHaze(out, b);
}

function addShineAndHaze(seen: Vec, b: Bindings): void {
  if (glossAt[3] > 0) withShine(seen, b, glossAt, ray, b.span.tag);
  throughHaze(seen, b, ray, b.span.view);
}

function finish(seen: Vec, b: Bindings): void {
  if (b.inFloor) return storeReflected(seen, b);
  addShineAndHaze(seen, b);
  toneMap(seen, b);
  for (let i = 0, dither = ditherAt(b) / 255; i < 3; i++) seen[i] += dither;
}
