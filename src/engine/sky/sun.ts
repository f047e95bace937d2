// The sun's position from any place on any day, by the low-precision solar series, which is good to about 0.01°.
// The day's declination is worked out when the date is set; moving the hour then only turns the hour angle.

import type { Site } from '../level/format.ts';
import { atan2Degrees, cosDegrees, sinDegrees, wrapDegrees } from '../math/trig.ts';
import { vector, type Vec3 } from '../math/vector.ts';

export const DAY_MS = 86_400_000;
/** J2000: noon at Greenwich on 1 January 2000, where the series count from. */
const EPOCH = Date.UTC(2000, 0, 1, 12);

export interface Sun {
  /** Degrees above the horizon, without refraction. */
  altitude: number;
  /** Compass degrees. */
  azimuth: number;
  /** Towards the sun. */
  readonly direction: Vec3;
  /** The sine of the declination at the day's noon, and its change in an hour. */
  sinDeclination: number;
  declinationRate: number;
}

/** A place and a time, and the sun there and then. */
export interface Clock {
  readonly site: Site;
  /** As `2027-04-21`. */
  date: string;
  /** Local solar time, from 0 up to 24. */
  hour: number;
  readonly sun: Sun;
}

export interface Ephemeris {
  readonly sinDeclination: number;
  /** Hours by which solar time is ahead of mean time. */
  readonly equationOfTime: number;
}

/** `hour` is local mean time. */
export function ephemeris(site: Site, date: string, hour: number): Ephemeris {
  const days = (Date.parse(date) - EPOCH) / DAY_MS + (hour - site.longitude / 15) / 24;
  const mean = 280.46 + 0.9856474 * days;
  const anomaly = 357.528 + 0.9856003 * days;
  const longitude = mean + 1.915 * sinDegrees(anomaly) + 0.02 * sinDegrees(2 * anomaly);
  const obliquity = 23.439 - 4e-7 * days;
  const ascension = atan2Degrees(cosDegrees(obliquity) * sinDegrees(longitude), cosDegrees(longitude));
  return {
    sinDeclination: sinDegrees(obliquity) * sinDegrees(longitude),
    equationOfTime: (wrapDegrees(mean - ascension + 180) - 180) / 15,
  };
}

/** Moves the sun to the clock's hour. */
export function placeSun({ site, hour, sun }: Clock): void {
  const sinLatitude = sinDegrees(site.latitude);
  const cosLatitude = cosDegrees(site.latitude);
  const sinDeclination = sun.sinDeclination + sun.declinationRate * (hour - 12);
  const cosDeclination = Math.sqrt(1 - sinDeclination * sinDeclination);
  const hourAngle = 15 * (hour - 12);
  const meridian = cosDeclination * cosDegrees(hourAngle);
  // Subtracting from zero keeps noon at 0, where negating would give -0.
  const x = (sun.direction[0] = 0 - cosDeclination * sinDegrees(hourAngle));
  const y = (sun.direction[1] = sinDeclination * cosLatitude - meridian * sinLatitude);
  const z = (sun.direction[2] = sinDeclination * sinLatitude + meridian * cosLatitude);
  sun.altitude = atan2Degrees(z, Math.sqrt(x * x + y * y));
  sun.azimuth = wrapDegrees(atan2Degrees(x, y));
}

/** Sets the date and the solar hour, and the sun with them. */
export function setClock(clock: Clock, date: string, hour: number): void {
  if (date !== clock.date) {
    const noon = 12 - ephemeris(clock.site, date, 12).equationOfTime;
    const sineAt = (time: number): number => ephemeris(clock.site, date, time).sinDeclination;
    clock.sun.sinDeclination = sineAt(noon);
    clock.sun.declinationRate = (sineAt(noon + 6) - sineAt(noon - 6)) / 12;
  }
  clock.date = date;
  clock.hour = hour;
  placeSun(clock);
}

/** The sun at a solar hour of a day. */
export function sunPosition(site: Site, date: string, hour: number): Sun {
  const sun = { altitude: 0, azimuth: 0, direction: vector(), sinDeclination: 0, declinationRate: 0 };
  setClock({ site, date: '', hour, sun }, date, hour);
  return sun;
}
