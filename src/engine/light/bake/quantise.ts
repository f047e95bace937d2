// Quantises the filtered charts into the byte planes of an atlas.

import { mix } from '../../math/vector.ts';
import {
  BOUNCE,
  GLOW,
  levelCode,
  OPENNESS,
  OPENNESS_STEPS,
  PATCH,
  PLANES,
  REGION,
  SKY,
  SKY_TINT,
  TINTED_PLANES,
} from '../atlas.ts';
import { fillBorder, type Layout } from '../charts.ts';
import { regionCode } from '../local-exposure.ts';
import { DIVIDED, SAMPLE_SIZE, SKY_COLOUR } from './gather.ts';
import type { IrradianceCache } from './path-tracer.ts';
import type { ChartBuffer } from './chart-buffer.ts';

const levelAt = (samples: Float32Array, at: number): number =>
  (samples[at] + samples[at + 1] + samples[at + 2]) / 3;

/** A texel's own light has this share in its region, and the regions that it sees have the rest. */
const OWN_SHARE = 0.33;

/** Leaves the patch plane empty. In a first pass, the texels have seen no regions. */
export function quantise(layout: Layout, buffers: readonly ChartBuffer[], isFirst: boolean): IrradianceCache {
  const plane = (): Uint8Array => new Uint8Array(layout.width * layout.height);
  const valid = plane();
  let glowRange = 0;
  let isTinted = false;
  for (const { samples } of buffers) {
    for (let at = 0; at < samples.length; at += SAMPLE_SIZE) {
      glowRange = Math.max(glowRange, levelAt(samples, at + GLOW));
      isTinted ||= levelAt(samples, at + SKY_COLOUR) > 0;
    }
  }
  const planes = Array.from({ length: isTinted ? TINTED_PLANES : PLANES }, plane);

  const writeShares = (first: number, texel: number, samples: Float32Array, at: number): void => {
    const level = levelAt(samples, at);
    planes[first][texel] = level > 0 ? Math.round((85 * samples[at]) / level) : 85;
    planes[first + 1][texel] = level > 0 ? Math.round((85 * samples[at + 2]) / level) : 85;
  };
  const writeColour = (
    first: number,
    range: number,
    texel: number,
    samples: Float32Array,
    at: number,
  ): void => {
    const level = levelAt(samples, at + first);
    const code = level > 0 ? levelCode(level / range) : 0;
    if (code === 0) return;
    planes[first][texel] = code;
    writeShares(first + 1, texel, samples, at + first);
  };
  for (const buffer of buffers) {
    const { samples } = buffer;
    for (let own = 0; own < buffer.length; own++) {
      const texel = buffer.inAtlas(own);
      const at = own * SAMPLE_SIZE;
      planes[SKY][texel] = levelCode(samples[at + SKY]);
      if (isTinted) writeShares(SKY_TINT, texel, samples, at + SKY_COLOUR);
      writeColour(BOUNCE, 1, texel, samples, at);
      writeColour(GLOW, glowRange, texel, samples, at);
      planes[OPENNESS][texel] = Math.round(OPENNESS_STEPS * samples[at + OPENNESS]);
      const light = regionCode(
        samples[at + SKY] + levelAt(samples, at + BOUNCE),
        levelAt(samples, at + GLOW),
      );
      planes[REGION][texel] = Math.round(mix(samples[at + REGION], light, isFirst ? 1 : OWN_SHARE));
      valid[texel] = buffer.isExposed(own) && !samples[at + DIVIDED] ? 1 : 0;
    }
    for (const own of buffer.separated.flat()) valid[buffer.inAtlas(own)] = 0;
    for (const light of planes.toSpliced(PATCH, 1)) fillBorder(light, buffer.chart);
  }
  return { layout, planes, glowRange, valid };
}
