// The CPU twin of shaders/rays.glsl.

import { VIEW_TEXELS } from '../../view/layout.ts';
import type { Bindings } from './bindings.ts';
import type { Vec } from './common.ts';

/** Through the present pixel, so many quarters of a pixel to the right of its middle. */
export function rayThrough(out: Vec, { u, inFloor, scale, x, y }: Bindings, quarters = 0): Vec {
  const up = (scale * (y + 0.5) - u.centre[1]) * u.pixelSize;
  out[0] = (scale * (x + 0.5) + 0.25 * quarters - u.centre[0]) * u.pixelSize;
  out[1] = u.tilt[0] + up * u.tilt[1];
  out[2] = (u.tilt[2] + up * u.tilt[3]) * (inFloor ? -1 : 1);
  return out;
}

/** Where a view's floats start. */
export const viewAt = ({ u }: Bindings, view: number): number => 4 * (u.firstView + VIEW_TEXELS * view);

export function eyeOf(out: Vec, b: Bindings, view: number): void {
  for (let i = 0; i < 4; i++) out[i] = b.texels[viewAt(b, view) + i];
}

export function inWorld(direction: Vec, b: Bindings, ray: Vec, view: number): void {
  const { texels } = b;
  const at = viewAt(b, view);
  direction[0] = texels[at + 4] * ray[0] + texels[at + 6] * ray[1];
  direction[1] = texels[at + 5] * ray[0] + texels[at + 7] * ray[1];
  direction[2] = ray[2];
}

export function entryOf(b: Bindings, view: number, ray: Vec): number {
  const { texels } = b;
  const at = viewAt(b, view) + 8;
  return view === 0
    ? 0
    : 1 / Math.max(texels[at] * ray[0] + texels[at + 1] * ray[1] + texels[at + 2] * ray[2], 1e-9);
}

export const parentOf = (b: Bindings, view: number): number => b.texels[viewAt(b, view) + 11] | 0;
