// Two of the dome's 28 rows of coffers, from its spring up to the bronze rim of the oculus. Each is recessed in
// four steps. A dome's v is the tangent of half the elevation, and its u narrows with the rows by itself.

import { hash } from '../../math/random.ts';
import { DEGREE } from '../../math/trig.ts';
import { clamp, smoothstep } from '../../math/vector.ts';
import { mottle, ragged } from '../noise.ts';
import { bulge, inBay, length, type Painter, type Rgb, type Texel } from '../texel.ts';

/** The dome's v at the top of the repeat, which lies inside the oculus. */
const TOP = 1 / 1.2;
/** The elevation at which the bronze begins. */
const RIM = 75.2;
/** The elevations of the ribs between the five rings. */
const RIBS = [4, 16.4, 28.2, 39, 48.6, 57.2];
const STEPS = 4;
/** The width of a step and of its riser, as shares of the coffer's half-width. */
const STEP = 0.145;
const RISER = 0.062;

/** Degrees of elevation to each lift of concrete in the crown. */
const LIFT = 2.25;

const CONCRETE: Rgb = [0.495, 0.465, 0.41];
const DAMP: Rgb = [0.29, 0.27, 0.24];
const BRONZE: Rgb = [0.055, 0.052, 0.038];
const GILT: Rgb = [0.38, 0.29, 0.165];

/** The plain crown shows the boards that it was cast on, and the streaks of the rain that creeps in over the rim. */
function crown(texel: Texel, elevation: number): void {
  const { u, v } = texel;
  const lift = Math.floor((elevation - RIBS[5]) / LIFT);
  const along = u * 2 + hash(lift);
  const seam = smoothstep(0.455, 0.5, Math.abs(inBay(elevation - RIBS[5], LIFT)) / LIFT);
  const boards = hash(Math.floor(along) % 2, lift) - 0.5 + (hash(lift, 1) - 0.5) * 0.8;
  const streak = smoothstep(-0.3, 0.7, mottle(u * 2, v * 0.4) + ragged(u, v * 0.25) * 0.4);
  texel.blend(DAMP, streak * smoothstep(60, RIM + 3, elevation) * 0.42);
  texel.shade(1 + boards * 0.11 - seam * 0.17 + ragged(u, v * 3) * 0.09);
  texel.shade(1 - smoothstep(RIM - 1.1, RIM, elevation) ** 2 * 0.35);
}

/** From the outside in: a bead, a band of tongues, and a wreath between two rolls. `up` is in degrees. */
function rim(texel: Texel, up: number): void {
  const { u, v } = texel;
  const roll = (middle: number, half: number): number => bulge((up - middle) / half) ** 3;
  const beads = bulge(length(inBay(u * 12, 1) * 2.1, (up - 0.55) / 0.2));
  const tongue = length(inBay(u * 6, 1) * 2.2, Math.max(0, 1.3 - up) / 0.45);
  const tongues = up < 1.95 ? bulge((tongue - 0.82) / 0.2) * 0.7 + bulge(tongue / 0.5) * 0.5 : 0;
  const leaves = 0.65 + Math.abs(inBay(u * 8 + Math.abs(up - 2.9) * 1.3, 1)) * 0.9;
  const proud = Math.max(roll(0.17, 0.17), beads, tongues, roll(2.15, 0.17), roll(2.9, 0.55) * leaves);
  texel.paint(BRONZE);
  texel.blend(GILT, Math.max(proud, roll(3.75, 0.3)) * (0.8 + mottle(u, v) * 0.4));
}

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
    0.54 + smoothstep(-soft, soft, side - sill) * 0.95 - smoothstep(-soft, soft, side - head) * 0.2;
  const corner =
    within > RISER ? smoothstep(RISER + 0.14, RISER, within) * (inside === head ? 0.32 : 0.16) : 0;
  texel.paint(CONCRETE);
  texel.blend(DAMP, 0.2 + mottle(u, 3 * v) * 0.3 + ragged(u, 2 * v) * 0.16);
  texel.shade((1 - depth * (0.3 + y * 0.14)) * (1 + (facing - 1) * riser) * (1 - corner * (1 - riser)));
  // The hole where a bronze rosette was pinned.
  texel.shade(1 - smoothstep(0.045, 0.02, length(x, y - 0.1)) * 0.35);
  if (elevation > RIM) rim(texel, elevation - RIM);
  else if (elevation > RIBS[5]) crown(texel, elevation);
  texel.height = 1 - depth;
};
