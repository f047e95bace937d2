// What the readers of KTX2 and PNG have in common: their result, and the limits past which they refuse a file.

import type { AnyPicture, Picture, Samples } from './picture.ts';

export type Metadata = Readonly<Record<string, string>>;

export interface SavedPicture<Data extends Samples = Samples> extends Picture<Data> {
  readonly metadata: Metadata;
}

/** The metadata key under which a frame records its scene, as a query string. */
export const SCENE_KEY = 'RotundaScene';

/** The key under which a frame names its stage, if it is not the finished picture. */
export const STAGE_KEY = 'RotundaStage';

export const withStage = (metadata: Metadata, stage = 'final'): Metadata =>
  stage === 'final' ? metadata : { ...metadata, [STAGE_KEY]: stage };

const MAX_SIDE = 8192;
/** Enough for an 8K screen. */
const MAX_PIXELS = 2 ** 25;
/** The largest picture fits in this, as 32-bit floats with all its mip levels. */
export const MAX_FILE_BYTES = 750_000_000;

export function checkPictureSize(width: number, height: number): void {
  if (width < 1 || height < 1) throw new Error(`the picture is empty (${width}x${height})`);
  if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_PIXELS) {
    throw new Error(
      `the picture is too large (${width}x${height}): the limit is ${MAX_SIDE} a side and ${MAX_PIXELS} pixels`,
    );
  }
}

/** Call this before reading a file into memory. */
export function checkFileSize(bytes: number, limit = MAX_FILE_BYTES): void {
  if (bytes > limit) {
    throw new Error(`the file is too large (${bytes} bytes): the limit is ${limit / 1e6} MB`);
  }
}

/** The encoders trust their input, and one of them loops for ever on pixels of the wrong length. */
export function checkPixels({ width, height, data }: AnyPicture): void {
  checkPictureSize(width, height);
  if (!Number.isInteger(width) || !Number.isInteger(height) || data.length !== width * height * 4) {
    throw new Error(`${data.length} bytes are not the RGBA pixels of a ${width}x${height} picture`);
  }
}

export const startsWith = (bytes: Uint8Array, signature: readonly number[]): boolean =>
  signature.every((byte, index) => bytes[index] === byte);
