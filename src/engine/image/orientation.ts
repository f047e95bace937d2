// A phone stores a photograph as its sensor lay, and says in the EXIF data which way is up.

import type { FloatPicture } from './picture.ts';

const ORIENTATION_TAG = 0x112;
export const UPRIGHT = 1;

/** From 1 to 8. Damaged EXIF data count as none, as they do in a browser. */
export function orientationIn(tiff?: Uint8Array): number {
  if (!tiff || tiff.length < 8) return UPRIGHT;
  const fields = new DataView(tiff.buffer, tiff.byteOffset, tiff.length);
  const isLittle = tiff[0] === 0x49;
  const short = (at: number): number => (at + 2 <= tiff.length ? fields.getUint16(at, isLittle) : 0);
  const directory = fields.getUint32(4, isLittle);
  for (let entry = 0; entry < short(directory); entry++) {
    const at = directory + 2 + 12 * entry;
    const value = short(at + 8);
    if (short(at) === ORIENTATION_TAG && value >= 1 && value <= 8) return value;
  }
  return UPRIGHT;
}

/** Whether the stored rows are the upright picture's columns. */
export const isTransposed = (orientation: number): boolean => orientation > 4;

export function upright(stored: FloatPicture, orientation: number): FloatPicture {
  if (orientation === UPRIGHT) return stored;
  const transposed = isTransposed(orientation);
  const [width, height] = transposed ? [stored.height, stored.width] : [stored.width, stored.height];
  const reversesColumns = [2, 3, 7, 8].includes(orientation);
  const reversesRows = [3, 4, 6, 7].includes(orientation);
  const data = new Float32Array(stored.data.length);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [column, row] = transposed ? [y, x] : [x, y];
      const from =
        (reversesRows ? stored.height - 1 - row : row) * stored.width +
        (reversesColumns ? stored.width - 1 - column : column);
      for (let channel = 0; channel < 4; channel++) data[to++] = stored.data[4 * from + channel];
    }
  }
  return { width, height, data };
}
