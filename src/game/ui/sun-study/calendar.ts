// Days of the year, as a slider counts them, and the days worth visiting.

import { sunOn } from '../../rules/sun.ts';
import { DAY_MS } from '../../../engine/sky/sun.ts';

export const yearOf = (date: string): number => Number(date.slice(0, 4));

/** 1 January is day 0. */
export const dateOn = (year: number, day: number): string =>
  new Date(Date.UTC(year, 0, 1 + day)).toISOString().slice(0, 10);

export const dayOf = (date: string): number => (Date.parse(date) - Date.UTC(yearOf(date), 0, 1)) / DAY_MS;

export const longDate = (date: string): string =>
  new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** The day, late in a month, on which `measure` of the noon sun's declination is least. */
function dayOfLeast(year: number, month: string, measure: (north: number) => number): string {
  const days = [18, 19, 20, 21, 22, 23, 24].map((day) => `${year}-${month}-${day}`);
  return days.reduce((best, date) =>
    measure(sunOn({}, date, 12).sinDeclination) < measure(sunOn({}, best, 12).sinDeclination) ? date : best,
  );
}

/** Solstices and equinoxes move by a day or two from year to year. */
export const PRESETS: Record<string, (year: number) => string> = {
  'March equinox': (year) => dayOfLeast(year, '03', Math.abs),
  '21 April': (year) => `${year}-04-21`,
  'June solstice': (year) => dayOfLeast(year, '06', (north) => -north),
  'September equinox': (year) => dayOfLeast(year, '09', Math.abs),
  'December solstice': (year) => dayOfLeast(year, '12', (north) => north),
};
