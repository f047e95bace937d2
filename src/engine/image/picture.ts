// Pictures in memory: eight bits or a float to a channel.

export type Samples = Uint8Array | Float32Array;

/** RGBA pixels, rows top first. */
export interface Picture<Data extends Samples = Uint8Array> {
  readonly width: number;
  readonly height: number;
  readonly data: Data;
}

export type FloatPicture = Picture<Float32Array>;
export type AnyPicture = Picture<Samples>;

export const isFloat = (picture: AnyPicture): picture is FloatPicture => picture.data instanceof Float32Array;

/** The same picture with its rows in the other order. */
export function flipped<Data extends Samples>({ width, height, data: rows }: Picture<Data>): Picture<Data> {
  const data = rows.slice() as Data;
  const stride = 4 * width;
  for (let row = 0; row < height; row++)
    data.set(rows.subarray(row * stride, (row + 1) * stride), (height - 1 - row) * stride);
  return { width, height, data };
}

/** Red, green and blue. Black outside the picture. */
export function colourAt({ width, height, data }: AnyPicture, x: number, y: number): number[] {
  const at = 4 * (y * width + x);
  return x < 0 || y < 0 || x >= width || y >= height ? [0, 0, 0] : [...data.subarray(at, at + 3)];
}
