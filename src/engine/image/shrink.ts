// Makes any PNG or JPEG into the form in which a level carries it: sound, upright, small, and with no metadata, which
// may say where it was taken. An image in that form comes back as it is, so a level's bake outlives any number of copies.

import encodeJpeg from 'jpeg-js/lib/encoder.js';
import { dataUrlOf } from './data-url.ts';
import { openPhoto } from './photo.ts';
import type { Picture } from './picture.ts';
import { writePng } from './png.ts';
import { resample, toBytes } from './resample.ts';

/** Pixels: as many as a material has texels along its longest side. */
export const KEPT_SIDE = 1024;
/** A PNG of more bytes than this is a photograph, and JPEG holds it in a fifth. No JPEG from here has as many as its limit. */
const KEPT_BYTES = { 'image/png': 500_000, 'image/jpeg': 3_000_000 };
const JPEG_QUALITY = 85;

function fitted(picture: Picture): Picture {
  const scale = Math.min(1, KEPT_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale - 0.5) || 1);
  return toBytes(resample(picture, width, height));
}

/** A `data:` URL. Throws a clause that says what is wrong, such as "the file is empty". */
export function shrinkImage(bytes: Uint8Array): string {
  const photo = openPhoto(bytes);
  const { type, width, height, bare, isPlain } = photo;
  if (isPlain && Math.max(width, height) <= KEPT_SIDE && bare.length <= KEPT_BYTES[type]) {
    photo.decode();
    return dataUrlOf(bare, type);
  }
  const picture = photo.decode(fitted);
  const png = type === 'image/png' ? writePng(picture) : undefined;
  if (png && png.length <= KEPT_BYTES[type]) return dataUrlOf(png, type);
  return dataUrlOf(openPhoto(encodeJpeg(picture, JPEG_QUALITY).data).bare, 'image/jpeg');
}
