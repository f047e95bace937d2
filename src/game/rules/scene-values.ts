// What a scene's values mean, once scene.ts has validated them.

import { atan2Degrees, cosDegrees, sinDegrees } from '../../engine/math/trig.ts';

export const DEFAULT_DATE = '2027-04-21';

/** Pixels a side. */
export const MAX_SIZE = 4096;

/** The tangent of half the default field of view, which is 70.4°. */
const DEFAULT_HALF_SIDE = 240 / 340;

export const DEFAULT_FOV = 2 * atan2Degrees(DEFAULT_HALF_SIDE, 1);

/** What a field of view multiplies the default focal length by. */
export const zoomOf = (fov: number | undefined): number =>
  fov === undefined ? 1 : (DEFAULT_HALF_SIDE * cosDegrees(fov / 2)) / sinDegrees(fov / 2);

/** NaN unless the text is a number in decimal: `Number` also reads `0x10` as 16, and a blank as 0. */
export const decimalOf = (text: string): number =>
  /^\s*[-+]?[\d.]+(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : NaN;

/** `640x480` is [640, 480]. */
export const sidesOf = (size: string): [width: number, height: number] =>
  size.split('x').map(Number) as [number, number];

/** `12:30` is 12.5. */
export const hourOf = (time: string): number =>
  time.split(':').reduceRight((rest, part) => Number(part) + rest / 60, 0);
