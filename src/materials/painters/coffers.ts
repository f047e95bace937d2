// Two of the dome's 28 rows of coffers, from its spring up to the bronze rim of the oculus. Each is recessed in four steps.
// A dome's v is the tangent of half the elevation, and its u narrows with the rows by itself.

import { DEGREE } from '../../math/trig.ts';
import { clamp, smoothstep } from '../../math/vector.ts';
import { mottle, ragged } from '../noise.ts';
import { inBay, length, type Painter, type Rgb } from '../texel.ts';

/** The dome's v at the top of the repeat, which lies inside the oculus. */
const TOP = 1 / 1.2;
/** The elevation at which the bronze begins. */
const RIM = 77.3;
/** The elevations of the ribs between the five rings. */
const RIBS = [4, 16.4, 28.2, 39, 48.6, 57.2];
const STEPS = 4;
/** The width of a step and of its riser, as shares of the coffer's half-width. */
const STEP = 0.145;
const RISER = 0.062;

const CONCRETE: Rgb = [0.485, 0.46, 0.415];
const DAMP: Rgb = [0.34, 0.315, 0.28];
const BRONZE: Rgb = [0.14, 0.105, 0.06];

export const coffers: Painter = (texel) => {
  const { u, v } = texel;
  const elevation = (2 * Math.atan(v * TOP)) / DEGREE;
  let ring = 0;
  while (ring < 4 && elevation > RIBS[ring + 1]) ring++;
  const x = inBay(2 * u + 0.5, 1) * 2.5;
  const y = ((elevation - RIBS[ring]) / (RIBS[ring + 1] - RIBS[ring]) - 0.5) * 2.45;
  // The steps crowd towards the top, so that from the floor they look even.
  const side = 1 - Math.abs(x);
  const head = (1 - y) * 1.2;
  const sill = (1 + y) * 0.85;
  const inside = Math.min(side, head, sill);
  const soft = texel.width * 0.3;
  const step = clamp(Math.floor((inside + soft) / STEP), 0, STEPS - 1);
  const within = inside - step * STEP;
  const riser = smoothstep(-soft, soft, within) * smoothstep(RISER + soft, RISER - soft, within);
  const depth = (step + clamp(within / RISER, 0, 1)) / STEPS;
  // The oculus lights the sills, and leaves the heads in shadow.
  const facing =
    0.62 + smoothstep(-soft, soft, side - sill) * 0.74 - smoothstep(-soft, soft, side - head) * 0.22;
  const corner =
    within > RISER ? smoothstep(RISER + 0.14, RISER, within) * (inside === head ? 0.24 : 0.1) : 0;
  texel.paint(CONCRETE);
  texel.blend(
    DAMP,
    0.2 + (mottle(u, v) * 0.3 + ragged(u, 2 * v) * 0.2) * smoothstep(80, 45, elevation) + ragged(0, v) * 0.14,
  );
  texel.shade((1 - depth * (0.26 + y * 0.1)) * (1 + (facing - 1) * riser) * (1 - corner * (1 - riser)));
  // The hole where a bronze rosette was pinned.
  texel.shade(1 - smoothstep(0.045, 0.02, length(x, y - 0.1)) * 0.35);
  texel.blend(
    BRONZE,
    smoothstep(RIM - 0.06, RIM + 0.06, elevation) * (1 - Math.cos((elevation - RIM) * 9) * 0.08),
  );
  texel.height = 1 - depth;
};
