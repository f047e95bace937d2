// The two stages that come as floats. A back end draws both in one pass, with the distance in alpha.

import type { FloatPicture } from '../image/picture.ts';

export interface FloatStages {
  /** Linear light before exposure and the tone curve, with reflections and haze but no billboards. */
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
