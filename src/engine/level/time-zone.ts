// What a site's `zone` means: how far its clocks are ahead of UTC at any instant.

import type { Site } from './format.ts';

/** Hours ahead of UTC at an instant, which is in milliseconds since 1970. */
export type TimeZone = (instant: number) => number;

/** The hours in `UTC`, `UTC+10`, `GMT-3:30` or `+0545`. Undefined for any other text. */
export function fixedOffset(zone: string): number | undefined {
  const match = /^(?:UTC|GMT)$|^(?:UTC|GMT|) ?([-+−])(0?\d|1[0-5])(?::?([0-5]\d)(?::(\d\d))?)?$/i.exec(zone);
  if (!match) return undefined;
  const [, sign = '+', hours = 0, minutes = 0, seconds = 0] = match;
  return (sign === '+' ? 1 : -1) * (Number(hours) + Number(minutes) / 60 + Number(seconds) / 3600);
}

/** A site without a zone keeps nautical time: the whole hour nearest to its longitude, all year. */
export function timeZoneOf({ longitude, zone }: Site): TimeZone {
  const fixed = zone === undefined ? Math.round(longitude / 15) : fixedOffset(zone);
  if (fixed !== undefined) return () => fixed;
  const format = new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' });
  return (instant) => fixedOffset(format.formatToParts(instant).at(-1)!.value)!;
}
