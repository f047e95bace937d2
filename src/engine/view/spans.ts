// Packs the walk's spans into the frame's texels, as layout.ts describes.

import { fract, vector } from '../math/vector.ts';
import { PLANE, toLocal, WALL } from '../world/shape.ts';
import type { Cutter } from './cutter.ts';
import type { Frame } from './frame.ts';
import { IN_FLOOR, REFLECTED, SPAN_TEXELS, SURFACE_MASK, SURFACE_TEXELS } from './layout.ts';
import { surfaceTableOf } from './surface-table.ts';

const start = vector();

export function packSpans(frame: Frame, { spans, spanCount, lines, views }: Cutter): void {
  const { world, shadow, nextShadow } = frame.resources;
  const { floats: surfaces, offsets } = surfaceTableOf(frame.resources);
  frame.texels.reserve(SPAN_TEXELS * spanCount);
  frame.spanCount = spanCount;
  frame.reflects = false;
  const { floats } = frame.texels;
  for (let index = 0, at = 0; index < spanCount; index++, at += 4 * SPAN_TEXELS) {
    const { first, end, bottom, top, invDepth, tag, view, fan } = spans[index];
    // One column has no gradient, and its lines may be as steep as they like.
    const isWide = end - first > 1;
    floats[at] = lines.at(bottom, first);
    floats[at + 1] = isWide ? lines.values[bottom + 1] : 0;
    floats[at + 2] = lines.at(top, first);
    floats[at + 3] = isWide ? lines.values[top + 1] : 0;
    floats[at + 4] = first;
    floats[at + 5] = end - 1;
    floats[at + 6] = lines.at(invDepth, first);
    floats[at + 7] = isWide ? lines.values[invDepth + 1] : 0;

    const id = tag & SURFACE_MASK;
    const { shape } = world.surfaces[id];
    const { eye, reflected } = views.list[view];
    toLocal(start, shape, eye);
    // The chart coordinates that a flat shape's origin moves to.
    let a = 0;
    let b = 0;
    if (shape.kind === WALL) {
      a = start[0];
      b = start[2];
      start[0] = start[2] = 0;
    } else if (shape.kind === PLANE) {
      a = start[0];
      b = start[1];
      start[2] -= shape.slope * b;
      start[0] = start[1] = 0;
    }
    for (let axis = 0; axis < 3; axis++) floats[at + 8 + axis] = start[axis];
    floats[at + 11] = id;
    const scales = 4 * SURFACE_TEXELS * id + 4;
    floats[at + 12] = fract(offsets[4 * id] + a * surfaces[scales]);
    floats[at + 13] = fract(offsets[4 * id + 1] + b * surfaces[scales + 1]);
    floats[at + 14] = offsets[4 * id + 2] + a * surfaces[scales + 2];
    floats[at + 15] = offsets[4 * id + 3] + b * surfaces[scales + 3];

    floats[at + 16] = view;
    floats[at + 17] = fan;
    // The editor's newest surfaces may be in no shadow map yet.
    const reach = id < shadow.reach.length ? shadow.reach[id] | nextShadow.reach[id] : 0;
    floats[at + 18] = (tag & ~SURFACE_MASK) | reach | (reflected ? IN_FLOOR : 0);
    // A sliver of floor may reflect no span, and must still find the second layer cleared.
    frame.reflects ||= reflected || (tag & REFLECTED) !== 0;
  }
}
