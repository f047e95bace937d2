// Lossless compression of one mip level of a texture array, at about half of zlib's size. Each sample is predicted,
// and the error is range coded. The same functions encode and decode: to decode, they fill in the texels as they go.

import type { RangeCoder } from '../image/range-coder.ts';

/** Green comes first, since red and blue are coded as differences from it. */
const CHANNELS = [1, 0, 2, 3];
const ALPHA = 3;
/** A gradient falls in one of seven classes, and a context has three gradients, a hint of three values and a channel. */
export const CONTEXTS = 7 ** 3 * 3 * 4;

const CLASSES = Uint8Array.from({ length: 1023 }, (_, i) => {
  const size = Math.abs(i - 511);
  return 3 + Math.sign(i - 511) * (size > 4 ? 3 : Math.min(size, 2));
});

/** Codes one sample against its prediction, and returns the error, which wraps round. */
function codeSample(
  coder: RangeCoder,
  context: number,
  texels: Uint8Array,
  at: number,
  predicted: number,
): number {
  const error = coder.number(context, ((texels[at] - predicted) << 24) >> 24);
  texels[at] = predicted + error;
  return error;
}

/** The finest level, with the median predictor and the gradient contexts of JPEG-LS. */
export function codeFinest(coder: RangeCoder, texels: Uint8Array, side: number): void {
  const count = texels.length / 4;
  // The first row has a row of zeros before it.
  const plane = new Int16Array(side + 1 + count);
  /** The sign of the error in the last channel, plus 1. */
  const hints = new Uint8Array(count);
  for (const channel of CHANNELS) {
    const isDifference = channel % 2 === 0;
    for (let i = 0; i < count; i++) {
      const [diagonal, above, left] = [plane[i], plane[i + 1], plane[i + side]];
      const gradients =
        49 * CLASSES[511 + plane[i + 2] - above] +
        7 * CLASSES[511 + above - diagonal] +
        CLASSES[511 + diagonal - left];
      const median = Math.max(
        Math.min(left, above),
        Math.min(Math.max(left, above), left + above - diagonal),
      );
      const base = isDifference ? texels[4 * i + 1] : 0;
      const context = (3 * gradients + (isDifference ? hints[i] : 0)) * 4 + channel;
      hints[i] = 1 + Math.sign(codeSample(coder, context, texels, 4 * i + channel, base + median));
      plane[i + side + 1] = texels[4 * i + channel] - base;
    }
  }
}

/** Any other level is the mean of the last in linear light, but for rounding. The mean's fraction is the context. */
export function codeCoarser(coder: RangeCoder, texels: Uint8Array, side: number, finer: Uint8Array): void {
  const stride = 8 * side;
  for (let at = 0; at < texels.length; at++) {
    const channel = at & 3;
    const from = 2 * at - channel + stride * Math.floor(at / (4 * side));
    const [a, b, c, d] = [finer[from], finer[from + 4], finer[from + stride], finer[from + stride + 4]];
    const mean = channel === ALPHA ? (a + b + c + d) / 4 : Math.sqrt(a * a + b * b + c * c + d * d) / 2;
    const eighths = Math.round(8 * mean) + 4;
    codeSample(coder, (eighths & 7) * 4 + channel, texels, at, eighths >> 3);
  }
}
