// Between solar time and the time on Rome's clocks.

import { timeOf } from './scene.ts';
import { DAY_MS, ephemeris, LONGITUDE } from './sun.ts';

const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Summer time runs from 01:00 UTC on the last Sunday of March to the same hour in October, as it does today. */
function hoursAheadOfGreenwich(moment: number): number {
  const year = new Date(moment).getUTCFullYear();
  const change = (month: number): number => {
    const last = new Date(Date.UTC(year, month, 31, 1));
    return last.getTime() - last.getUTCDay() * DAY_MS;
  };
  return moment >= change(2) && moment < change(9) ? 2 : 1;
}

/** The time in Rome at a solar hour, in hours from the civil midnight that begins `date`, and its zone. */
function civilTime(date: string, hour: number): { hours: number; zone: string } {
  const greenwich = hour - ephemeris(date, hour).lead - LONGITUDE / 15;
  const ahead = hoursAheadOfGreenwich(Date.parse(date) + (greenwich / 24) * DAY_MS);
  return { hours: Math.round((greenwich + ahead) * 60) / 60, zone: ahead === 2 ? 'CEST' : 'CET' };
}

/** What Rome's clocks show at a solar hour, such as `13:09 CEST`. */
export function romeClock(date: string, hour: number): string {
  const { hours, zone } = civilTime(date, hour);
  return `${timeOf(hours)} ${zone}`;
}

/** The date that goes with `romeClock`. Near midnight it is a day from the solar date. */
export const romeDate = (date: string, hour: number): string =>
  dateOf(Date.parse(date) + Math.floor(civilTime(date, hour).hours / 24) * DAY_MS);

/** The date and the solar hour in Rome at a moment given in milliseconds since 1970. */
export function solarTimeAt(moment: number): { date: string; hour: number } {
  const mean = moment + (LONGITUDE / 360) * DAY_MS;
  const solar = mean + (ephemeris(dateOf(mean), 12).lead / 24) * DAY_MS;
  const date = dateOf(solar);
  return { date, hour: (24 * (solar - Date.parse(date))) / DAY_MS };
}
