// Turns a painted image into texture layers: averaged down to one texel in linear light, cut up, and stored in bytes.

import type { Layers, Material } from './material.ts';
import { shadeRelief, type FloatImage } from './relief.ts';

function halve({ columns, rows, texels }: FloatImage): FloatImage {
  const half = new Float32Array(texels.length / 4);
  const stride = columns * 4;
  let to = 0;
  for (let y = 0; y < rows; y += 2) {
    for (let x = 0; x < columns; x += 2) {
      for (let from = y * stride + x * 4, end = from + 4; from < end; from++) {
        half[to++] =
          (texels[from] + texels[from + 4] + texels[from + stride] + texels[from + stride + 4]) / 4;
      }
    }
  }
  return { columns: columns / 2, rows: rows / 2, texels: half };
}

/**
 * Gives the same texels to the edges that meet, of layers of this `side`. Samplers stop at a layer's edge, so a
 * magnified repeat would show a step there.
 */
function matchEdges({ columns, rows, texels }: FloatImage, side: number): void {
  const join = (first: number, last: number): void => {
    texels[first] = texels[last] = (texels[first] + texels[last]) / 2;
  };
  const stride = columns * 4;
  for (let y = 0; y < rows; y += side)
    for (let at = 0; at < stride; at++) join(at + y * stride, at + ((y || rows) - 1) * stride);
  for (let x = 0; x < columns; x += side) {
    for (let row = 0; row < texels.length; row += stride)
      for (let at = row; at < row + 4; at++) join(at + 4 * x, at + 4 * ((x || columns) - 1));
  }
}

function store({ columns, rows, texels }: FloatImage, side: number): Uint8Array {
  const bytes = new Uint8ClampedArray(texels.length);
  let to = 0;
  for (let bottom = 0; bottom < rows; bottom += side) {
    for (let left = 0; left < columns; left += side) {
      for (let y = bottom; y < bottom + side; y++) {
        for (let from = (y * columns + left) * 4, end = from + side * 4; from < end; from += 4) {
          bytes[to++] = Math.sqrt(texels[from]) * 255;
          bytes[to++] = Math.sqrt(texels[from + 1]) * 255;
          bytes[to++] = Math.sqrt(texels[from + 2]) * 255;
          bytes[to++] = texels[from + 3] * 255;
        }
      }
    }
  }
  return new Uint8Array(bytes.buffer);
}

/** The image is `across` layers wide. Any detail finer than `size` texels to a layer is averaged away. */
export function layersOf(image: FloatImage, across: number, size: number, seamless = false): Layers {
  const levels: Uint8Array[] = [];
  for (let level = image; ; level = halve(level)) {
    const side = level.columns / across;
    if (seamless) matchEdges(level, side);
    if (side <= size) levels.push(store(level, side));
    if (side === 1) return { size, count: across * level.rows, levels };
  }
}

/** Smaller layers are averaged down from 64 texels, below which joints and flutes would alias into the mean colour. */
export const paintedSide = (size: number): number => Math.max(size, 64);

/** Shades a material's relief into one repeat of it, and makes that into layers. */
export function finishLayers(image: FloatImage, material: Material, size: number): Layers {
  const { id, size: metres, grid, relief, shading } = material;
  if (shading !== 'none') shadeRelief(image, (relief * image.rows) / metres[1], shading === 'wall' ? 1 : 0);
  // Only the sky stretches one texel of a preview across many pixels, and only an image may fail to tile.
  return layersOf(image, grid[0], size, id === 'clouds' || !!material.image);
}
