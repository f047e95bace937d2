// The CPU reference mirrors shaders/ file for file, with the same names; the shaders' comments say what each does.
// It differs only in skipping work whose result a shader would throw away, and in writing its vectors into arrays
// that it is given. bindings.ts and samplers.ts stand for the GPU itself.

import { clamp } from '../../math/vector.ts';

export type Vec = Float64Array;
/** V8 builds an array's address into optimised code only if the array was given its own buffer. */
export const vec = (): Vec => new Float64Array(new ArrayBuffer(32));

export const field = (word: number, firstBit: number, bits: number): number =>
  (word >>> firstBit) & ((1 << bits) - 1);

export function cellBits(x: number, y: number): number {
  const bits = Math.imul(x + 4096, 0x9e3779b1) ^ Math.imul(y + 4096, 0x85ebca77);
  return Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
}

const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

export function roughLog2(value: number): number {
  float[0] = value;
  return floatBits[0] / 8388608 - 127;
}

export function turnsOf(x: number, y: number): number {
  const ratio = Math.min(Math.abs(x), Math.abs(y)) / Math.max(Math.abs(x), Math.abs(y), 1e-20);
  const squared = ratio * ratio;
  let turns =
    ratio *
    (0.15913362 +
      squared * (-0.0525688 + squared * (0.02867033 + squared * (-0.01354934 + squared * 0.00331601))));
  if (Math.abs(y) > Math.abs(x)) turns = 0.25 - turns;
  if (x < 0) turns = 0.5 - turns;
  return y < 0 ? -turns : turns;
}

export function wave(phase: number): number {
  const x = phase - Math.floor(phase) - 0.5;
  return x * (8 - 16 * Math.abs(x));
}

export function ramp(value: number): number {
  const share = clamp(value, 0, 1);
  return share * share * (3 - 2 * share);
}

export const dot = (a: Vec, b: Vec | Float32Array): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length2 = (x: number, y: number): number => Math.sqrt(x * x + y * y);
