// What a JPEG file says of itself before and between its scans, found without decoding a pixel.

import { startsWith } from './saved-picture.ts';

export const isJpeg = (bytes: Uint8Array): boolean => startsWith(bytes, [0xff, 0xd8, 0xff]);

export const damagedJpeg = (why: string): Error => new Error(`the JPEG file is damaged: ${why}`);

export interface JpegHeader {
  width: number;
  height: number;
  /** The TIFF structure of its EXIF data. */
  exif?: Uint8Array;
  /** Its ICC colour profile, or the start of a long one. */
  profile?: Uint8Array;
  /** The file with only what a decoder needs: no EXIF, comments or thumbnails, nor the video that a phone appends. */
  bare: Uint8Array;
}

const [PROGRESSIVE, HUFFMAN_TABLE, END, SCAN, NEW_HEIGHT, JFIF, ADOBE, COMMENT] = [
  0xc2, 0xc4, 0xd9, 0xda, 0xdc, 0xe0, 0xee, 0xfe,
];
/** A progressive file has about ten, and each costs a pass over the whole picture. */
const MOST_SCANS = 100;
const MOST_SEGMENTS = 10_000;

const isFrame = (marker: number): boolean => marker >= 0xc0 && marker <= 0xcf && marker !== HUFFMAN_TABLE;
const isMetadata = (marker: number): boolean => marker >= JFIF && marker <= COMMENT && marker !== ADOBE;

/** What follows the tag, if the body starts with it. */
const after = (body: Uint8Array, tag: string): Uint8Array | undefined =>
  startsWith(body, [...new TextEncoder().encode(tag)]) ? body.subarray(tag.length) : undefined;

/** Where the next marker starts. In a scan 0xff is followed by 0 or by a restart, and anywhere it may be padding. */
function nextMarker(bytes: Uint8Array, from: number): number {
  for (let at = from; (at = bytes.indexOf(0xff, at)) >= 0 && at + 1 < bytes.length; at++) {
    const next = bytes[at + 1];
    if (next !== 0 && next !== 0xff && (next & 0xf8) !== 0xd0) return at;
  }
  throw new Error(`the JPEG file is truncated: it ends after ${bytes.length} bytes`);
}

/** `checkSize` is called as soon as the size is known. */
export function jpegHeader(
  bytes: Uint8Array,
  checkSize: (width: number, height: number) => void,
): JpegHeader {
  const found: Partial<JpegHeader> = {};
  const bare = new Uint8Array(bytes.length);
  let kept = 0;
  const keep = (start: number, end: number): void => {
    bare.set(bytes.subarray(start, end), kept);
    kept += end - start;
  };
  keep(0, 2);
  let at = 2;
  let scans = 0;
  for (let segments = 0; bytes[(at = nextMarker(bytes, at)) + 1] !== END; segments++) {
    const marker = bytes[at + 1];
    let end = at + 2 + ((bytes[at + 2] << 8) | bytes[at + 3]);
    const body = bytes.subarray(at + 4, end);
    if (isFrame(marker)) {
      if (marker > PROGRESSIVE || body[0] !== 8)
        throw new Error(
          'it is a rare kind of JPEG (lossless, arithmetic or 12-bit): save it again as an ordinary one',
        );
      if (found.width) throw damagedJpeg('it has two frames');
      [found.height, found.width] = [(body[1] << 8) | body[2], (body[3] << 8) | body[4]];
      checkSize(found.width, found.height);
    } else if (marker === SCAN) {
      scans++;
      end = nextMarker(bytes, end);
    }
    if (marker === NEW_HEIGHT) throw damagedJpeg('it has two heights');
    if (scans > MOST_SCANS || segments > MOST_SEGMENTS) throw damagedJpeg('it has too many parts');
    if (isMetadata(marker)) {
      found.exif ??= after(body, 'Exif\0\0');
      found.profile ??= after(body, 'ICC_PROFILE\0\x01')?.subarray(1);
    } else keep(at, Math.min(end, bytes.length));
    at = end;
  }
  if (!found.width || scans === 0) throw damagedJpeg('it holds no picture');
  keep(at, at + 2);
  return { ...(found as JpegHeader), bare: bare.subarray(0, kept) };
}
