// Resizes a picture in linear light, so that its mean colour, which the baker takes, stays what it was.

import type { FloatPicture, Picture } from './picture.ts';

/** The engine's curve for sRGB, here as for tints. Rounded to 32 bits, it is the same in every JavaScript engine. */
const LINEAR = Float32Array.from({ length: 256 }, (_, byte) => (byte / 255) ** 2.2);

interface Taps {
  readonly first: number;
  readonly weights: Float64Array;
}

/** For each new pixel along an axis, the share that it takes of each old one: a box, at least one old pixel wide. */
function tapsFor(from: number, to: number): Taps[] {
  const half = Math.max(from / to, 1) / 2;
  return Array.from({ length: to }, (_, pixel) => {
    const middle = ((pixel + 0.5) * from) / to;
    const [start, end] = [Math.max(0, middle - half), Math.min(from, middle + half)];
    const first = Math.floor(start);
    const weights = Float64Array.from(
      { length: Math.ceil(end) - first },
      (_, i) => (Math.min(end, first + i + 1) - Math.max(start, first + i)) / (end - start),
    );
    return { first, weights };
  });
}

/** In linear light. What was transparent is laid over white. */
export function resample(picture: Picture, width: number, height: number): FloatPicture {
  const { data: bytes } = picture;
  const across = tapsFor(picture.width, width);
  const data = new Float32Array(4 * width * height);
  const line = new Float64Array(3 * picture.width);
  tapsFor(picture.height, height).forEach((rows, y) => {
    line.fill(0);
    rows.weights.forEach((weight, i) => {
      for (let from = 4 * (rows.first + i) * picture.width, to = 0; to < line.length; from += 4) {
        const opaque = (weight * bytes[from + 3]) / 255;
        for (let c = 0; c < 3; c++) line[to++] += opaque * LINEAR[bytes[from + c]] + (weight - opaque);
      }
    });
    for (let x = 0, to = 4 * y * width; x < width; x++, to += 4) {
      const { first, weights } = across[x];
      for (let i = 0; i < weights.length; i++)
        for (let c = 0; c < 3; c++) data[to + c] += weights[i] * line[3 * (first + i) + c];
      data[to + 3] = 1;
    }
  });
  return { width, height, data };
}

/** The nearest byte, found without `**`, whose last bit differs between engines. */
function byteOf(linear: number): number {
  let byte = 0;
  for (let step = 128; step > 0; step >>= 1)
    if (2 * linear > LINEAR[byte + step - 1] + LINEAR[byte + step]) byte += step;
  return byte;
}

export function toBytes({ width, height, data: linear }: FloatPicture): Picture {
  const data = new Uint8Array(linear.length);
  for (let at = 0; at < data.length; at++) data[at] = byteOf(linear[at]);
  return { width, height, data };
}
