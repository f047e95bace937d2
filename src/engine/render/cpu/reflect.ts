import type { Bindings } from './bindings.ts';
import { vec, type Vec } from './common.ts';
import { sightOf, spanAt } from './lookup.ts';
import { rayThrough } from './rays.ts';
import { shade } from './shade.ts';
import { storeReflected } from './tone.ts';

const [ray, sight, span] = [vec(), vec(), vec()];

export function reflect(out: Vec, b: Bindings): void {
  spanAt(span, b, sightOf(sight, b, rayThrough(ray, b)));
  if (sight[1] < span[1]) return void out.fill(0);
  shade(out, b, span, sight, ray);
  storeReflected(out, b);
  out[3] = 1;
}
