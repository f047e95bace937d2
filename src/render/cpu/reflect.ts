import { VIEW_SHIFT } from '../../view/layout.ts';
import type { Bindings } from './bindings.ts';
import { vec, type Vec } from './common.ts';
import { shade } from './shade.ts';
import { rayThrough, sightOf, spanAt } from './spans.ts';
import { storeReflected } from './tone.ts';

const [ray, sight] = [vec(), vec()];

export function reflect(out: Vec, b: Bindings): void {
  const { floats, words } = b.frame.spans;
  rayThrough(ray, b);
  const span = spanAt(b, sightOf(sight, b, ray), true);
  if (sight[1] < floats[span + 1] || words[span + 3] >>> VIEW_SHIFT === 0) return void out.fill(0);
  shade(out, b, span, sight, ray);
  storeReflected(out, b);
  out[3] = 1;
}
