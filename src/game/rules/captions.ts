// Which of the level's captions shows at a place.

import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../engine/math/vector.ts';
import type { Level } from '../levels/format.ts';

/** The caption whose circle the feet are deepest in, or -1. */
export function captionAt({ captions }: Level, feet: Vec3): number {
  let best = -1;
  let least = 1;
  for (let index = 0; captions && index < captions.length; index++) {
    const { at, radius } = captions[index];
    const share = vec3.squaredDistance(at, feet) / (radius * radius);
    if (share > least) continue;
    best = index;
    least = share;
  }
  return best;
}
