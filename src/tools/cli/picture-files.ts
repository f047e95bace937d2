// Frames on disk. The name chooses the format to write; what is read is known by its content.

import { extname } from 'node:path';
import { readPicture, WRITERS, type PictureFormat } from '../../engine/image/formats.ts';
import type { FloatBits } from '../../engine/image/ktx2-write.ts';
import type { AnyPicture } from '../../engine/image/picture.ts';
import { MAX_FILE_BYTES, type Metadata, type SavedPicture } from '../../engine/image/saved-picture.ts';
import { readBytes, withFile, writeWhole } from './files.ts';

export async function loadPicture(path: string): Promise<SavedPicture> {
  const bytes = await readBytes(path, MAX_FILE_BYTES);
  return withFile(path, () => readPicture(bytes));
}

export function formatOf(path: string): PictureFormat {
  const format = extname(path).slice(1).toLowerCase();
  if (!Object.hasOwn(WRITERS, format)) throw new Error(`${path}: the name must end in .ktx2 or .png`);
  return format as PictureFormat;
}

export const savePicture = (
  path: string,
  picture: AnyPicture,
  metadata?: Metadata,
  floatBits?: FloatBits,
): Promise<void> => writeWhole(path, WRITERS[formatOf(path)](picture, metadata, floatBits));
