// Clamps fireflies. One or two bright rays, through a far doorway say, can double a texel's light, and the denoiser
// would leave that as a spot. So a texel that is brighter than nearly all of its neighbours first takes their value.

import { GROUPS, SAMPLE_SIZE } from './gather.ts';
import type { ChartBuffer } from './chart-buffer.ts';

/** Texels to each side. Bright texels that are common within that square are real light, and stay. */
const REACH = 2;
/** A firefly is this many times as bright as all but ALLOWED_BRIGHTER of its neighbours. */
const THRESHOLD = 1.2;
const ALLOWED_BRIGHTER = 2;
const FEWEST_AROUND = 5;

function around(buffer: ChartBuffer, texel: number): number[] {
  const others: number[] = [];
  for (let up = -REACH; up <= REACH; up++) {
    for (let across = -REACH; across <= REACH; across++) others.push(buffer.beside(texel, across, up));
  }
  return others.filter((other) => other >= 0 && other !== texel && buffer.isExposed(other));
}

export function clampFireflies(buffer: ChartBuffer): void {
  const { samples, length, next } = buffer;
  for (const [first, channels] of GROUPS) {
    const light = new Float32Array(length);
    for (let texel = 0; texel < length; texel++) {
      for (let c = 0; c < channels; c++) light[texel] += samples[texel * SAMPLE_SIZE + first + c];
    }
    const suspects = new Set<number>();
    for (const partners of next) {
      partners.forEach((other, texel) => {
        if (other < 0) return;
        if (light[texel] > THRESHOLD * light[other]) suspects.add(texel);
        if (light[other] > THRESHOLD * light[texel]) suspects.add(other);
      });
    }
    for (const texel of suspects) {
      const others = around(buffer, texel).sort((a, b) => light[b] - light[a]);
      if (others.length < FEWEST_AROUND || light[texel] <= THRESHOLD * light[others[ALLOWED_BRIGHTER]])
        continue;
      const source = others[ALLOWED_BRIGHTER] * SAMPLE_SIZE + first;
      samples.copyWithin(texel * SAMPLE_SIZE + first, source, source + channels);
    }
  }
}
