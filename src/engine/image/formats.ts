// The formats in which a frame is saved. A file is known by its first bytes, whatever its name says.

import { isKtx2 } from './ktx2-open.ts';
import { readKtx2 } from './ktx2-read.ts';
import { writeKtx2 } from './ktx2-write.ts';
import { isPng } from './png-chunks.ts';
import { readPng, writePng } from './png.ts';
import { startsWith, type SavedPicture } from './saved-picture.ts';

export const WRITERS = { ktx2: writeKtx2, png: writePng };
export type PictureFormat = keyof typeof WRITERS;

/** Formats that people are likely to try. */
const OTHER_SIGNATURES = {
  JPEG: [0xff, 0xd8, 0xff],
  'KTX 1': [0xab, 0x4b, 0x54, 0x58, 0x20, 0x31],
  GIF: [0x47, 0x49, 0x46, 0x38],
};

/** Throws an error of one line that names the cause. */
export function readPicture(bytes: Uint8Array): SavedPicture {
  if (isKtx2(bytes)) return readKtx2(bytes);
  if (isPng(bytes)) return readPng(bytes);
  if (bytes.length === 0) throw new Error('the file is empty');
  const other = Object.entries(OTHER_SIGNATURES).find(([, signature]) => startsWith(bytes, signature));
  throw new Error(other ? `${other[0]} is not supported: use KTX2 or PNG` : 'not a KTX2 or PNG file');
}
