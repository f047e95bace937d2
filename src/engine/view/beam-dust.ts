// A beam's shadow map, blurred, for its dust. A few samples along a ray in the map itself would show as bands or as
// noise. As in a variance shadow map, each texel here says how the ends of the rays around it are spread.

import { clamp } from '../math/vector.ts';
import { BEAM_SIZE, DUST_SIZE } from './layout.ts';

/** Texels of the shadow map to each here, and between those that are looked at. */
const BLOCK = BEAM_SIZE / DUST_SIZE;
const STRIDE = 4;
/** The weights of a texel's neighbours along one axis. */
const TENT = [0.25, 0.5, 0.25];
/** Dust thins towards the sides, so that a beam has a core to follow, and no hard edge. */
const RIM = [0, 0.15, 0.35, 0.6, 0.8, 0.95];
/** An even spread reaches this many standard deviations each way. */
const EVEN = Math.sqrt(3);

/** For each texel: the share of its rays that are lit, and the sums of their lengths and of their squares. */
const sums = new Float64Array(3 * DUST_SIZE ** 2);

const densityAt = (texel: number): number => RIM[Math.min(texel, DUST_SIZE - 1 - texel)] ?? 1;

/** RGBA8: the share that is lit, and that times the mean length and times half the spread. */
export function dustMapOf(depths: Uint16Array): Uint8Array {
  sums.fill(0);
  for (let row = STRIDE / 2; row < BEAM_SIZE; row += STRIDE) {
    for (let column = STRIDE / 2; column < BEAM_SIZE; column += STRIDE) {
      const length = depths[row * BEAM_SIZE + column] / 0xffff;
      const at = 3 * (((row / BLOCK) | 0) * DUST_SIZE + ((column / BLOCK) | 0));
      sums[at] += length > 0 ? 1 : 0;
      sums[at + 1] += length;
      sums[at + 2] += length * length;
    }
  }
  const texels = new Uint8Array(4 * DUST_SIZE ** 2);
  for (let texel = 0; texel < DUST_SIZE ** 2; texel++) {
    let [lit, sum, squares] = [0, 0, 0];
    for (let i = 0; i < 9; i++) {
      const row = clamp(((texel / DUST_SIZE) | 0) + ((i / 3) | 0) - 1, 0, DUST_SIZE - 1);
      const at = 3 * (row * DUST_SIZE + clamp((texel % DUST_SIZE) + (i % 3) - 1, 0, DUST_SIZE - 1));
      const weight = TENT[(i / 3) | 0] * TENT[i % 3] * (STRIDE / BLOCK) ** 2;
      lit += weight * sums[at];
      sum += weight * sums[at + 1];
      squares += weight * sums[at + 2];
    }
    const most = 255 * densityAt(texel % DUST_SIZE) * densityAt((texel / DUST_SIZE) | 0);
    texels[4 * texel] = most * lit + 0.5;
    texels[4 * texel + 1] = most * sum + 0.5;
    texels[4 * texel + 2] = most * EVEN * Math.sqrt(Math.max(0, lit * squares - sum * sum)) + 0.5;
  }
  return texels;
}
