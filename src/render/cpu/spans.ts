import { clamp } from '../../math/vector.ts';
import { BANDS, SPAN_WORDS, VIEW_TEXELS } from '../../view/layout.ts';
import type { Bindings } from './bindings.ts';
import type { Vec } from './common.ts';

/** Through the present pixel, so many quarters of a pixel to the right of its middle. */
export function rayThrough(
  out: Vec,
  { u: { screen, pitch }, inReflection, x, y }: Bindings,
  quarters = 0,
): Vec {
  const scale = inReflection ? 2 : 1;
  const up = (scale * (y + 0.5) - screen[1]) * screen[2];
  out[0] = (scale * (x + 0.5) + 0.25 * quarters - screen[0]) * screen[2];
  out[1] = pitch[0] + up * pitch[1];
  out[2] = (pitch[2] + up * pitch[3]) * (inReflection ? -1 : 1);
  return out;
}

export function sightOf(out: Vec, { u: { fan } }: Bindings, ray: Vec): Vec {
  const sideways = fan[2] > fan[1] && Math.abs(ray[0]) > Math.abs(ray[1]);
  const across = sideways ? -ray[1] : ray[0];
  const forward = sideways ? ray[0] : ray[1];
  const along = Math.max(Math.abs(forward), 1e-6);
  const column = clamp(
    Math.floor(((forward < 0 ? -across : across) / along) * fan[0] + 0.5 * fan[1] + 0.01),
    0,
    fan[1] - 1,
  );
  out[0] = ((sideways ? 1 : 0) + (forward < 0 ? 2 : 0)) * fan[1] + column;
  out[1] = ray[2] / along;
  out[2] = along;
  return out;
}

/** Returns where the span's words start. */
export function spanAt(
  { u: { bands, fan }, frame: { spans } }: Bindings,
  sight: Vec,
  reflected: boolean,
): number {
  const warped = sight[1] / (1 + bands[0] * Math.abs(sight[1]));
  const band = clamp(warped * bands[1] + bands[reflected ? 3 : 2], 0, BANDS - 0.5);
  let span =
    SPAN_WORDS * spans.index[((reflected ? sight[0] / fan[3] + fan[2] : sight[0]) | 0) * BANDS + (band | 0)];
  while (spans.floats[span] <= sight[1]) span += SPAN_WORDS;
  return span;
}

/** Where a view's floats start. */
export const viewAt = (view: number): number => 4 * VIEW_TEXELS * view;

export function eyeOf(out: Vec, { frame }: Bindings, view: number): void {
  for (let i = 0; i < 4; i++) out[i] = frame.views.texels[viewAt(view) + i];
}

export function inWorld(direction: Vec, { frame }: Bindings, ray: Vec, view: number): void {
  const { texels } = frame.views;
  const at = viewAt(view);
  direction[0] = texels[at + 4] * ray[0] + texels[at + 6] * ray[1];
  direction[1] = texels[at + 5] * ray[0] + texels[at + 7] * ray[1];
  direction[2] = ray[2];
}

export function entryOf({ frame }: Bindings, view: number, ray: Vec): number {
  const { texels } = frame.views;
  const at = viewAt(view) + 8;
  return view === 0
    ? 0
    : 1 / Math.max(texels[at] * ray[0] + texels[at + 1] * ray[1] + texels[at + 2] * ray[2], 1e-9);
}

export const parentOf = ({ frame }: Bindings, view: number): number =>
  frame.views.texels[viewAt(view) + 11] | 0;
