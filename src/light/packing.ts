// Packs linear light into the RGB10_A2 texels of lighting.ts, and back.

import type { Vec3 } from '../math/vector.ts';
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
