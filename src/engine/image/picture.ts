/** Eight-bit RGBA pixels, rows top first. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** The same picture with its rows in the other order. */
export function flipped({ width, height, data: rows }: Picture): Picture {
  const data = new Uint8Array(rows.length);
  const stride = 4 * width;
  for (let row = 0; row < height; row++)
    data.set(rows.subarray(row * stride, (row + 1) * stride), (height - 1 - row) * stride);
  return { width, height, data };
}
