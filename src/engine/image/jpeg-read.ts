// Decodes a JPEG file's pixels. The decoder is that of pdf.js, as utif2 packs it: jpeg-js cannot read a progressive
// file whose last restart interval is short.

import utif from 'utif2';
import { damagedJpeg, type JpegHeader } from './jpeg-header.ts';
import type { Picture } from './picture.ts';

/** The library's types leave it out. */
interface Decoder {
  parse(bytes: Uint8Array): void;
  /** Grey, RGB or CMYK. */
  getData(size: { width: number; height: number }): Uint8ClampedArray;
}
const { JpegDecoder } = utif as unknown as { JpegDecoder: new () => Decoder };

function samplesOf({ bare, width, height }: JpegHeader): Uint8ClampedArray {
  try {
    const decoder = new JpegDecoder();
    decoder.parse(bare);
    return decoder.getData({ width, height });
  } catch (cause) {
    throw cause instanceof RangeError
      ? cause
      : damagedJpeg('its pixels do not decompress. If another program opens it, save it again from there');
  }
}

export function readJpeg(header: JpegHeader): Picture {
  const { width, height } = header;
  const samples = samplesOf(header);
  const channels = samples.length / (width * height);
  if (![1, 3, 4].includes(channels)) throw damagedJpeg(`it has ${channels} channels`);
  const data = new Uint8Array(4 * width * height).fill(255);
  for (let from = 0, to = 0; to < data.length; from += channels, to += 4) {
    for (let c = 0; c < 3; c++) {
      const sample = samples[channels === 1 ? from : from + c];
      data[to + c] = channels === 4 ? ((255 - sample) * (255 - samples[from + 3])) / 255 : sample;
    }
  }
  return { width, height, data };
}
