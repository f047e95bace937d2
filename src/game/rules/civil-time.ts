// What the clocks show where a level stands, in words.

import { DAY_MS } from '../../engine/sky/sun.ts';
import { civilTimeIn } from './scene-clock.ts';
import { timeOf } from './scene.ts';
import { siteOf, type Sited } from './sun.ts';

/** As `CEST` where British English has a name for the zone, and otherwise as `UTC+5:30`. */
function zoneName(zone: string | undefined, offset: number, instant: number): string {
  const name =
    zone?.includes('/') &&
    new Intl.DateTimeFormat('en-GB', { timeZone: zone, timeZoneName: 'short' }).formatToParts(instant).at(-1)!
      .value;
  if (name && /^[A-Z]+$/.test(name)) return name;
  if (offset === 0) return 'UTC';
  return `UTC${offset < 0 ? '-' : '+'}${timeOf(Math.abs(offset)).replace(/^0|:00$/g, '')}`;
}

/** The clock at a solar hour, such as `13:09 CEST`. */
export function clockText(level: Sited, date: string, hour: number): string {
  const { hours, offset } = civilTimeIn(level, date, hour);
  const instant = Date.parse(date) + ((hours - offset) / 24) * DAY_MS;
  return `${timeOf(hours)} ${zoneName(siteOf(level).zone, offset, instant)}`;
}
