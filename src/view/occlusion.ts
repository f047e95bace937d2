// Most birds and sigils are behind something. The spans know, so such billboards need not be drawn at all.

import type { Camera } from './camera.ts';
import { SPAN_WORDS, SURFACE_MASK, VIEW_SHIFT } from './layout.ts';
import { SHADOW } from './props/props.ts';
import type { Spans } from './spans.ts';

/** True only if no pixel could show the billboard whose texels start at `at`. The camera must be sheared. */
export function isHidden(texels: Float32Array, at: number, spans: Spans, camera: Camera): boolean {
  const { floats, words } = spans;
  const wide = Math.abs(texels[at + 4]) + Math.abs(texels[at + 6]) + 1;
  const tall = Math.abs(texels[at + 5]) + Math.abs(texels[at + 7]) + 1;
  const bottom = camera.tilt[2] + (texels[at + 1] - tall - camera.height / 2) / camera.focal;
  const top = bottom + (2 * tall) / camera.focal;
  const band = spans.bandOf(bottom);
  const depth = texels[at + 2] - texels[at + 15] - (texels[at + 12] === SHADOW ? 1 : 0);
  const view = texels[at + 3] | 0;

  const end = Math.min(camera.columns, (texels[at] + wide) * camera.density) | 0;
  for (let column = Math.max(0, (texels[at] - wide) * camera.density) | 0; column < end; column++) {
    let span = spans.spanAt(column, band, bottom);
    do {
      // A span's nearness is that of its furthest point. A later view may lie beyond this one.
      const tag = words[span + 3] | 0;
      const seen = tag >>> VIEW_SHIFT;
      if (seen > view || (seen === view && ((tag & SURFACE_MASK) === 0 || floats[span + 2] * depth < 1.001)))
        return false;
      span += SPAN_WORDS;
    } while (floats[span - SPAN_WORDS] < top);
  }
  return true;
}
