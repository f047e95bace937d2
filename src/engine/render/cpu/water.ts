import { TAU } from '../../math/trig.ts';
import { fract } from '../../math/vector.ts';
import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import { cellBits, field, length2, ramp, turnsOf, wave, type Vec } from './common.ts';

/** Raises `out` to the dampness and the standing water of one puddle. */
function puddleAt(out: Vec, x: number, y: number, away: number, spread: number): void {
  if (spread <= 0) return;
  const uneven = 0.6 * wave(x * 0.19 + 0.4 * wave(y * 0.23)) + 0.4 * wave(y * 0.53 + 0.3 * wave(x * 0.61));
  const depth = spread * (1 + REALS.RAGGED * uneven) - away;
  const damp = Math.min(1, 4 * Math.sqrt(spread));
  out[0] = Math.max(out[0], ramp((depth + REALS.DAMP * damp) * 5) * damp);
  out[1] = Math.max(out[1], ramp(depth * 3));
}

export function wetnessAt(
  out: Vec,
  { u, frame: { skylights } }: Bindings,
  point: Vec,
  underSky: boolean,
): void {
  out[0] = out[1] = 0;
  for (let i = 0; i < u.skylightCount; i++) {
    const puddle = skylights[2 * i + 1];
    if (Math.abs(point[2] - puddle[2]) > 0.01) continue;
    const [x, y, scale] = [point[0] - puddle[0], point[1] - puddle[1], 2.5 / (puddle[3] + 0.5)];
    puddleAt(out, x * scale + i, y * scale + i, length2(x, y), puddle[3]);
  }
  const x = point[0] - u.puddleCentre[0];
  const y = point[1] - u.puddleCentre[1];
  const radius = length2(x, y);
  if (radius > u.puddleReach || Math.abs(point[2] - u.puddleCentre[2]) > 0.01) {
    if (!underSky) return;
    const hollows =
      wave(point[0] * 0.13 + 0.3 * wave(point[1] * 0.11)) *
      wave(point[1] * 0.17 + 0.3 * wave(point[0] * 0.07));
    out[0] = Math.max(out[0], u.wetness);
    out[1] = Math.max(out[1], u.wetness * (0.62 + 0.12 * hollows));
  } else {
    const between = fract((0.25 - turnsOf(x, y)) * u.puddleSources + 0.5) - 0.5;
    const outward = radius - u.puddleRing;
    const away = length2((between * TAU * radius) / u.puddleSources, outward * (outward < 0 ? 0.55 : 1));
    puddleAt(out, x, y, away, u.puddleSpread);
  }
}

export function rippleAt({ u: { rippleTime } }: Bindings, point: Vec): number {
  const x = point[0] * REALS.RIPPLE_CELLS;
  const y = point[1] * REALS.RIPPLE_CELLS;
  const bits = cellBits(Math.floor(x), Math.floor(y));
  const age = fract(rippleTime * 1.25 + field(bits, 24, 8) / 256);
  const away = length2(
    fract(x) - 0.35 - field(bits, 16, 8) * (0.3 / 255),
    fract(y) - 0.35 - field(bits, 8, 8) * (0.3 / 255),
  );
  const behind = age * 0.35 - away;
  const ring = wave(behind * 9) * ramp(behind * 30) * (1 - ramp(behind * 4)) * (1 - age);
  return ring + 0.14 * wave(x * 2.3 + rippleTime + 0.4 * wave(y * 3.1 - rippleTime * 0.75));
}
