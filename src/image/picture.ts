/** Eight-bit RGBA pixels, rows top first. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}
