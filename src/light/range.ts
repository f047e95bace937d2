// A room lit through an oculus is a hundred times darker than its patch of sun. The eye copes and a screen
// does not, so dim light is lifted before it is drawn: all three channels alike, by a factor that falls
// smoothly to 1 as the light grows. docs/light.md gives the curve.

import { vector, type Vec3 } from '../math/vector.ts';
import type { Daylight } from './sky.ts';

/** The light at which the lift has mostly gone: as a share of the day's strength, and for glowing faces. */
const DAY_KNEE = 0.17;
export const GLOW_KNEE = 0.12;
/** The share of the knee below which the lift stops growing, so that darkness stays dark. */
const TOE = 0.002;

/** How much of the sky's light is from overhead, and how far its colour is greyed by cloud and haze. */
const OVERHEAD = 0.65;
const HAZE = 0.4;

/** The one colour that stands for the whole sky when it lights a surface. */
export function skyColourOf({ zenith, horizon }: Daylight): Vec3 {
  const colour = vector().map((_, c) => horizon[c] + (zenith[c] - horizon[c]) * OVERHEAD);
  return colour.map((channel) => channel + (colour[1] - channel) * HAZE);
}

/** It follows the day's strength, so that shade never outshines an evening sky. */
export const dayKneeOf = (daylight: Daylight): number =>
  DAY_KNEE * (2 * skyColourOf(daylight)[1] + 0.6 * daylight.sun[1]);

/** The factor for light of this many knees: (1 + 1 / (level + TOE)) to the power 5/8. */
export function lift(level: number): number {
  const root = Math.sqrt(1 + 1 / (level + TOE));
  return root * Math.sqrt(Math.sqrt(root));
}

/** Roughly what white gives back outdoors with its back to the sun, once lifted. */
export function openShade(daylight: Daylight): Vec3 {
  const light = skyColourOf(daylight).map((sky, c) => 0.65 * sky + 0.06 * daylight.sun[c]);
  const factor = lift(light[1] / dayKneeOf(daylight));
  return light.map((channel) => channel * factor);
}
