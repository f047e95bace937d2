// Occlusion culling: finds the billboards that the spans hide altogether, which is most of them.

import type { Frame } from './frame.ts';
import { BANDS } from './layout.ts';
import { bandOf, lineAt } from './runs.ts';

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
  const { camera, faces, uniforms } = frame;
  const { floats, words } = frame.texels;
  const { index } = frame.runs;
  const bottom = camera.tilt[2] + (box.bottom - 1 - camera.height / 2) / camera.focal;
  const top = camera.tilt[2] + (box.top + 1 - camera.height / 2) / camera.focal;
  const band = bandOf(uniforms, bottom, false);
  const end = Math.min(camera.columns, (box.right + 1) * camera.density) | 0;
  for (let first = Math.max(0, (box.left - 1) * camera.density) | 0; first < end;) {
    const last = Math.min(end, index[index[first] + BANDS]) - 1;
    for (let entry = 4 * index[index[first] + band]; words[entry + 2] !== 0; entry += 4) {
      const left = lineAt(floats, entry, first);
      const right = lineAt(floats, entry, last);
      if (left < bottom && right < bottom) continue;
      // A later view may lie beyond this one. A span's depth is that of its furthest points.
      const view = faces.views[words[entry + 3]];
      const line = 4 * words[entry + 2] + 2;
      const invDepth = Math.min(lineAt(floats, line, first), lineAt(floats, line, last));
      if (view > box.view || (view === box.view && invDepth * box.depth < 1.001)) return false;
      if (left > top && right > top) break;
    }
    first = last + 1;
  }
  return true;
}
