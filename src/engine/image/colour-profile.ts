// Phones save their photographs in Display P3, and cameras in Adobe RGB. Taken for sRGB, both look faded. This reads
// the primaries of an ICC profile. Its curves are taken to be sRGB's, as those two have, near enough.

import { mat3 } from 'gl-matrix';
import type { FloatPicture } from './picture.ts';

/** sRGB's red, green and blue in XYZ under D50, as its own profile has them. */
const SRGB = [0.43607, 0.22249, 0.01392, 0.38515, 0.71687, 0.09708, 0.14307, 0.06061, 0.7141] as const;
const TAG_COUNT = 128;
/** Profiles of sRGB differ among themselves by less than this. */
const SAME = 0.004;

/** From the profile's linear RGB to sRGB's, by columns. Undefined if it is sRGB, or is damaged, or has no primaries. */
export function toSrgbFrom(profile: Uint8Array | undefined): number[] | undefined {
  if (!profile || profile.length < TAG_COUNT + 4) return undefined;
  const fields = new DataView(profile.buffer, profile.byteOffset, profile.length);
  const word = (at: number): number => (at >= 0 && at + 4 <= profile.length ? fields.getInt32(at) : NaN);
  const offsets = new Map<string, number>();
  for (let tag = 0; tag < Math.min(word(TAG_COUNT), 100); tag++) {
    const at = TAG_COUNT + 4 + 12 * tag;
    offsets.set(String.fromCharCode(...profile.subarray(at, at + 4)), word(at + 4));
  }
  const primaries = ['rXYZ', 'gXYZ', 'bXYZ'].flatMap((name) =>
    [8, 12, 16].map((field) => word((offsets.get(name) ?? NaN) + field) / 65536),
  );
  const differences = primaries.map((value, i) => Math.abs(value - SRGB[i]));
  const most = Math.max(...differences);
  if (!(most > SAME && most < 0.5)) return undefined;
  return mat3.multiply([], mat3.invert([], SRGB)!, primaries) as number[];
}

/** In place. A colour that sRGB lacks is clipped. */
export function convertColours({ data }: FloatPicture, matrix: readonly number[]): void {
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
    for (let c = 0; c < 3; c++)
      data[at + c] = Math.min(Math.max(matrix[c] * red + matrix[3 + c] * green + matrix[6 + c] * blue, 0), 1);
  }
}
