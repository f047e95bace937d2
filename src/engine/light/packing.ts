// Packs linear light into the RGB10_A2 texels of lighting.ts, and back.

import { clamp, type Vec3 } from '../math/vector.ts';
import { LIGHT_RANGE } from './lighting.ts';

const STEPS = 4096;

/** The ten-bit code by the fourth root of the light, since two square roots cost far less than a cube root. */
const CODES = Uint16Array.from({ length: STEPS + 1 }, (_, step) => {
  const root = step / STEPS;
  return Math.round(1023 * root * Math.cbrt(root));
});

const code = (light: number): number =>
  CODES[light < LIGHT_RANGE ? (Math.sqrt(Math.sqrt(light / LIGHT_RANGE)) * STEPS + 0.5) | 0 : STEPS];

export const packLight = (red: number, green: number, blue: number): number =>
  code(red) | (code(green) << 10) | (code(blue) << 20) | (3 << 30);

export function unpackLight(out: Vec3, texel: number): Vec3 {
  for (let c = 0; c < 3; c++) {
    const root = ((texel >>> (10 * c)) & 1023) / 1023;
    out[c] = LIGHT_RANGE * root * root * root;
  }
  return out;
}

/** The share of its code by which a texel beyond a chart's edge may differ from the edge. */
const STEEPEST = 0.1;

/** The next texel along a gradient, so that two charts that meet agree on the line between them. */
export function extendLight(edge: number, inner: number): number {
  let texel = 3 << 30;
  for (let shift = 0; shift < 30; shift += 10) {
    const own = (edge >>> shift) & 1023;
    const step = clamp(own - ((inner >>> shift) & 1023), -STEEPEST * own, STEEPEST * own);
    texel |= Math.min(1023, Math.round(own + step)) << shift;
  }
  return texel;
}
