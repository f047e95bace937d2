// The CPU twin of shaders/shine.glsl.

import { mix } from '../../math/vector.ts';
import { REFLECTED, UNDER_SKY } from '../../view/layout.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { dot, vec, type Vec } from './common.ts';
import { samplePicture } from './samplers.ts';
import { rippleAt } from './water.ts';

const [place, mirrored, other] = [vec(), vec(), vec()];

export function shineOf(gloss: number, ray: Vec): number {
  const grazing = 1 - Math.abs(ray[2]) / Math.sqrt(dot(ray, ray));
  return gloss * gloss * mix(REALS.LEAST_SHINE, 0.9, grazing * grazing * grazing * grazing);
}

export function withShine(own: Vec, b: Bindings, glossAt: Vec, ray: Vec, flags: number): void {
  const { rain, pixelSize, exposure, horizon, wetness } = b.u;
  const underSky = (flags & UNDER_SKY) !== 0;
  const stir = glossAt[3] > REALS.WATER_GLOSS && flags & REFLECTED ? Math.max(rain, underSky ? 0.35 : 0) : 0;
  const ripple = stir && stir * rippleAt(b, glossAt) * Math.min(1, 6 / Math.max(own[3], 1));
  const shine = shineOf(glossAt[3], ray) * (1 + 0.5 * ripple);
  for (let i = 0; i < 3; i++) own[i] *= 1 + 0.3 * ripple;
  if (flags & REFLECTED) {
    const shift = (ripple * REALS.RIPPLE_SLOPE) / pixelSize;
    for (let side = -1; side <= 1; side += 2) {
      const aside = b.full && !b.best ? side * REALS.SOFTENING : 0;
      place[0] = (b.x + 0.5 + 0.4 * shift + aside) / b.floorScale;
      place[1] = (b.y + 0.5 + shift + aside) / b.floorScale;
      samplePicture(side < 0 ? mirrored : other, b.reflection, place);
    }
    for (let i = 0; i < 4; i++) mirrored[i] = 0.5 * (mirrored[i] + other[i]);
    for (let i = 0; i < 3; i++) {
      const seen = mirrored[i] / Math.max(mirrored[3], 0.05);
      own[i] = mix(
        own[i],
        (seen * seen * REALS.REFLECTION_RANGE) / exposure,
        shine * Math.min(4 * mirrored[3], 1),
      );
    }
  } else if (underSky && wetness > 0) {
    for (let i = 0; i < 3; i++) own[i] = mix(own[i], 0.45 * horizon[i], shine);
  }
}
