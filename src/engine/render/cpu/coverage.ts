import { clamp, mix } from '../../math/vector.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { length2, type Vec } from './common.ts';
import { fromFan, inFan } from './rays.ts';
import type { CurrentSpan } from './span.ts';

export function pixelHeight({ u }: Bindings, ray: Vec, sight: Vec): number {
  const height = u.pixelSize / Math.max(length2(ray[1], ray[0] * u.tilt[1]), 1e-9) / Math.max(sight[2], 1e-9);
  return Math.min(height, 1 + Math.abs(sight[1]));
}

/** A pixel is given only the span that its column's list names, so just a hole beneath that is left to test. */
export function holds(span: CurrentSpan, sight: Vec): boolean {
  const nearest = Math.floor(sight[0] + span.axisColumn + 0.5 + REALS.COLUMN_NUDGE);
  return span.bottomAt(nearest) - sight[1] <= REALS.SLOPE_NUDGE * (1 + Math.abs(sight[1]));
}

function shareOfColumn(span: CurrentSpan, column: number, rise: number, height: number): number {
  if (column < 0 || column > span.lastColumn) return 0;
  const top = clamp((span.topAt(column) - rise) / height, -0.5, 0.5);
  return top - clamp((span.bottomAt(column) - rise) / height, -0.5, 0.5);
}

/** Moves `ray`, and sets `sight` to match. */
export function coverage(b: Bindings, ray: Vec, sight: Vec): number {
  const { span } = b;
  inFan(sight, b, ray, span.fan);
  if (!b.smoothEdges) return !b.inFloor || holds(span, sight) ? 1 : 0;

  const height = pixelHeight(b, ray, sight);
  let column = sight[0] + span.axisColumn;
  const before = Math.floor(column);
  const left = shareOfColumn(span, before, sight[1], height);
  const right = shareOfColumn(span, before + 1, sight[1], height);
  const share = mix(left, right, column - before);

  column = clamp(column - 0.5 + Math.max(right - left, 0) / Math.max(right, 0.01), 0, span.lastColumn);
  const bottom = span.bottomAt(column);
  const top = span.topAt(column);
  const inset = Math.min(REALS.EDGE_INSET * height, 0.5 * (top - bottom));
  sight[0] = column - span.axisColumn;
  sight[1] = Math.min(Math.max(sight[1], bottom + inset), top - inset);
  fromFan(ray, b, sight, span.fan);
  return sight[2] > 0 ? share : 0;
}
