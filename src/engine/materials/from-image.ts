// Makes the pixels of a level's own material: its image is stretched over one repeat, and its relief is taken from
// its lightness, since hollows and joints are mostly the darker parts of a photograph.

import { bytesOfDataUrl, isDataUrl } from '../image/data-url.ts';
import { openPhoto } from '../image/photo.ts';
import { flipped } from '../image/picture.ts';
import { luminanceOf } from '../math/colour.ts';
import { clamp } from '../math/vector.ts';
import { finishLayers, paintedSide } from './layers.ts';
import type { Layers, Material } from './material.ts';
import { blurred, type FloatImage } from './relief.ts';

/** The share of the texels that lie at the full depth, and at the face. A few specks then do not set the range. */
const OUTLIERS = 0.02;
/** The least range of lightness that spans the whole relief, so that a plain image's noise does not. */
const LEAST_CONTRAST = 0.15;

function heightsFromLightness({ columns, rows, texels }: FloatImage): void {
  const lightness = new Float32Array(columns * rows).map((_, texel) =>
    Math.sqrt(luminanceOf(texels.subarray(4 * texel, 4 * texel + 3))),
  );
  // A search through the relief takes few steps, and is lost in anything as fine as one texel.
  const heights = blurred(lightness, columns, rows, 1);
  const sorted = heights.toSorted();
  const [low, high] = [OUTLIERS, 1 - OUTLIERS].map((share) => sorted[Math.floor(share * sorted.length)]);
  const range = Math.max(high - low, LEAST_CONTRAST);
  heights.forEach((height, texel) => (texels[4 * texel + 3] = clamp(1 - (high - height) / range, 0, 1)));
}

/** `size` is a power of two. */
export function imageMaterial(material: Material, size: number): Layers {
  const { image: url = '', grid, relief } = material;
  if (!isDataUrl(url))
    throw new Error(`The image ${url} has not been read: pass the level through loadImages first.`);
  const [columns, rows] = grid.map((layers) => layers * paintedSide(size));
  const { data: texels } = flipped(openPhoto(bytesOfDataUrl(url)).decode(columns, rows));
  const image = { columns, rows, texels };
  if (relief > 0) heightsFromLightness(image);
  return finishLayers(image, material, size);
}
