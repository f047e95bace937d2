// Removes noise by letting light diffuse between joined texels, over strides that double. It flows only where
// two texels differ by no more than their noise explains, so shadows keep their edges; and what one texel
// loses another gains, so the mean is kept.

import { GROUPS, SAMPLE_SIZE, VARIANCE } from './gather.ts';
import type { Sheet } from './sheet.ts';

const DOUBLINGS = 4;
/** The share of a difference that flows when nothing resists it. */
const FLOW = 0.3;
/** A squared difference of this many variances halves the flow. */
const TOLERANCE = 7;
/** How much of a texel's variance is removed by a unit of flow. */
const CALMING = 0.9;

/** Each texel's own estimate is a single noisy number, so it is first averaged with those around it. */
function smoothVariance(variance: Float32Array, { next, length }: Sheet): void {
  for (let pass = 0; pass < 8; pass++) {
    const partners = next[pass % 2];
    const before = variance.slice();
    for (let texel = 0; texel < length; texel++) {
      if (partners[texel] < 0) continue;
      const flow = FLOW * (before[partners[texel]] - before[texel]);
      variance[texel] += flow;
      variance[partners[texel]] -= flow;
    }
  }
}

function diffuse(light: Float32Array, channels: number, variance: Float32Array, partners: Int32Array): void {
  const before = light.slice();
  const noise = variance.slice();
  for (let texel = 0; texel < partners.length; texel++) {
    const other = partners[texel];
    if (other < 0) continue;
    let difference = 0;
    for (let c = 0; c < channels; c++)
      difference += before[other * channels + c] - before[texel * channels + c];
    const surprise = (difference * difference) / (TOLERANCE * (noise[texel] + noise[other]) + 1e-20);
    const share = FLOW / (1 + surprise * surprise);
    for (let c = 0; c < channels; c++) {
      const flow = share * (before[other * channels + c] - before[texel * channels + c]);
      light[texel * channels + c] += flow;
      light[other * channels + c] -= flow;
    }
    variance[texel] -= CALMING * share * noise[texel];
    variance[other] -= CALMING * share * noise[other];
  }
}

export function denoise(sheet: Sheet): void {
  const { samples, length } = sheet;
  if (length === 1) return;
  const strides: Int32Array[] = [...sheet.next];
  while (strides.length < 2 * DOUBLINGS) {
    const half = strides[strides.length - 2];
    strides.push(half.map((other) => (other < 0 ? -1 : half[other])));
  }
  const useful = strides.filter((partners) => partners.some((other) => other >= 0));

  GROUPS.forEach(([first, channels], group) => {
    const variance = new Float32Array(length);
    for (let texel = 0; texel < length; texel++)
      variance[texel] = samples[texel * SAMPLE_SIZE + VARIANCE + group];
    if (variance.every((value) => value === 0)) return;
    const light = new Float32Array(length * channels);
    const inSamples = (i: number): number => Math.floor(i / channels) * SAMPLE_SIZE + first + (i % channels);
    for (let i = 0; i < light.length; i++) light[i] = samples[inSamples(i)];
    smoothVariance(variance, sheet);
    for (const partners of useful) diffuse(light, channels, variance, partners);
    // Wide strides leave a faint weave, which the shortest ones take out.
    for (const partners of sheet.next) diffuse(light, channels, variance, partners);
    for (let i = 0; i < light.length; i++) samples[inSamples(i)] = light[i];
  });
}
