// Reads a picture file with the browser's own decoder, so it may be in any format that the browser shows, and a
// phone's photograph comes out upright. What comes out is a PNG or a JPEG with no metadata.

import { bytesOfDataUrl, dataUrlOf } from '../../../engine/image/data-url.ts';
import { checkPhotoBytes } from '../../../engine/image/photo-limits.ts';
import { messageOf } from '../../../platform/dom.ts';

/** Up to this size, a picture that was not a JPEG is kept without loss. */
const LOSSLESS_BYTES = 1_000_000;
const JPEG_QUALITY = 0.82;

export const isPicture = ({ name, type }: File): boolean =>
  type.startsWith('image/') || /\.(png|jpe?g|jfif|webp|avif|gif|bmp|hei[cf]|tiff?|svg|pdf)$/i.test(name);

export const bitmapOf = async (url: string): Promise<ImageBitmap> =>
  createImageBitmap(new Blob([bytesOfDataUrl(url)]));

export const urlOf = async (blob: Blob): Promise<string> =>
  dataUrlOf(new Uint8Array(await blob.arrayBuffer()), blob.type);

async function decoded(file: File): Promise<ImageBitmap> {
  const format = /\.(pdf|svg|hei[cf]|tiff?)$/i.exec(file.name)?.[1].toUpperCase();
  try {
    checkPhotoBytes(file.size);
    return await createImageBitmap(file).catch(() => {
      throw new Error(
        format
          ? `this browser cannot read ${format}, so save it as PNG or JPEG`
          : 'it is damaged, or is not an image',
      );
    });
  } catch (cause) {
    throw new Error(`${file.name} cannot be used: ${messageOf(cause)}.`, { cause });
  }
}

/** On white, and with at most `longest` pixels on its longer side. */
export async function redrawn(file: File, longest: number): Promise<{ blob: Blob; aspect: number }> {
  const bitmap = await decoded(file);
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = new OffscreenCanvas(width, height);
  const context = Object.assign(canvas.getContext('2d')!, {
    fillStyle: 'white',
    imageSmoothingQuality: 'high',
  });
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  const aspect = bitmap.width / bitmap.height;
  bitmap.close();
  const png = file.type !== 'image/jpeg' && (await canvas.convertToBlob());
  if (png && png.size <= LOSSLESS_BYTES) return { blob: png, aspect };
  return { blob: await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY }), aspect };
}
