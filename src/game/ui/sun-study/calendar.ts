// Days of the year, as a slider counts them, and the days worth visiting.

import { sunOn, type Sited } from '../../rules/sun.ts';
import { dateOf } from '../../../engine/sky/civil-time.ts';
import { DAY_MS } from '../../../engine/sky/sun.ts';

export const yearOf = (date: string): number => Number(date.slice(0, 4));

/** 1 January is day 0. */
export const dateOn = (year: number, day: number): string => dateOf(Date.UTC(year, 0, 1 + day));

export const dayOf = (date: string): number => (Date.parse(date) - Date.UTC(yearOf(date), 0, 1)) / DAY_MS;

export const datesOf = (year: number): string[] =>
  Array.from({ length: dayOf(`${year}-12-31`) + 1 }, (_, day) => dateOn(year, day));

export const longDate = (date: string): string =>
  new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** The solar dates of a year's equinoxes and solstices, which move by a day or two from year to year. */
export function presetsOf(level: Sited, year: number): Record<string, string> {
  /** The day, late in a month, on which `measure` of the noon sun's declination is least. */
  function dayOfLeast(month: string, measure: (north: number) => number): string {
    const on = (date: string): number => measure(sunOn(level, date, 12).sinDeclination);
    const days = [18, 19, 20, 21, 22, 23, 24].map((day) => `${year}-${month}-${day}`);
    return days.reduce((best, date) => (on(date) < on(best) ? date : best));
  }
  return {
    'March equinox': dayOfLeast('03', Math.abs),
    // Rome's birthday, on which the Pantheon's beam fills its door.
    ...(!level.site && { '21 April': `${year}-04-21` }),
    'June solstice': dayOfLeast('06', (north) => -north),
    'September equinox': dayOfLeast('09', Math.abs),
    'December solstice': dayOfLeast('12', (north) => north),
  };
}
