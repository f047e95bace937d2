// Writes PNG, on fast-png. png-read.ts reads it.

import { encode } from 'fast-png';
import { isFloat, type AnyPicture, type Picture } from './picture.ts';
import { checkPixels, type Metadata } from './saved-picture.ts';

export { readPng } from './png-read.ts';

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

export function writePng(picture: AnyPicture, metadata: Metadata = {}): Uint8Array<ArrayBuffer> {
  if (isFloat(picture)) throw new Error('PNG cannot hold floats: use KTX2');
  checkPixels(picture);
  const { width, height, data: rgba } = picture as Picture;
  const data = withoutAlpha(rgba) ?? rgba;
  const file = encode(
    { width, height, data, channels: data.length / (width * height), text: metadata },
    { zlib: { level: COMPRESSION_LEVEL } },
  );
  return file as Uint8Array<ArrayBuffer>;
}
