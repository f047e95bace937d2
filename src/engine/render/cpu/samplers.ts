// What a GPU's texture units do: bilinear filtering, clamped to the edge, with mip levels.

import type { FloatPicture, Picture } from '../../image/picture.ts';
import { LIGHT_RANGE } from '../../light/lighting.ts';
import type { Layers } from '../../materials/material.ts';
import { clamp, fract, mix } from '../../math/vector.ts';
import { vec, type Vec } from './common.ts';

/** Without its alpha, a lightmap's texel is a small integer to V8. */
const COLOUR_BITS = (1 << 30) - 1;

/** The x and y, in texels, and the weight of the image being added. */
const place = vec();

function addImage(out: Vec, texels: Uint8Array, width: number, height: number, layer: number): void {
  const x = clamp(place[0] - 0.5, 0, width - 1);
  const y = clamp(place[1] - 0.5, 0, height - 1);
  const column = x | 0;
  const row = y | 0;
  const at = 4 * ((layer * height + row) * width + column);
  const right = column < width - 1 ? at + 4 : at;
  const up = row < height - 1 ? 4 * width : 0;
  const upper = (y - row) * place[2] * (1 / 255);
  const lower = place[2] * (1 / 255) - upper;
  const b = (x - column) * lower;
  const d = (x - column) * upper;
  const a = lower - b;
  const c = upper - d;
  const above = at + up;
  const across = right + up;
  // V8 does not unroll a loop over the channels.
  out[0] += a * texels[at] + b * texels[right] + c * texels[above] + d * texels[across];
  out[1] += a * texels[at + 1] + b * texels[right + 1] + c * texels[above + 1] + d * texels[across + 1];
  out[2] += a * texels[at + 2] + b * texels[right + 2] + c * texels[above + 2] + d * texels[across + 2];
  out[3] += a * texels[at + 3] + b * texels[right + 3] + c * texels[above + 3] + d * texels[across + 3];
}

/** `at` holds u, v, the layer and the level of detail. */
export function sampleLayers(out: Vec, layers: Layers, at: Vec): void {
  const lod = clamp(at[3], 0, layers.levels.length - 1);
  out[0] = out[1] = out[2] = out[3] = 0;
  for (let level = lod | 0; level < lod + 1 - 1e-9; level++) {
    const size = layers.size >> level;
    place[0] = at[0] * size;
    place[1] = at[1] * size;
    place[2] = 1 - Math.abs(lod - level);
    addImage(out, layers.levels[level], size, size, at[2] | 0);
  }
}

/** `at` is in texels. */
export function samplePicture(out: Vec, { width, height, data }: Picture, at: Vec): void {
  out[0] = out[1] = out[2] = out[3] = 0;
  place[0] = at[0];
  place[1] = at[1];
  place[2] = 1;
  addImage(out, data, width, height, 0);
}

/** Adds a bilinear sample of red, green and blue at x and y, in texels, times a weight. */
export function addFloats(
  out: Vec,
  { width, height, data }: FloatPicture,
  x: number,
  y: number,
  weight: number,
): void {
  const across = clamp(x - 0.5, 0, width - 1);
  const up = clamp(y - 0.5, 0, height - 1);
  const at = 4 * ((up | 0) * width + (across | 0));
  const right = across < width - 1 ? 4 : 0;
  const above = up < height - 1 ? 4 * width : 0;
  for (let i = at; i < at + 3; i++) {
    const lower = mix(data[i], data[i + right], fract(across));
    out[i - at] +=
      weight * mix(lower, mix(data[i + above], data[i + above + right], fract(across)), fract(up));
  }
}

/** Filters RGB10_A2 texels at out[0], out[1], in texels, and leaves the decoded light in out. */
export function sampleLight(out: Vec, texels: Uint32Array, width: number): void {
  const height = texels.length / width;
  const x = clamp(out[0] - 0.5, 0, width - 1);
  const y = clamp(out[1] - 0.5, 0, height - 1);
  const column = x | 0;
  const row = y | 0;
  const at = row * width + column;
  const right = column < width - 1 ? at + 1 : at;
  const up = row < height - 1 ? width : 0;
  const across = x - column;
  let a = texels[at] & COLOUR_BITS;
  let b = texels[right] & COLOUR_BITS;
  let c = texels[at + up] & COLOUR_BITS;
  let d = texels[right + up] & COLOUR_BITS;
  for (let i = 0; i < 3; i++, a >>= 10, b >>= 10, c >>= 10, d >>= 10) {
    const lower = (a & 1023) + ((b & 1023) - (a & 1023)) * across;
    const upper = (c & 1023) + ((d & 1023) - (c & 1023)) * across;
    const stored = (lower + (upper - lower) * (y - row)) * (1 / 1023);
    out[i] = stored * stored * stored * LIGHT_RANGE;
  }
}
