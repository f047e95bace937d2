// One lucky ray, through a far doorway say, can double a texel's light. The filter would spread that into a
// soft spot, so a texel that is far noisier than any around it takes their light instead.

import { GROUPS, SAMPLE_SIZE, VARIANCE } from './gather.ts';
import type { Sheet } from './sheet.ts';

/** Texels to each side. Where lucky rays are common in that square, they are the light, and stay. */
const REACH = 2;
/** A speck's noise is at least this share of its light, and its variance this many times that of all but a few rivals. */
const NOISY = 0.12;
const LONELY = 5;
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
  const { samples } = sheet;
  GROUPS.forEach(([first, channels], group) => {
    const varianceOf = (texel: number): number => samples[texel * SAMPLE_SIZE + VARIANCE + group];
    const lightOf = (texel: number): number => {
      let sum = 0;
      for (let c = 0; c < channels; c++) sum += samples[texel * SAMPLE_SIZE + first + c];
      return sum;
    };
    for (let texel = 0; texel < sheet.length; texel++) {
      if (varianceOf(texel) <= (NOISY * lightOf(texel)) ** 2) continue;
      const others = around(sheet, texel);
      const standsOut = (other: number): boolean =>
        varianceOf(texel) > LONELY * varianceOf(other) && lightOf(texel) > lightOf(other);
      if (others.length < FEWEST_AROUND || others.filter(standsOut).length < others.length - RIVALS) continue;
      const source = others.sort((a, b) => lightOf(a) - lightOf(b))[others.length >> 1] * SAMPLE_SIZE;
      samples.copyWithin(texel * SAMPLE_SIZE + first, source + first, source + first + channels);
      samples[texel * SAMPLE_SIZE + VARIANCE + group] = samples[source + VARIANCE + group];
    }
  });
}
