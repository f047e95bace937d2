// Rome's time zone, and what its clocks show.

import { civilTime, solarTime } from '../../engine/sky/civil-time.ts';
import { DAY_MS } from '../../engine/sky/sun.ts';
import { timeOf } from './scene.ts';
import { siteOf } from './sun.ts';

const ROME = siteOf({});

/** Summer time runs from 01:00 UTC on the last Sunday of March to the same hour in October, as it does today. */
function centralEuropean(instant: number): number {
  const year = new Date(instant).getUTCFullYear();
  const change = (month: number): number => {
    const last = new Date(Date.UTC(year, month, 31, 1));
    return last.getTime() - last.getUTCDay() * DAY_MS;
  };
  return instant >= change(2) && instant < change(9) ? 2 : 1;
}

/** What Rome's clocks show at a solar hour, such as `13:09 CEST`. */
export function romeClock(date: string, hour: number): string {
  const { hours, offset } = civilTime(ROME, centralEuropean, date, hour);
  return `${timeOf(hours)} ${offset === 2 ? 'CEST' : 'CET'}`;
}

/** The date that goes with `romeClock`. */
export const romeDate = (date: string, hour: number): string =>
  civilTime(ROME, centralEuropean, date, hour).date;

/** The date and the solar hour in Rome at an instant, in milliseconds since 1970. */
export const solarTimeAt = (instant: number): { date: string; hour: number } => solarTime(ROME, instant);
