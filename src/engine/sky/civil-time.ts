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

const dateOf = (instant: number): string => new Date(instant).toISOString().slice(0, 10);

/** What the clocks show at a solar hour of a day. */
export function civilTime(site: Site, zone: TimeZone, date: string, hour: number): CivilTime {
  const midnight = Date.parse(date);
  const utc = hour - ephemeris(site, date, hour).equationOfTime - site.longitude / 15;
  const offset = zone(midnight + (utc / 24) * DAY_MS);
  const hours = Math.round((utc + offset) * 60) / 60;
  return { date: dateOf(midnight + Math.floor(hours / 24) * DAY_MS), hours, offset };
}

/** The date and the solar hour at an instant. */
export function solarTime(site: Site, instant: number): { date: string; hour: number } {
  const mean = instant + (site.longitude / 360) * DAY_MS;
  const solar = mean + (ephemeris(site, dateOf(mean), 12).equationOfTime / 24) * DAY_MS;
  const date = dateOf(solar);
  return { date, hour: (24 * (solar - Date.parse(date))) / DAY_MS };
}
