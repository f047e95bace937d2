// The false colours for hours of sun, which a picture and its legend share. They grow lighter with the hours.

import { mix } from '../../math/vector.ts';

export type Rgb = readonly number[];

/** sRGB, evenly spaced from the least sun to the top of the scale. */
export const RAMP: readonly Rgb[] = [
  [40, 70, 200],
  [150, 60, 190],
  [230, 85, 110],
  [250, 160, 45],
  [252, 245, 110],
];
/** No sun at all is grey, and darker on a face that looks down. */
export const NO_SUN: Rgb = [70, 70, 70];

/** The hours at the top of the scale, and those that its legend marks. `daylight` is the length of the day. */
export function scaleFor(daylight: number): { top: number; marks: number[] } {
  const step = daylight > 16 ? 4 : daylight > 6 ? 2 : 1;
  const steps = Math.max(1, Math.ceil(daylight / step));
  return { top: step * steps, marks: Array.from({ length: steps + 1 }, (_, i) => i * step) };
}

/** `share` runs from 0 to 1. */
export function colourOf(share: number): Rgb {
  const along = share * (RAMP.length - 1);
  const low = Math.min(Math.floor(along), RAMP.length - 2);
  return RAMP[low].map((channel, c) => mix(channel, RAMP[low + 1][c], along - low));
}
