// Colours as levels write them.

import { vector, type Vec3 } from './vector.ts';

/** The linear RGB of an sRGB `#rrggbb`. No colour at all is white. */
export function linearColour(hex = '#ffffff'): Vec3 {
  return vector(...[1, 3, 5].map((at) => (parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2));
}
