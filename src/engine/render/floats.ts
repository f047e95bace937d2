// The two stages that come as floats. A back end draws both in one pass, with the distance in alpha.

import type { FloatPicture, Picture } from '../image/picture.ts';
import { REALS } from './constants.ts';
import { roughLog2 } from './cpu/common.ts';

export interface FloatStages {
  /** Linear light before exposure, global or local, and the tone curve, with reflections and haze but no billboards. */
  radiance: FloatPicture;
  /** Metres along the camera's axis, as a grey. */
  depth: FloatPicture;
}

/** The picture's own memory becomes the radiance. */
export function splitFloats(radiance: FloatPicture): FloatStages {
  const { width, height, data } = radiance;
  const depth = new Float32Array(data.length);
  for (let at = 0; at < data.length; at += 4) {
    depth[at] = depth[at + 1] = depth[at + 2] = data[at + 3];
    depth[at + 3] = data[at + 3] = 1;
  }
  return { radiance, depth: { width, height, data: depth } };
}

/** Exposes a mean radiance to a middle grey. */
const MEAN_TO_SHOULDER = 3;

/** The floats in eight bits, to look at. Depth comes out as its eight-bit stage does; `reference` sets the exposure of radiance. */
export function displayOf(
  stage: keyof FloatStages,
  { width, height, data: floats }: FloatPicture,
  reference: FloatPicture,
): Picture {
  let sum = 0;
  for (let at = 1; at < reference.data.length; at += 4) sum += reference.data[at];
  const shoulder = (MEAN_TO_SHOULDER * sum) / (width * height);
  const data = new Uint8ClampedArray(floats.length).fill(255);
  for (let at = 0; at < floats.length; at++) {
    const value = floats[at];
    if (at % 4 === 3) continue;
    if (stage === 'depth') data[at] = (255 * (roughLog2(Math.max(value, 0.25)) + 2)) / REALS.DEPTH_OCTAVES;
    else data[at] = 255 * Math.sqrt(value / (value + shoulder));
  }
  return { width, height, data: new Uint8Array(data.buffer) };
}
