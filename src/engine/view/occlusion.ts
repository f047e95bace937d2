// Occlusion culling: finds the billboards that the spans hide altogether, which is most of them.

import type { Vec3 } from '../math/vector.ts';
import { Cone } from './cone.ts';
import type { Frame } from './frame.ts';
import { BANDS } from './layout.ts';
import { bandOf, firstColumnOf, lineAt } from './runs.ts';
import type { View } from './views.ts';

/** A box on the screen, in pixels from the bottom left, at one depth in one view. */
export interface ScreenBox {
  left: number;
  right: number;
  bottom: number;
  top: number;
  depth: number;
  view: number;
}

/** A pixel's ray meets a slanting wall a little beyond where the middle of its column does. */
const MARGIN = 1.02;

const cone = new Cone();

/** True only if no pixel could show the box. */
export function isHidden(box: ScreenBox, frame: Frame): boolean {
  cone.aim(frame, box.left - 1, box.bottom - 1, box.right + 1, box.top + 1);
  for (let fan = 0; fan < frame.camera.fans; fan++)
    if (cone.cutTo(frame, fan) && (cone.along <= 0 || showsIn(fan, box, frame))) return false;
  return true;
}

function showsIn(fan: number, box: ScreenBox, frame: Frame): boolean {
  const { faces, uniforms, views } = frame;
  const { floats, words } = frame.texels;
  const { index } = frame.runs;
  const { reflected } = views.list[box.view];
  // A floor turns the rays upwards, and its layer has fewer columns.
  const bottom = reflected ? -cone.top : cone.bottom;
  const top = reflected ? -cone.bottom : cone.top;
  const stride = reflected ? uniforms.floorStride : 1;
  const base = firstColumnOf(uniforms, fan, reflected);
  const band = bandOf(uniforms, bottom, reflected);
  const lastColumn = (cone.lastColumn / stride) | 0;
  for (let first = (cone.firstColumn / stride) | 0; first <= lastColumn;) {
    const run = index[base + first];
    const last = Math.min(lastColumn, index[run + BANDS] - base - 1);
    for (let entry = 4 * index[run + band]; words[entry + 2] !== 0; entry += 4) {
      const left = lineAt(floats, entry, first);
      const right = lineAt(floats, entry, last);
      if (left < bottom && right < bottom) continue;
      const view = faces.views[words[entry + 3]];
      if (view === box.view) {
        // A span's depth is that of its furthest points.
        const line = 4 * words[entry + 2] + 2;
        const invDepth = Math.min(lineAt(floats, line, first), lineAt(floats, line, last));
        if (invDepth * cone.along * box.depth < MARGIN) return true;
      } else if (isBeyond(views.list[view], box.view)) return true;
      if (left > top && right > top) break;
    }
    first = last + 1;
  }
  return false;
}

/** A view comes after the one that it is seen from. */
function isBeyond(view: View, index: number): boolean {
  while (view.index > index) view = view.parent!;
  return view.index === index;
}

/** A quicker test: whether a point is so many metres outside the part of the plan that a link or a floor shows. */
export const isOutside = ({ index, box }: View, point: Vec3, margin: number): boolean =>
  index > 0 && Math.max(box[0] - point[0], box[1] - point[1], point[0] - box[2], point[1] - box[3]) > margin;
