// Colours as levels write them.

import { vector, type Vec3 } from './vector.ts';

const linear = (byte: number): number => ((byte & 255) / 255) ** 2.2;

/** The linear RGB of an sRGB `#rrggbb`. No colour at all is white. */
export function linearColour(hex = '#ffffff'): Vec3 {
  const rgb = parseInt(hex.slice(1), 16);
  return vector(linear(rgb >> 16), linear(rgb >> 8), linear(rgb));
}

export const luminanceOf = (rgb: ArrayLike<number>): number =>
  0.2126 * rgb[0] + 0.7152 * rgb[1] + 0.0722 * rgb[2];
