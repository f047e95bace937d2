// Most billboards are behind something. The spans know, so those need not be drawn at all.

import type { Frame } from './frame.ts';
import { SPAN_TEXELS } from './layout.ts';
import { listOf, topOf } from './runs.ts';

/** A box on the screen, in pixels from the bottom left, at one depth in one view. */
export interface ScreenBox {
  left: number;
  right: number;
  bottom: number;
  top: number;
  depth: number;
  view: number;
}

/** True only if no pixel could show the box. The camera must be sheared. */
export function isHidden(box: ScreenBox, frame: Frame): boolean {
  const { camera } = frame;
  const { floats } = frame.texels;
  const bottom = camera.tilt[2] + (box.bottom - 1 - camera.height / 2) / camera.focal;
  const top = camera.tilt[2] + (box.top + 1 - camera.height / 2) / camera.focal;
  const end = Math.min(camera.columns, (box.right + 1) * camera.density) | 0;
  for (let column = Math.max(0, (box.left - 1) * camera.density) | 0; column < end;) {
    const list = listOf(frame, column);
    let last = list;
    while (floats[last + 3] >= 0) last += 4;
    const next = Math.min(end, floats[last + 2] | 0);
    for (let entry = list; entry < last; entry += 4) {
      const left = topOf(floats, entry, column);
      const right = topOf(floats, entry, next - 1);
      if (left < bottom && right < bottom) continue;
      // A later view may lie beyond this one. A span's depth is that of its furthest points.
      const span = 4 * SPAN_TEXELS * floats[entry + 3];
      const view = floats[span + 16];
      const gradient = floats[span + 7];
      const invDepth = floats[span + 6] + gradient * ((gradient > 0 ? column : next - 1) - floats[span + 4]);
      if (view > box.view || (view === box.view && invDepth * box.depth < 1.001)) return false;
      if (left > top && right > top) break;
    }
    column = next;
  }
  return true;
}
