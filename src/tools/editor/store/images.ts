// Turns a picture file into a `data:` URL that a level can hold. The browser decodes it, so it may be in any format
// that the browser shows, and a phone's photograph comes out upright.

import { fromBase64 } from '../../../game/storage/scores.ts';
import { grouped } from '../../../engine/level/limits.ts';

export interface Picture {
  /** The file's, without its extension. */
  readonly name: string;
  readonly url: string;
  /** Width over height. */
  readonly aspect: number;
}

const MOST_FILE_BYTES = 100_000_000;
/** Up to this size a picture is kept without loss. */
const SMALL_BYTES = 1_000_000;
const JPEG_QUALITY = 0.82;

export const isPicture = ({ name, type }: File): boolean =>
  type.startsWith('image/') || /\.(png|jpe?g|jfif|webp|avif|gif|bmp|hei[cf]|tiff?|pdf)$/i.test(name);

export const blobOf = (url: string): Blob =>
  new Blob([fromBase64(url.slice(url.indexOf(',') + 1)) as BlobPart]);

const urlOf = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

async function decoded(file: File): Promise<ImageBitmap> {
  if (file.size > MOST_FILE_BYTES)
    throw new Error(
      `${file.name} has ${grouped(file.size)} bytes, and an image may have ${grouped(MOST_FILE_BYTES)}.`,
    );
  try {
    return await createImageBitmap(file);
  } catch (cause) {
    const format = /\.(pdf|svg|hei[cf]|tiff?)$/i.exec(file.name)?.[1].toUpperCase();
    const reason = format
      ? `This browser cannot read ${format} as an image.`
      : 'It is damaged, or is not an image.';
    throw new Error(`${file.name} was not added. ${reason} Save it as a PNG or a JPEG.`, { cause });
  }
}

/** The file itself, if it is a small PNG or JPEG with no EXIF data, which may say where a photograph was taken. */
async function asItIs(file: File): Promise<Blob | undefined> {
  if (file.size > SMALL_BYTES) return undefined;
  const text = new TextDecoder('latin1').decode(await file.arrayBuffer());
  const format = text.startsWith('PNG', 1) ? 'png' : text.startsWith('\xff\xd8') ? 'jpeg' : undefined;
  return format && !/Exif\0|eXIf/.test(text) ? file.slice(0, file.size, `image/${format}`) : undefined;
}

async function redrawn(bitmap: ImageBitmap, scale: number, isPhotograph: boolean): Promise<Blob> {
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = new OffscreenCanvas(width, height);
  const context = Object.assign(canvas.getContext('2d')!, {
    fillStyle: 'white',
    imageSmoothingQuality: 'high',
  });
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  const png = !isPhotograph && (await canvas.convertToBlob());
  return png && png.size <= SMALL_BYTES
    ? png
    : canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
}

/** It is shrunk to `longest` pixels on its longer side, if it has more. */
export async function readPicture(file: File, longest: number): Promise<Picture> {
  const bitmap = await decoded(file);
  try {
    const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
    const blob =
      (scale === 1 && (await asItIs(file))) || (await redrawn(bitmap, scale, file.type === 'image/jpeg'));
    return {
      name: file.name.replace(/\.\w+$/, ''),
      url: await urlOf(blob),
      aspect: bitmap.width / bitmap.height,
    };
  } finally {
    bitmap.close();
  }
}
