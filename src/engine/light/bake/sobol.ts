// Evenly spread points in the unit square: the first two dimensions of Sobol's sequence, shuffled and scrambled
// by hashing. Any aligned run of a power of two points is well spread by itself. Texels take consecutive runs
// in Z order, so each square block of them is well spread too, and a blur cancels their errors.

function reverse(bits: number): number {
  bits = ((bits >>> 1) & 0x55555555) | ((bits & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >>> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return (bits >>> 16) | (bits << 16);
}

/** Flips each bit by a hash of the bits below it, then reverses them. */
function scramble(bits: number, seed: number): number {
  bits = (bits + seed) | 0;
  bits ^= Math.imul(bits, 0x6c50b47c);
  bits ^= Math.imul(bits, 0xb82f1e52);
  bits ^= Math.imul(bits, 0xc7afe638);
  return reverse(bits ^ Math.imul(bits, 0x8d22f6e6));
}

/** Multiplies by Pascal's triangle, modulo 2. */
function secondDimension(bits: number): number {
  bits ^= (bits >>> 1) & 0x55555555;
  bits ^= (bits >>> 2) & 0x33333333;
  bits ^= (bits >>> 4) & 0x0f0f0f0f;
  bits ^= (bits >>> 8) & 0x00ff00ff;
  return bits ^ (bits >>> 16);
}

/** Sets two numbers from 0 up to 1. */
export function sobol(out: Float64Array, index: number, seed: number): Float64Array {
  const shuffled = scramble(reverse(index), Math.imul(seed, 0x9e3779b1));
  out[0] = (scramble(shuffled, Math.imul(seed, 0x85ebca77)) >>> 8) / 0x1000000;
  out[1] = (scramble(secondDimension(shuffled), Math.imul(seed, 0xc2b2ae3d)) >>> 8) / 0x1000000;
  return out;
}

/** A texel's place along the Z curve. */
export function zOrder(column: number, row: number): number {
  let place = 0;
  for (let bit = 0; bit < 10; bit++)
    place |= (((column >> bit) & 1) | (((row >> bit) & 1) << 1)) << (2 * bit);
  return place;
}
