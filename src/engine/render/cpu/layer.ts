// The CPU twin of shaders/layer.glsl.

import { clamp } from '../../math/vector.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import type { Vec } from './common.ts';
import { storeReflected, toneMap } from './tone.ts';

export function store(radiance: Vec, b: Bindings): void {
  if (b.inFloor) return storeReflected(radiance, b);
  if (!b.best) return toneMap(radiance, b);
  for (let i = 0; i < 3; i++)
    radiance[i] = 1 / (1 + REALS.COMPRESSION * clamp(radiance[i] * b.u.exposure, 0, REALS.BRIGHTEST));
}
