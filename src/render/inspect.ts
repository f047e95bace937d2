// Explains one pixel of a frame, for tools: what it shows, and the column that it was expanded from.

import { vector, type Vec3 } from '../math/vector.ts';
import type { Frame } from '../view/frame.ts';
import { BANDS, SPAN_WORDS, SURFACE_MASK, VIEW_SHIFT } from '../view/layout.ts';
import type { Surface } from '../world/surface.ts';
import { Bindings } from './cpu/bindings.ts';
import { vec } from './cpu/common.ts';
import { Meeting } from './cpu/shape.ts';
import { rayThrough, sightOf, spanAt } from './cpu/spans.ts';

export interface SpanReport {
  surface: Surface;
  view: number;
  /** Pixels from the top of the frame, kept within it. */
  top: number;
  bottom: number;
}

export interface PixelReport {
  surface: Surface;
  view: number;
  /** Metres along the camera's axis. */
  depth: number;
  point: Vec3;
  /** The pixel's whole column, from the top down. */
  spans: SpanReport[];
  /** In the plan, from the eye of the pixel's view to its point. */
  ray: [[number, number], [number, number]];
}

/** `x` and `y` count whole pixels from the top left. */
export function inspectPixel(frame: Frame, x: number, y: number): PixelReport {
  const bindings = new Bindings(frame, 'final', false);
  bindings.x = x;
  bindings.y = frame.height - 1 - y;
  const { words, floats, index } = frame.spans;
  const { pitch, screen } = frame.uniforms;
  const [ray, sight] = [vec(), vec()];
  const meeting = new Meeting();
  const describe = (span: number): { surface: Surface; view: number } => ({
    surface: frame.scenery.world.surfaces[words[span + 3] & SURFACE_MASK],
    view: words[span + 3] >>> VIEW_SHIFT,
  });

  sightOf(sight, bindings, rayThrough(ray, bindings, bindings.full ? -1 : 0));
  const own = spanAt(bindings, sight, false);
  meeting.find(bindings, own, sight, ray);
  const { from } = bindings.surface;
  const point = vector(...meeting.point.subarray(0, 3));

  const rowOf = (slope: number): number => {
    const up = slope * sight[2];
    const depth = ray[1] * pitch[3] - up * pitch[1];
    const row = screen[1] - (up * pitch[0] - ray[1] * pitch[2]) / Math.max(depth, 1e-9) / screen[2];
    return Math.min(Math.max(row, 0), frame.height);
  };
  const spans: SpanReport[] = [];
  for (let span = SPAN_WORDS * index[sight[0] * BANDS], last = false; !last; span += SPAN_WORDS) {
    spans.unshift({ ...describe(span), top: rowOf(floats[span]), bottom: rowOf(floats[span + 1]) });
    last = floats[span] > frame.camera.highest;
  }
  return {
    ...describe(own),
    depth: meeting.distance,
    point,
    spans,
    ray: [
      [from[0], from[1]],
      [point[0], point[1]],
    ],
  };
}
