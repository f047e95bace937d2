// PNG pictures, both ways, on fast-png. Grey, indexed and 16-bit files all come out as eight-bit RGBA.
// Colour profiles are ignored: frames are compared by the values that they store.

import { decode, encode, type DecodedPng } from 'fast-png';
import type { Picture } from './picture.ts';
import { damagedPng, screenPng } from './png-screen.ts';
import { checkPixels, type Metadata, type SavedPicture } from './saved-picture.ts';

/** Higher levels take several times as long, and shrink a rendered frame by a few per cent. */
const COMPRESSION_LEVEL = 1;

/** Null unless every pixel is opaque. */
function withoutAlpha(rgba: Uint8Array): Uint8Array | null {
  const rgb = new Uint8Array(0.75 * rgba.length);
  for (let from = 0, to = 0; from < rgba.length; from += 4, to += 3) {
    if (rgba[from + 3] < 255) return null;
    for (let channel = 0; channel < 3; channel++) rgb[to + channel] = rgba[from + channel];
  }
  return rgb;
}

export function writePng(picture: Picture, metadata: Metadata = {}): Uint8Array<ArrayBuffer> {
  checkPixels(picture);
  const { width, height } = picture;
  const data = withoutAlpha(picture.data) ?? picture.data;
  const file = encode(
    { width, height, data, channels: data.length / (width * height), text: metadata },
    { zlib: { level: COMPRESSION_LEVEL } },
  );
  return file as Uint8Array<ArrayBuffer>;
}

export function readPng(bytes: Uint8Array): SavedPicture {
  const screened = screenPng(bytes);
  try {
    const png = decode(screened, { checkCrc: true });
    return { width: png.width, height: png.height, data: rgbaOf(png), metadata: png.text };
  } catch (error) {
    throw damagedPng((error as Error).message);
  }
}

function rgbaOf({ width, height, depth, channels, data, palette, transparency }: DecodedPng): Uint8Array {
  const greatest = 2 ** depth - 1;
  const rowBytes = Math.ceil((width * depth) / 8);
  const eightBit = (sample: number): number => Math.round((sample * 255) / greatest);
  const sampleAt = (x: number, y: number, channel: number): number =>
    depth >= 8
      ? data[(y * width + x) * channels + channel]
      : (data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & greatest;
  // A file in true colour may carry a palette too, as a mere suggestion.
  const colours = channels === 1 ? palette : undefined;
  const hasAlpha = channels % 2 === 0;

  const rgba = new Uint8Array(width * height * 4);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      if (colours) {
        const colour = colours[sampleAt(x, y, 0)];
        if (!colour) throw new Error('a pixel is not in its palette');
        rgba[to + 3] = 255;
        rgba.set(colour, to);
        continue;
      }
      for (let channel = 0; channel < 3; channel++) {
        rgba[to + channel] = eightBit(sampleAt(x, y, channels < 3 ? 0 : channel));
      }
      const keyedOut = transparency?.every((sample, channel) => sample === sampleAt(x, y, channel));
      rgba[to + 3] = hasAlpha ? eightBit(sampleAt(x, y, channels - 1)) : keyedOut ? 0 : 255;
    }
  }
  return rgba;
}
