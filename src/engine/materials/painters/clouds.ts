// The sheet of cumulus in the sky. Red is its density. Green and blue are the density's gradient east and north, about
// 0.5, from which the sky's shader lights each cloud for any sun and any eye.

import { hash } from '../../math/random.ts';
import { clamp } from '../../math/vector.ts';
import { mottle, ragged } from '../noise.ts';
import type { Painter } from '../texel.ts';

/** Rounded billows, as so many to a side of the repeat, and the share of the density and the gradient that each gives. */
const BILLOWS = [
  { cells: 9, density: 0.2, gradient: 0.3 },
  { cells: 23, density: 0.12, gradient: 0.2 },
  { cells: 59, density: 0.06, gradient: 0.11 },
].map((billow) => ({
  ...billow,
  centres: Float32Array.from({ length: 2 * billow.cells ** 2 }, (_, i) => hash(i, billow.cells)),
}));

/** Repeats to each side over which the gradient of the broad shapes is measured. */
const REACH = 0.022;

const banks = (u: number, v: number): number => mottle(u, v) * 0.62;

export const clouds: Painter = (texel) => {
  // This shift starts the day with a gap in the cloud over the oculus.
  const u = texel.u + 0.4 + ragged(texel.u, texel.v) * 0.003;
  const v = texel.v + 0.34 + ragged(texel.v + 0.5, texel.u) * 0.003;
  let density = 0.43 + banks(u, v) + ragged(u, v) * 0.02;
  let east = (banks(u + REACH, v) - banks(u - REACH, v)) * 0.75;
  let north = (banks(u, v + REACH) - banks(u, v - REACH)) * 0.75;
  for (const billow of BILLOWS) {
    // Worley noise, with a soft minimum so that the creases between billows are round.
    const { cells, centres } = billow;
    const [x, y] = [u * cells, v * cells];
    let [total, towardsX, towardsY] = [0, 0, 0];
    for (let near = 0; near < 9; near++) {
      const column = Math.floor(x) + (near % 3) - 1;
      const row = Math.floor(y) + Math.floor(near / 3) - 1;
      const at = 2 * (((row + cells) % cells) * cells + ((column + cells) % cells));
      const dx = column + centres[at] - x;
      const dy = row + centres[at + 1] - y;
      const weight = Math.exp(-9 * (dx * dx + dy * dy));
      total += weight;
      towardsX += weight * dx;
      towardsY += weight * dy;
    }
    density += billow.density * (0.2 + Math.log(total) / 9);
    east += (billow.gradient * towardsX) / total;
    north += (billow.gradient * towardsY) / total;
  }
  texel.red = clamp(density, 0.2, 0.95);
  texel.green = clamp(0.5 + east, 0, 1);
  texel.blue = clamp(0.5 + north, 0, 1);
};
