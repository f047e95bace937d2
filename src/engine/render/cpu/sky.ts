import { mix } from '../../math/vector.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { ramp, type Vec } from './common.ts';

export function cloudPlace(out: Vec, { u: { cloudOffset } }: Bindings, direction: Vec): void {
  const reach = 1 / (Math.abs(direction[2]) + 0.16);
  out[0] = direction[0] * reach * REALS.CLOUD_SCALE + cloudOffset[0];
  out[1] = direction[1] * reach * REALS.CLOUD_SCALE + cloudOffset[1];
  out[2] = reach * reach * REALS.CLOUD_SCALE * 0.6;
}

export function skyAt(
  out: Vec,
  { u: { zenith, horizon, cloudColour, cloudThreshold, sun, sunlight } }: Bindings,
  direction: Vec,
  clouds: Vec,
): void {
  const up = Math.max(direction[2], 0);
  const cover = ramp((clouds[0] * clouds[0] - cloudThreshold) * 3.5) * Math.min(up * 7, 1);
  let squared = 0;
  for (let i = 0; i < 3; i++) squared += (direction[i] - sun[i]) * (direction[i] - sun[i]);
  const glare = 0.035 / (1 + 14 * squared) + 0.7 / (1 + 1500 * squared);
  const disc = ramp((3.2e-4 - squared) * 8000);
  const shining = glare * (1 - 0.4 * cover) + disc * (12 - 11.5 * cover);
  for (let i = 0; i < 3; i++) {
    out[i] =
      mix(mix(horizon[i], zenith[i], Math.sqrt(up)), cloudColour[i] * clouds[1] * clouds[1], cover) +
      sunlight[i] * shining;
  }
}
