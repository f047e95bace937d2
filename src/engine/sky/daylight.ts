// The colours of the sun and the sky for any height of the sun, from a readable night through twilight
// to noon. They come from a table chosen by eye, not from a scattering model. White in the noon sun is about 1.

import { DEGREE } from '../math/trig.ts';
import { smoothstep, vector, type Vec3 } from '../math/vector.ts';

export class Daylight {
  /** The radiance of a white face square to the sun. */
  readonly sun: Vec3 = vector();
  readonly zenith: Vec3 = vector();
  readonly horizon: Vec3 = vector();
  /** A cloud's bright side, and how overcast the sky is, from 0 to 1. */
  readonly cloudColour: Vec3 = vector();
  overcast = 0;
  /** What a low sun adds to the horizon on its own side. It is taken from the other side, so it lights nothing. */
  readonly afterglow: Vec3 = vector();
  /** Each from 0 to 1: how far the lamps have come on, and how far the moon and the stars are out. */
  dusk = 0;
  night = 0;
}

/** The share of the sunlight that gets through full cloud. */
export const SUN_THROUGH_CLOUD = 0.4;

/** The sun's altitude in degrees, then the linear RGB of the sun, the zenith and the horizon. */
// prettier-ignore
const CLEAR_SKY = [
  [-90, 0,    0,    0,     0.01,  0.018, 0.05,  0.024, 0.036, 0.07],
  [-12, 0,    0,    0,     0.01,  0.018, 0.05,  0.024, 0.036, 0.07],
  [-5,  0,    0,    0,     0.014, 0.023, 0.06,  0.075, 0.056, 0.08],
  [0,   0,    0,    0,     0.028, 0.046, 0.105, 0.26,  0.145, 0.1],
  [3,   0.46, 0.2,  0.06,  0.036, 0.066, 0.145, 0.33,  0.22,  0.15],
  [10,  0.84, 0.58, 0.32,  0.046, 0.1,   0.23,  0.34,  0.31,  0.29],
  [25,  1,    0.88, 0.7,   0.052, 0.125, 0.31,  0.3,   0.36,  0.43],
  [50,  1.04, 0.98, 0.87,  0.056, 0.138, 0.35,  0.29,  0.37,  0.47],
  [90,  1.04, 1,    0.92,  0.056, 0.138, 0.35,  0.29,  0.37,  0.47],
].map(([altitude, ...colours]) => Float64Array.of(Math.sin(altitude * DEGREE), ...colours));

/** Cloud's colour, for each unit of the clear sky's green, overhead and at the horizon. */
const CLOUD_ZENITH = vector(1.17, 1.33, 1.58);
const CLOUD_HORIZON = vector(0.65, 0.71, 0.8);

/** The afterglow at sunset, for each unit of the horizon's red. */
const AFTERGLOW = vector(1.9, 0.6, -0.1);

/** `cloud` runs from 0, clear, to 1, raining. */
export function daylightOf(out: Daylight, sunDirection: Vec3, cloud: number): Daylight {
  let row = 1;
  while (row < CLEAR_SKY.length - 1 && CLEAR_SKY[row][0] < sunDirection[2]) row++;
  const low = CLEAR_SKY[row - 1];
  const high = CLEAR_SKY[row];
  const share = (sunDirection[2] - low[0]) / (high[0] - low[0]);
  const { sun, zenith, horizon } = out;
  for (let c = 0; c < 3; c++) {
    sun[c] = (low[1 + c] + (high[1 + c] - low[1 + c]) * share) * (1 - (1 - SUN_THROUGH_CLOUD) * cloud);
    zenith[c] = low[4 + c] + (high[4 + c] - low[4 + c]) * share;
    horizon[c] = low[7 + c] + (high[7 + c] - low[7 + c]) * share;
  }
  const overhead = zenith[1];
  const level = horizon[1];
  const height = sunDirection[2];
  const glowing = horizon[0] * (1 - cloud) * smoothstep(0.3, 0.03, height) * smoothstep(-0.22, -0.1, height);
  out.overcast = cloud;
  out.dusk = smoothstep(0.04, -0.04, height);
  out.night = smoothstep(-0.03, -0.18, height);
  for (let c = 0; c < 3; c++) {
    out.afterglow[c] = glowing * AFTERGLOW[c];
    zenith[c] += (overhead * CLOUD_ZENITH[c] - zenith[c]) * cloud;
    horizon[c] += (level * CLOUD_HORIZON[c] - horizon[c]) * cloud;
    out.cloudColour[c] = 0.42 * (1 - cloud) * sun[c] + (0.8 + 0.5 * cloud) * horizon[c];
  }
  return out;
}
