// A rectangle of the screen, as the texel that shaders/expand.vert makes a quad from.

import type { Frame } from '../../view/frame.ts';

export function addRectangle(
  { texels }: Frame,
  left: number,
  right: number,
  bottom: number,
  top: number,
  face: number,
  beams: number,
): void {
  const at = texels.reserve(1);
  texels.words[at] = Math.max(0, left) | (right << 16);
  texels.words[at + 1] = Math.max(0, bottom) | (top << 16);
  texels.words[at + 2] = face;
  texels.words[at + 3] = beams;
}
