// An edge-preserving à-trous filter: it diffuses light between connected texels, over strides that double. What one
// texel loses another gains, so the mean is kept, and differences that the variance cannot explain are left, so
// shadows keep their edges. Very noisy light is levelled towards its mean. The rest is only straightened towards a
// linear gradient, which stays true at a chart's edge, where it has to meet the next chart's.

import { texelArea } from '../charts.ts';
import { GROUPS, SAMPLE_SIZE, VARIANCE } from './gather.ts';
import type { ChartBuffer } from './chart-buffer.ts';

/** In texels, and in metres. */
const WIDEST_STRIDE = 8;
const WIDEST_METRES = 3;
/** The share of a difference that moves when nothing resists it. */
const FLOW = 0.3;
/** A squared difference of this many variances halves the flow. */
const TOLERANCE = 6;
/** Light whose noise is this share of it is levelled at half the full rate. */
const VERY_NOISY = 0.09;
/** The share of a texel's variance that goes with a unit of levelling, and the share that a straightening leaves. */
const LEVELLED_VARIANCE = 0.9;
const STRAIGHTENED_VARIANCE = 0.62;

/** One group of channels on one chart. */
class Signal {
  private readonly before: Float32Array;
  private readonly sums: Float32Array;
  private readonly noise: Float32Array;

  constructor(
    readonly light: Float32Array,
    readonly variance: Float32Array,
    private readonly channels: number,
  ) {
    this.before = new Float32Array(light.length);
    this.sums = new Float32Array(variance.length);
    this.noise = new Float32Array(variance.length);
  }

  /** A texel's own variance is a single noisy number, so it is raised to the mean of those around it. */
  spreadVariance(next: readonly Int32Array[]): void {
    const { variance, noise } = this;
    const own = variance.slice();
    for (let pass = 0; pass < 8; pass++) {
      const partners = next[pass % 2];
      noise.set(variance);
      for (let a = 0; a < partners.length; a++) {
        if (partners[a] < 0) continue;
        const flow = FLOW * (noise[partners[a]] - noise[a]);
        variance[a] += flow;
        variance[partners[a]] -= flow;
      }
    }
    // A firefly keeps its own high variance, or it would pass for a real feature.
    for (let a = 0; a < own.length; a++) variance[a] = Math.max(variance[a], own[a]);
  }

  /** Moves each pair of texels towards their mean. */
  level(partners: Int32Array): void {
    const { light, variance, channels, before, sums, noise } = this.snapshot();
    for (let a = 0; a < partners.length; a++) {
      const b = partners[a];
      if (b < 0) continue;
      const spread = noise[a] + noise[b] + 1e-20;
      const signalToNoise = (VERY_NOISY * (sums[a] + sums[b])) ** 2 / (2 * spread);
      const contrast = (sums[b] - sums[a]) ** 2 / (TOLERANCE * spread);
      const share = FLOW / (1 + contrast * contrast + signalToNoise * signalToNoise);
      for (let c = 0; c < channels; c++) {
        const flow = share * (before[b * channels + c] - before[a * channels + c]);
        light[a * channels + c] += flow;
        light[b * channels + c] -= flow;
      }
      variance[a] -= LEVELLED_VARIANCE * share * noise[a];
      variance[b] -= LEVELLED_VARIANCE * share * noise[b];
    }
  }

  /** Moves each three texels in a line towards a straight gradient. */
  straighten(partners: Int32Array): void {
    const { light, variance, channels, before, sums, noise } = this.snapshot();
    for (let a = 0; a < partners.length; a++) {
      const b = partners[a];
      const z = b < 0 ? -1 : partners[b];
      if (z < 0) continue;
      const spread = noise[b] + (noise[a] + noise[z]) / 4 + 1e-20;
      const contrast = ((sums[a] + sums[z]) / 2 - sums[b]) ** 2 / (TOLERANCE * spread);
      const share = FLOW / (1 + contrast * contrast);
      for (let c = 0; c < channels; c++) {
        const flow =
          share * ((before[a * channels + c] + before[z * channels + c]) / 2 - before[b * channels + c]);
        light[a * channels + c] -= flow / 2;
        light[b * channels + c] += flow;
        light[z * channels + c] -= flow / 2;
      }
    }
    for (let a = 0; a < variance.length; a++) variance[a] *= STRAIGHTENED_VARIANCE;
  }

  private snapshot(): this {
    const { light, channels, sums } = this;
    this.before.set(light);
    this.noise.set(this.variance);
    for (let a = 0; a < sums.length; a++) {
      sums[a] = channels === 1 ? light[a] : light[3 * a] + light[3 * a + 1] + light[3 * a + 2];
    }
    return this;
  }
}

export function denoise(buffer: ChartBuffer): void {
  const { samples, length, next } = buffer;
  if (length === 1) return;
  const strides: (readonly Int32Array[])[] = [next];
  const widest = Math.min(WIDEST_STRIDE, WIDEST_METRES / Math.sqrt(texelArea(buffer.chart, 0)));
  while (2 ** strides.length <= widest && 2 ** strides.length < length) {
    strides.push(strides.at(-1)!.map((half) => half.map((other) => (other < 0 ? -1 : half[other]))));
  }

  GROUPS.forEach(([first, channels], group) => {
    const variance = new Float32Array(length).map(
      (_, texel) => samples[texel * SAMPLE_SIZE + VARIANCE + group],
    );
    if (variance.every((value) => value === 0)) return;
    const inSamples = (i: number): number => Math.floor(i / channels) * SAMPLE_SIZE + first + (i % channels);
    const signal = new Signal(
      new Float32Array(length * channels).map((_, i) => samples[inSamples(i)]),
      variance,
      channels,
    );
    signal.spreadVariance(next);
    // Wide strides leave a faint grid pattern, which a last pass at the shortest stride removes.
    for (const axes of [...strides, next]) {
      for (const partners of axes) signal.level(partners);
      for (const partners of [...axes, ...axes]) signal.straighten(partners);
    }
    signal.light.forEach((value, i) => (samples[inSamples(i)] = Math.max(0, value)));
  });
}
