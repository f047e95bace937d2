// Three-component vectors, which are 64-bit unlike gl-matrix's default, and GLSL's scalar functions.

export type Vec3 = Float64Array;

export const vector = (x = 0, y = 0, z = 0): Vec3 => Float64Array.of(x, y, z);

export const clamp = (value: number, low: number, high: number): number =>
  value < low ? low : value > high ? high : value;

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const fract = (value: number): number => value - Math.floor(value);

export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}
