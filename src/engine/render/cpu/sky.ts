import { clamp, fract, mix } from '../../math/vector.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { cellBits, field, ramp, type Vec } from './common.ts';

export function cloudPlace(out: Vec, { u: { cloudOffset } }: Bindings, direction: Vec): void {
  const reach = 1 / (Math.abs(direction[2]) + REALS.CLOUD_CURVE);
  out[0] = direction[0] * reach * REALS.CLOUD_SCALE + cloudOffset[0];
  out[1] = direction[1] * reach * REALS.CLOUD_SCALE + cloudOffset[1];
  out[2] = reach * reach * REALS.CLOUD_SCALE * 0.6;
}

function starAt({ u }: Bindings, direction: Vec, up: number): number {
  const scale = REALS.STAR_CELLS / (1 + up);
  const x = direction[0] * scale;
  const y = direction[1] * scale;
  const bits = cellBits(Math.floor(x), Math.floor(y));
  const squared =
    (fract(x) - 0.25 - field(bits, 16, 8) / 510) ** 2 + (fract(y) - 0.25 - field(bits, 8, 8) / 510) ** 2;
  const radius = clamp(0.9 * u.pixelSize * scale, 0.05, 0.25);
  return Math.max(1 - squared / (radius * radius), 0) * Math.max(0.6 / (2 + field(bits, 24, 8)) - 0.006, 0);
}

/** `clouds` is as stored: the square root of what the shader is given. */
export function skyAt(out: Vec, b: Bindings, direction: Vec, clouds: Vec): void {
  const { zenith, horizon, afterglow, night, cloudColour, cloudThreshold, sun, sunlight } = b.u;
  const up = Math.max(direction[2], 0);
  let squared = 0;
  for (let i = 0; i < 3; i++) squared += (direction[i] - sun[i]) * (direction[i] - sun[i]);
  const towards = 1 - 0.25 * squared;
  const density = clouds[0] * clouds[0];
  const cover = ramp((density - cloudThreshold) * REALS.CLOUD_EDGE) * Math.min(up * 7, 1);
  let facing = 0;
  for (let i = 0; i < 2; i++) facing += (clouds[1 + i] * clouds[1 + i] - 0.5) * (direction[i] - 0.8 * sun[i]);
  const lit = clamp(1.75 - 1.8 * density + facing, 0.12, 1.15);
  const toMoon = Math.max(4 - squared, 0);
  const moon = 0.03 / (1 + 40 * toMoon) + ramp((3.2e-4 - toMoon) * 8000) * (1 - 0.9 * cover);
  const star = night > 0 ? night * up * starAt(b, direction, up) : 0;
  const glare = 0.035 / (1 + 14 * squared) + 0.7 / (1 + 1500 * squared);
  const disc = ramp((3.2e-4 - squared) * 8000);
  const shining = glare * (1 - 0.4 * cover) + disc * (12 - 11.5 * cover);
  for (let i = 0; i < 3; i++) {
    const glow = afterglow[i] * (towards * towards * towards - 0.3);
    const clear = mix(zenith[i], horizon[i] + glow, (1 - up) / (1 + 4 * up)) + star;
    const cloud = mix(0.7 * zenith[i] + 0.15 * cloudColour[i], cloudColour[i] + 0.5 * glow, lit);
    out[i] = mix(clear, cloud, cover) + night * moon + sunlight[i] * shining;
  }
}
