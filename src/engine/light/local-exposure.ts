// Local exposure. Most of the range between outdoors and in is left to the camera's exposure, but a room seen through
// its door, or the street seen from the room, would then be lost. So dim places are brightened by a factor, the lift,
// which is 1 in the open. It depends on a texel's region, the mean light of everything in sight of it, so that within
// one room the shading keeps its contrast.

import { clamp, mix, vector, type Vec3 } from '../math/vector.ts';
import type { Daylight } from '../sky/daylight.ts';

/** Regions are measured against the open sky. This much light from glowing faces counts as that. */
const GLOW_UNIT = 0.08;
/** The darkest region: below it the lift stops growing, so that darkness stays dark. */
const TOE = 0.003;
const CODES_PER_STOP = 24;
/** The lift is (KNEE / region) ^ STRENGTH well below the knee, and 1 well above it. */
const KNEE = 0.36;
const STRENGTH = 0.71;
const KNEE_SHARPNESS = 3;

/** Past this, the sun's gain grows only as its square root. The usual gain is left as it is. */
const SOFT_GAIN = 1;
const USUAL_GAIN = 0.6;
const SOFT_BOOST = 1.25;

/** How much of the sky's light is from overhead, and how far its colour is greyed by cloud and haze. */
const OVERHEAD = 0.65;
const HAZE = 0.6;
/** The mean of an overcast sky as it is drawn, beside a cloud's bright side. */
const OVERCAST = 0.85;

/** The logarithmic code for this much light from a unit sky and from glowing faces. */
export const regionCode = (sky: number, glow: number): number =>
  clamp(CODES_PER_STOP * Math.log2(1 + (sky + glow / GLOW_UNIT) / TOE), 0, 255);

/** The light that a code stands for, against the open sky. */
export const regionOf = (code: number): number => TOE * 2 ** (code / CODES_PER_STOP);

/** The code of a region that has this much more light. */
export const raisedCode = (code: number, more: number): number =>
  Math.round(regionCode(regionOf(code) - TOE + more, 0));

/** The usual light of a place, with the sun's bounce, over its region. */
export const regionUnit = (daylight: Daylight): number =>
  Math.max(GLOW_UNIT, skyColourOf(daylight)[1] + USUAL_GAIN * daylight.sun[1]);

/** `dimming` is below 1 when rooms get less than their usual share of the light outside. */
export const liftFor = (code: number, dimming = 1): number =>
  (1 + (KNEE / (dimming * TOE * 2 ** (code / CODES_PER_STOP))) ** KNEE_SHARPNESS) **
  (STRENGTH / KNEE_SHARPNESS);

/** Compresses the sun's greatest gains, which once lifted would make the wall by its patch as bright as the patch. */
export function soften(gains: Float32Array): void {
  for (let at = 0; at < gains.length; at += 3) {
    const factor = SOFT_BOOST / Math.sqrt(1 + gains[at + 1] / SOFT_GAIN);
    for (let c = 0; c < 3; c++) gains[at + c] *= factor;
  }
}

/** The one colour that stands for the whole sky when it lights a surface. */
export function skyColourOf({ zenith, horizon, cloudColour, overcast }: Daylight): Vec3 {
  const colour = vector().map((_, c) =>
    mix(mix(horizon[c], zenith[c], OVERHEAD), OVERCAST * cloudColour[c], overcast * overcast),
  );
  return colour.map((channel) => channel + (colour[1] - channel) * HAZE);
}

/** Roughly the radiance of a white face in the shade outdoors. */
export const openShade = (daylight: Daylight): Vec3 =>
  skyColourOf(daylight).map((sky, c) => sky + 0.08 * daylight.sun[c]);
