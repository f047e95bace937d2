import { VIEW_SHIFT } from '../../view/layout.ts';
import { REALS } from '../constants.ts';
import { vec, type Bindings, type Vec } from './common.ts';
import { shade } from './shade.ts';
import { rayThrough, sightOf, spanAt } from './spans.ts';

const [ray, sight] = [vec(), vec()];

/** Returns false where nothing is reflected. */
export function reflect(out: Vec, b: Bindings): boolean {
  const { floats, words } = b.frame.spans;
  rayThrough(ray, b, 2 * b.x + 1, 2 * b.y + 1)[2] *= -1;
  const span = spanAt(b, sightOf(sight, b, ray), true);
  if (sight[1] < floats[span + 1] || words[span + 3] >>> VIEW_SHIFT === 0) return false;
  shade(out, b, span, sight, ray);
  for (let i = 0; i < 3; i++) out[i] = Math.sqrt((out[i] * b.u.eye[3]) / REALS.REFLECTION_RANGE);
  return true;
}
