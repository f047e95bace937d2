// How large an image in a level may be: room for a phone's 50-megapixel photograph, or an A1 plan at 200 dots an inch.

export const IMAGE_LIMITS = { bytes: 40_000_000, side: 16_384, pixels: 52_000_000 } as const;

const millions = (count: number): number => Math.ceil(count / 1e5) / 10;

/** Call this before reading the file. */
export function checkPhotoBytes(bytes: number): void {
  if (bytes > IMAGE_LIMITS.bytes)
    throw new Error(`it has ${millions(bytes)} MB, and an image may have ${millions(IMAGE_LIMITS.bytes)} MB`);
}

export function checkPhotoSize(width: number, height: number): void {
  const { side, pixels } = IMAGE_LIMITS;
  if (width < 1 || height < 1) throw new Error(`it is empty (${width} × ${height} pixels)`);
  if (Math.max(width, height) > side || width * height > pixels) {
    const most = `${side.toLocaleString('en')} a side and ${millions(pixels)} million in all`;
    throw new Error(`it has ${width} × ${height} pixels, and an image may have ${most}`);
  }
}
