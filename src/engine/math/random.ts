// Seeded randomness from integer arithmetic, the same in every JavaScript engine.

/** Mixes up to three integers into a number from 0 up to 1. */
export function hash(a: number, b = 0, c = 0): number {
  let bits = Math.imul(a, 0x9e3779b1) ^ Math.imul(b + 0x3c6e, 0x85ebca77) ^ Math.imul(c + 0xa54f, 0xc2b2ae3d);
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return ((bits ^ (bits >>> 16)) >>> 8) / 0x1000000;
}

/** A stream of numbers as plain data, so that it can be stored and compared with the state that owns it. */
export interface Stream {
  seed: number;
  drawn: number;
}

/** The stream's next number, from 0 up to 1. */
export const random = (stream: Stream): number => hash(stream.drawn++, stream.seed);
