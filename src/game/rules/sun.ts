// The sun over Rome on any day, from the low-precision solar series, which is good to about 0.01°. The day's
// figures are worked out when the clock is set; each step then only turns the hour angle.

import { atan2Degrees, cosDegrees, sinDegrees, wrapDegrees } from '../../engine/math/trig.ts';
import { vector, type Vec3 } from '../../engine/math/vector.ts';

const LATITUDE = 41.8986;
export const LONGITUDE = 12.4769;
const SIN_LATITUDE = sinDegrees(LATITUDE);
const COS_LATITUDE = cosDegrees(LATITUDE);

export const DAY_MS = 86_400_000;
/** Noon at Greenwich on 1 January 2000, where the series count from. */
const EPOCH = Date.UTC(2000, 0, 1, 12);

export interface Sun {
  /** Degrees above the horizon, without refraction. */
  altitude: number;
  /** Compass degrees. */
  azimuth: number;
  /** Towards the sun. */
  readonly direction: Vec3;
  /** The sine of the declination at the day's noon, and its change in an hour. */
  north: number;
  northRate: number;
}

export interface Clock {
  /** As `2027-04-21`. */
  date: string;
  /** Local solar time, from 0 up to 24. */
  hour: number;
  readonly sun: Sun;
}

/** The sine of the declination, and the hours by which a sundial leads the mean sun. */
export function ephemeris(date: string, hour: number): { north: number; lead: number } {
  const days = (Date.parse(date) - EPOCH) / DAY_MS + (hour - LONGITUDE / 15) / 24;
  const mean = 280.46 + 0.9856474 * days;
  const anomaly = 357.528 + 0.9856003 * days;
  const longitude = mean + 1.915 * sinDegrees(anomaly) + 0.02 * sinDegrees(2 * anomaly);
  const obliquity = 23.439 - 4e-7 * days;
  const ascension = atan2Degrees(cosDegrees(obliquity) * sinDegrees(longitude), cosDegrees(longitude));
  return {
    north: sinDegrees(obliquity) * sinDegrees(longitude),
    lead: (wrapDegrees(mean - ascension + 180) - 180) / 15,
  };
}

/** Moves the sun to the clock's hour. */
export function placeSun({ hour, sun }: Clock): void {
  const north = sun.north + sun.northRate * (hour - 12);
  const round = Math.sqrt(1 - north * north);
  const angle = 15 * (hour - 12);
  const meridian = round * cosDegrees(angle);
  const x = (sun.direction[0] = 0 - round * sinDegrees(angle));
  const y = (sun.direction[1] = north * COS_LATITUDE - meridian * SIN_LATITUDE);
  const z = (sun.direction[2] = north * SIN_LATITUDE + meridian * COS_LATITUDE);
  sun.altitude = atan2Degrees(z, Math.sqrt(x * x + y * y));
  sun.azimuth = wrapDegrees(atan2Degrees(x, y));
}

/** Sets a state's date and solar hour, and its sun with them. */
export function setClock(clock: Clock, date: string, hour: number): void {
  if (date !== clock.date) {
    const noon = 12 - ephemeris(date, 12).lead;
    clock.sun.north = ephemeris(date, noon).north;
    clock.sun.northRate = (ephemeris(date, noon + 6).north - ephemeris(date, noon - 6).north) / 12;
  }
  clock.date = date;
  clock.hour = hour;
  placeSun(clock);
}

/** The sun at a solar hour of a day. */
export function sunOn(date: string, hour: number): Sun {
  const sun = { altitude: 0, azimuth: 0, direction: vector(), north: 0, northRate: 0 };
  setClock({ date: '', hour, sun }, date, hour);
  return sun;
}
