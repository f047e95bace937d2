// The CPU twin of shaders/lookup.glsl.

import { clamp } from '../../math/vector.ts';
import { bandOf, floorColumnsOf, lineAt } from '../../view/runs.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import type { Vec } from './common.ts';

export function sightOf(out: Vec, { u: { fanCount, fanColumns, fanFocal } }: Bindings, ray: Vec): Vec {
  const sideways = fanCount > 1 && Math.abs(ray[0]) > Math.abs(ray[1]);
  const across = sideways ? -ray[1] : ray[0];
  const forward = sideways ? ray[0] : ray[1];
  const along = Math.max(Math.abs(forward), 1e-6);
  const tangent = (forward < 0 ? -across : across) / along;
  out[0] = clamp(Math.floor(tangent * fanFocal + 0.5 * fanColumns + REALS.COLUMN_NUDGE), 0, fanColumns - 1);
  out[1] = ray[2] / along;
  out[2] = along;
  out[3] = (sideways ? 1 : 0) + (forward < 0 ? 2 : 0);
  return out;
}

/** `entry` is where an entry's words start. */
export function spanOf(out: Vec, { texels, words }: Bindings, entry: number, column: number): Vec {
  out[0] = lineAt(texels, entry, column);
  out[1] = lineAt(texels, 4 * words[entry + 2], column);
  out[2] = lineAt(texels, 4 * words[entry + 2] + 2, column);
  out[3] = words[entry + 3];
  return out;
}

/** Sets `out` as `spanOf` does, and returns where the entry's words start. */
export function spanAt(out: Vec, b: Bindings, sight: Vec): number {
  const { u, inFloor, texels, index } = b;
  const column = inFloor ? Math.floor(sight[0] / u.floorStride) : sight[0];
  const fanStart = inFloor
    ? u.fanCount * u.fanColumns + sight[3] * floorColumnsOf(u)
    : sight[3] * u.fanColumns;
  let entry = 4 * index[index[(fanStart + column) | 0] + bandOf(u, sight[1], inFloor)];
  while (lineAt(texels, entry, column) <= sight[1]) entry += 4;
  spanOf(out, b, entry, column);
  return entry;
}
