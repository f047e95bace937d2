// Between solar time and the time on a place's clocks.

import type { Site } from '../level/format.ts';
import type { TimeZone } from '../level/time-zone.ts';
import { DAY_MS, ephemeris } from './sun.ts';

export interface CivilTime {
  /** Near midnight it may be a day from the solar date. */
  readonly date: string;
  /** To the minute, from the midnight that begins the solar date, so it may fall outside 0 to 24. */
  readonly hours: number;
  /** Hours ahead of UTC. */
  readonly offset: number;
}

const HOUR_MS = DAY_MS / 24;

/** The day at Greenwich, as `2027-01-04`. */
export const dateOf = (instant: number): string => new Date(instant).toISOString().slice(0, 10);

/** What the clocks show at a solar hour of a day. */
export function civilTime(site: Site, zone: TimeZone, date: string, hour: number): CivilTime {
  const midnight = Date.parse(date);
  const utc = hour - ephemeris(site, date, hour).equationOfTime - site.longitude / 15;
  const offset = zone(midnight + utc * HOUR_MS);
  const hours = Math.round((utc + offset) * 60) / 60;
  return { date: dateOf(midnight + Math.floor(hours / 24) * DAY_MS), hours, offset };
}

/**
 * The instant at which the clocks show so many hours on a date. An hour that summer time repeats means its first
 * showing, and one that it skips is read by the clocks of the day before.
 */
export function instantOf(zone: TimeZone, date: string, hours: number): number {
  const shown = Date.parse(date) + Math.round(hours * HOUR_MS);
  const offsets = [zone(shown - DAY_MS), zone(shown + DAY_MS)];
  const offset = offsets.find((offset) => zone(shown - offset * HOUR_MS) === offset) ?? offsets[0];
  return shown - offset * HOUR_MS;
}

/** The date and the solar hour at an instant, to the second. */
export function solarTime(site: Site, instant: number): { date: string; hour: number } {
  const mean = instant + (site.longitude / 15) * HOUR_MS;
  const { equationOfTime } = ephemeris(site, '1970-01-01', mean / HOUR_MS);
  const solar = 1000 * Math.round((mean + equationOfTime * HOUR_MS) / 1000);
  const date = dateOf(solar);
  return { date, hour: (solar - Date.parse(date)) / HOUR_MS };
}
