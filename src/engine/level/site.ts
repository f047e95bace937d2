// The schema of a level's `site`. People copy coordinates from maps, and know a zone by its city, so a message gives
// the value to write where that can be told.

import * as v from 'valibot';
import { nearest } from './explain.ts';
import { object, type Schema } from './schema-values.ts';
import { fixedOffset } from './time-zone.ts';

/** Degrees, minutes and seconds, with a sign or a compass letter. A comma may stand for the decimal point. */
const ANGLE = /^([-+NSEW]?)\s*([\d.]+)[°º\s]*(?:([\d.]+)['′’\s]*)?(?:([\d.]+)["″”'′’\s]*)?([NSEW]?)$/;

/** An angle as a map shows it, such as `-33.857`, `33.857° S` or `33°51′25″S`, in degrees north or east. Else NaN. */
export function degreesOf(text: string, axis: 'latitude' | 'longitude'): number {
  const match = ANGLE.exec(text.trim().toUpperCase().replace(/[−–]/, '-').replace(',', '.'));
  if (!match) return NaN;
  const [, before, degrees, minutes = '0', seconds = '0', after] = match;
  const [positive, negative] = axis === 'latitude' ? 'NS' : 'EW';
  const side = before + after;
  const sign = ['', '+', positive].includes(side) ? 1 : ['-', negative].includes(side) ? -1 : NaN;
  if (Number(minutes) >= 60 || Number(seconds) >= 60) return NaN;
  return (sign * Math.round(1e6 * (Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600))) / 1e6;
}

function angle(axis: 'latitude' | 'longitude', most: number, negative: string): Schema<number> {
  function advice(input: unknown): string {
    const given = typeof input === 'string' ? degreesOf(input, axis) : Number(input);
    if (Math.abs(given) <= most) return typeof input === 'string' ? `: write ${given}, without quotes` : '';
    if (axis === 'latitude') return Math.abs(given) <= 180 ? ': see that it is not the longitude' : '';
    return given > 180 && given <= 360 ? `: write ${Math.round(1e6 * (given - 360)) / 1e6}` : '';
  }
  const wanted = ({ input }: { input: unknown }): string =>
    `a ${axis} in degrees from -${most} to ${most}, with ${negative} negative${advice(input)}`;
  return v.pipe(v.number(wanted), v.minValue(-most, wanted), v.maxValue(most, wanted));
}

/** `Intl` takes some abbreviations, and guesses: to it, BST is Bangladesh. */
const isAbbreviation = (zone: string): boolean => /^[a-z]{2,3}t$/i.test(zone);

function isZone(zone: string): boolean {
  if (fixedOffset(zone) !== undefined) return true;
  try {
    return !isAbbreviation(zone) && !!new Intl.DateTimeFormat('en', { timeZone: zone });
  } catch {
    return false;
  }
}

function wantedZone({ input }: { input: unknown }): string {
  const example = 'such as "Australia/Sydney" or "UTC+10"';
  if (typeof input !== 'string') return `a time zone, ${example}`;
  if (isAbbreviation(input)) return `a time zone's full name, ${example}, since zones share abbreviations`;
  const cityOf = (zone: string): string => zone.split('/').at(-1)!.trim().replaceAll(' ', '_');
  const zones = Intl.supportedValuesOf('timeZone');
  const city = nearest(cityOf(input), zones.map(cityOf));
  const meant = zones.find((zone) => cityOf(zone) === city);
  if (meant) return `a known time zone, perhaps "${meant}"`;
  return `a known time zone, ${example}. Most towns have none of their own: try the country's largest city`;
}

export const site = object({
  latitude: angle('latitude', 90, 'south'),
  longitude: angle('longitude', 180, 'west'),
  zone: v.optional(v.pipe(v.string(wantedZone), v.check(isZone, wantedZone))),
});
