// A lucky ray or two, through a far doorway say, can double a texel's light. The filter would leave that as a
// spot, so a texel that outshines nearly all of those around it is first brought down to them.

import { GROUPS, SAMPLE_SIZE } from './gather.ts';
import type { Sheet } from './sheet.ts';

/** Texels to each side. Where lucky rays are common in that square, they are the light, and stay. */
const REACH = 2;
/** A speck is this many times as bright as all but a few rivals. */
const OUTSHINES = 1.2;
const RIVALS = 2;
const FEWEST_AROUND = 5;

function around(sheet: Sheet, texel: number): number[] {
  const others: number[] = [];
  for (let up = -REACH; up <= REACH; up++) {
    for (let across = -REACH; across <= REACH; across++) others.push(sheet.beside(texel, across, up));
  }
  return others.filter((other) => other >= 0 && other !== texel && sheet.isExposed(other));
}

export function despeckle(sheet: Sheet): void {
  const { samples, length, next } = sheet;
  for (const [first, channels] of GROUPS) {
    const light = new Float32Array(length);
    for (let texel = 0; texel < length; texel++) {
      for (let c = 0; c < channels; c++) light[texel] += samples[texel * SAMPLE_SIZE + first + c];
    }
    const suspects = new Set<number>();
    for (const partners of next) {
      partners.forEach((other, texel) => {
        if (other < 0) return;
        if (light[texel] > OUTSHINES * light[other]) suspects.add(texel);
        if (light[other] > OUTSHINES * light[texel]) suspects.add(other);
      });
    }
    for (const texel of suspects) {
      const others = around(sheet, texel).sort((a, b) => light[b] - light[a]);
      if (others.length < FEWEST_AROUND || light[texel] <= OUTSHINES * light[others[RIVALS]]) continue;
      const source = others[RIVALS] * SAMPLE_SIZE + first;
      samples.copyWithin(texel * SAMPLE_SIZE + first, source, source + channels);
    }
  }
}
