// Opens a PNG or JPEG that a user has made, by what is in it and whatever its name. The same JavaScript decodes it
// in a page and in Node, where a browser's own decoder would give other pixels, and so another bake.

import decodeJpeg from 'jpeg-js/lib/decoder.js';
import { damagedJpeg, isJpeg, jpegHeader } from './jpeg-header.ts';
import { isTransposed, orientationIn, upright } from './orientation.ts';
import { checkPhotoBytes, checkPhotoSize } from './photo-limits.ts';
import type { Picture } from './picture.ts';
import { chunksOf, isPng } from './png-chunks.ts';
import { readPng } from './png-read.ts';

export interface Photo {
  readonly type: 'image/png' | 'image/jpeg';
  /** When upright. */
  readonly width: number;
  readonly height: number;
  /** The file without its metadata. It looks the same only if `isPlain`. */
  readonly bare: Uint8Array;
  /** It is stored upright. */
  readonly isPlain: boolean;
  /** Upright, and no larger than it is unless `resize` changes the stored picture. Throws if the pixels are damaged. */
  decode(resize?: (stored: Picture) => Picture): Picture;
}

/** What else people take for a photograph, by the start of the file. */
const OTHERS: [RegExp, string][] = [
  [/^....ftypavi/s, 'an AVIF image'],
  [/^....ftyp(hei|hev|mif|msf)/s, 'a HEIC image'],
  [/^RIFF....WEBP/s, 'a WebP image'],
  [/^GIF8/, 'a GIF image'],
  [/^(II\*|MM.\*)/s, 'a TIFF image'],
  [/^BM/, 'a BMP image'],
  [/^%PDF/, 'a PDF document'],
  [/^\s*<(!doctype )?html/i, 'a web page'],
];

function unknownFormat(bytes: Uint8Array): Error {
  if (bytes.length === 0) return new Error('the file is empty');
  const start = String.fromCharCode(...bytes.subarray(0, 32));
  const other = OTHERS.find(([pattern]) => pattern.test(start))?.[1];
  return new Error(
    other ? `it is ${other}, and must be saved as PNG or JPEG` : 'it is not a PNG or JPEG file',
  );
}

interface Stored extends Pick<Photo, 'type' | 'width' | 'height' | 'bare'> {
  exif?: Uint8Array;
  decode(): Picture;
}

const PIXEL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];

function openPng(bytes: Uint8Array): Stored {
  const fields = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const hasHeader = bytes.length >= 24 && String.fromCharCode(...bytes.subarray(12, 16)) === 'IHDR';
  const [width, height] = hasHeader ? [fields.getUint32(16), fields.getUint32(20)] : [1, 1];
  checkPhotoSize(width, height);
  const chunks = chunksOf(bytes);
  const bare = new Uint8Array(bytes);
  let kept = 8;
  for (const { whole } of chunks.filter(({ type }) => PIXEL_CHUNKS.includes(type))) {
    bare.set(whole, kept);
    kept += whole.length;
  }
  const exif = chunks.find(({ type }) => type === 'eXIf')?.body;
  const decode = (): Picture => readPng(bytes, checkPhotoSize);
  return { type: 'image/png', width, height, exif, bare: bare.subarray(0, kept), decode };
}

function openJpeg(bytes: Uint8Array): Stored {
  const header = jpegHeader(bytes, checkPhotoSize);
  function decode(): Picture {
    try {
      // The size has been checked already.
      return decodeJpeg(header.bare, {
        useTArray: true,
        tolerantDecoding: false,
        maxMemoryUsageInMB: Infinity,
      });
    } catch (cause) {
      throw cause instanceof RangeError ? cause : damagedJpeg('its pixels do not decompress');
    }
  }
  return { ...header, type: 'image/jpeg', decode };
}

/** Reads only the headers, so a picture that is too large is refused at once. Throws a clause, such as "the file is empty". */
export function openPhoto(bytes: Uint8Array): Photo {
  checkPhotoBytes(bytes.length);
  if (!isPng(bytes) && !isJpeg(bytes)) throw unknownFormat(bytes);
  const stored = isPng(bytes) ? openPng(bytes) : openJpeg(bytes);
  const orientation = orientationIn(stored.exif);
  const [width, height] = isTransposed(orientation)
    ? [stored.height, stored.width]
    : [stored.width, stored.height];
  return {
    type: stored.type,
    width,
    height,
    bare: stored.bare,
    isPlain: orientation === 1,
    decode: (resize = (same) => same) => upright(resize(stored.decode()), orientation),
  };
}
