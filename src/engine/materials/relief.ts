// Paints a material's relief into its colour: lit from above, dark in the hollows, and shadowed under every ledge.
// The lightmap is far too coarse for that, and at `fast` quality nothing else reads the height.

import { clamp } from '../math/vector.ts';

/** One repeat of a material in linear light: red, green, blue and height for each texel, rows bottom first. */
export interface FloatImage {
  readonly columns: number;
  readonly rows: number;
  readonly texels: Float32Array;
}

/** Metres of drop for each metre that a shadow-casting ledge stands out. */
const SHADOW_LENGTH = 1.3;

/** The mean height within `reach` texels, along lines that are `step` texels apart and wrap. */
function blur(
  heights: Float32Array,
  count: number,
  step: number,
  lineStep: number,
  reach: number,
): Float32Array {
  const means = new Float32Array(heights.length);
  for (let line = 0; line < heights.length / count; line++) {
    const start = line * lineStep;
    let sum = 0;
    for (let place = -reach; place <= reach; place++)
      sum += heights[start + ((place + count) % count) * step];
    for (let place = 0; place < count; place++) {
      means[start + place * step] = sum / (2 * reach + 1);
      sum += heights[start + ((place + reach + 1) % count) * step];
      sum -= heights[start + ((place - reach + count) % count) * step];
    }
  }
  return means;
}

/** The mean height within `reach` texels, both ways. */
export const blurred = (heights: Float32Array, columns: number, rows: number, reach: number): Float32Array =>
  blur(blur(heights, columns, 1, columns, reach), rows, columns, 1, reach);

/**
 * `depth` is the relief's, in texels. `overhead` is 1 for a wall, and 0 for a floor, which is lit from every
 * side alike.
 */
export function shadeRelief({ columns, rows, texels }: FloatImage, depth: number, overhead: number): void {
  const heights = new Float32Array(columns * rows);
  for (let texel = 0; texel < heights.length; texel++) heights[texel] = texels[texel * 4 + 3];
  const reach = clamp(Math.round(depth * 0.6), 1, rows >> 3);
  const around = blurred(heights, columns, rows, reach);
  // The height below which each column is in shadow. A first pass over the bottom rows carries it across the seam.
  const shadows = new Float32Array(columns);
  for (let turn = rows + (rows >> 3) - 1; turn >= 0; turn--) {
    const row = (turn % rows) * columns;
    const above = ((turn + 1) % rows) * columns;
    const below = ((turn + rows - 1) % rows) * columns;
    for (let x = 0; x < columns; x++) {
      const height = heights[row + x];
      shadows[x] = Math.max(shadows[x] - 1 / (depth * SHADOW_LENGTH), height);
      if (turn >= rows) continue;
      const upward = (heights[below + x] - heights[above + x]) * depth * 0.5;
      const lit = 1 + (0.3 * overhead * upward) / Math.sqrt(1 + upward * upward);
      const shadowed = 1 - overhead * Math.min(0.42, (shadows[x] - height) * 1.6);
      const open = clamp(1 + (height - around[row + x]) * 1.1, 0.4, 1.06);
      const factor = lit * shadowed * open;
      const at = (row + x) * 4;
      texels[at] *= factor;
      texels[at + 1] *= factor;
      texels[at + 2] *= factor;
    }
  }
}
