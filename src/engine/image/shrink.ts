// Makes any PNG or JPEG into the form in which a level carries it: sound, upright, small, and with no metadata, which
// may say where it was taken. An image in that form comes back as it is, so a level's bake outlives any number of copies.

import encodeJpeg from 'jpeg-js/lib/encoder.js';
import { dataUrlOf } from './data-url.ts';
import { openPhoto } from './photo.ts';
import { writePng } from './png.ts';
import { toBytes } from './resample.ts';

/** Pixels: as many as a material has texels along its longest side. */
export const KEPT_SIDE = 1024;
/** A PNG of more bytes than this is a photograph, and JPEG holds it in a fifth. No JPEG from here has as many as its limit. */
const KEPT_BYTES = { 'image/png': 500_000, 'image/jpeg': 3_000_000 };
const JPEG_QUALITY = 85;

/** A `data:` URL. Throws a clause that says what is wrong, such as "the file is empty". */
export function shrinkImage(bytes: Uint8Array): string {
  const photo = openPhoto(bytes);
  const { type, width, height, bare, isPlain } = photo;
  if (isPlain && Math.max(width, height) <= KEPT_SIDE && bare.length <= KEPT_BYTES[type]) {
    // Only decoding finds every kind of damage.
    photo.decode(1, 1);
    return dataUrlOf(bare, type);
  }
  const fitted = (side: number): number =>
    Math.round(side * Math.min(1, KEPT_SIDE / Math.max(width, height))) || 1;
  const picture = toBytes(photo.decode(fitted(width), fitted(height)));
  const png = type === 'image/png' ? writePng(picture) : undefined;
  if (png && png.length <= KEPT_BYTES[type]) return dataUrlOf(png, type);
  return dataUrlOf(openPhoto(encodeJpeg(picture, JPEG_QUALITY).data).bare, 'image/jpeg');
}
