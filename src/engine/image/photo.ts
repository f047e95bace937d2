// Opens a PNG or JPEG that a user has made, by what is in it and whatever its name. The same JavaScript decodes it
// in a page and in Node, where a browser's own decoder would give other pixels, and so another bake.

import { unzlibSync } from 'fflate';
import { convertColours, toSrgbFrom } from './colour-profile.ts';
import { isJpeg, jpegHeader } from './jpeg-header.ts';
import { readJpeg } from './jpeg-read.ts';
import { isTransposed, orientationIn, UPRIGHT, upright } from './orientation.ts';
import { checkPhotoBytes, checkPhotoSize } from './photo-limits.ts';
import type { FloatPicture, Picture } from './picture.ts';
import { chunksOf, isPng } from './png-chunks.ts';
import { readPng } from './png-read.ts';
import { resample } from './resample.ts';

export interface Photo {
  readonly type: 'image/png' | 'image/jpeg';
  /** When upright. */
  readonly width: number;
  readonly height: number;
  /** The file without its metadata. It looks the same only if `isPlain`. */
  readonly bare: Uint8Array;
  /** It is stored upright, and in sRGB. */
  readonly isPlain: boolean;
  /** Stretched to this size: upright, opaque, and in linear sRGB. Throws if the pixels are damaged. */
  decode(width: number, height: number): FloatPicture;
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
  profile?: Uint8Array;
  decode(): Picture;
}

/** Bytes. One with primaries has a few thousand. */
const LONGEST_PROFILE = 50_000;
const PIXEL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];

/** An iCCP chunk has a name, two zeros and the deflated profile. A damaged one is ignored, as in a browser. */
function profileIn(chunk?: Uint8Array): Uint8Array | undefined {
  if (!chunk || chunk.length > LONGEST_PROFILE) return undefined;
  try {
    return unzlibSync(chunk.subarray(chunk.indexOf(0) + 2));
  } catch {
    return undefined;
  }
}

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
  const [exif, deflated] = ['eXIf', 'iCCP'].map((name) => chunks.find(({ type }) => type === name)?.body);
  const decode = (): Picture => readPng(bytes, checkPhotoSize);
  return {
    type: 'image/png',
    width,
    height,
    exif,
    profile: profileIn(deflated),
    bare: bare.subarray(0, kept),
    decode,
  };
}

function openJpeg(bytes: Uint8Array): Stored {
  const header = jpegHeader(bytes, checkPhotoSize);
  return { ...header, type: 'image/jpeg', decode: () => readJpeg(header) };
}

/** Reads only the headers, so a picture that is too large is refused at once. Throws a clause, such as "the file is empty". */
export function openPhoto(bytes: Uint8Array): Photo {
  checkPhotoBytes(bytes.length);
  if (!isPng(bytes) && !isJpeg(bytes)) throw unknownFormat(bytes);
  const stored = isPng(bytes) ? openPng(bytes) : openJpeg(bytes);
  const orientation = orientationIn(stored.exif);
  const turned = (width: number, height: number): [number, number] =>
    isTransposed(orientation) ? [height, width] : [width, height];
  const [width, height] = turned(stored.width, stored.height);
  const toSrgb = toSrgbFrom(stored.profile);
  function decode(...size: [number, number]): FloatPicture {
    const picture = resample(stored.decode(), ...turned(...size));
    if (toSrgb) convertColours(picture, toSrgb);
    return upright(picture, orientation);
  }
  const { type, bare } = stored;
  return { type, width, height, bare, isPlain: orientation === UPRIGHT && !toSrgb, decode };
}
