// Reads lengths, places and time zones as people type or paste them. What cannot be read throws an error that
// shows what can.

import { degreesOf } from '../../../engine/level/site.ts';
import { tidy } from './paths.ts';

const [FOOT, INCH] = [0.3048, 0.0254];
const UNITS: [name: RegExp, metres: number][] = [
  [/^(m|met(re|er)s?)?$/, 1],
  [/^(cm|centimet(re|er)s?)$/, 0.01],
  [/^(mm|millimet(re|er)s?)$/, 0.001],
  [/^(ft|foot|feet|['′’])$/, FOOT],
  [/^(in|inch(es)?|["″”])$/, INCH],
];
const FEET_AND_INCHES = /^(\d+)\s*(?:ft|feet|['′’])[\s-]*([\d.]+)\s*(?:in|inch(?:es)?|["″”]|'')?$/;

/** Metres, from `12.5`, `12,5 m`, `3600 mm` or `12' 6"`. */
export function lengthOf(text: string): number {
  const typed = text.trim().toLowerCase();
  const [, feet, inches] = FEET_AND_INCHES.exec(typed) ?? [];
  const [, digits = '', unit = ''] = /^([\d.,\s]+)(.*)$/.exec(typed) ?? [];
  const number = digits.replaceAll(/\s/g, '');
  if (/^[1-9]\d{0,2},\d{3}$/.test(number) && unit !== 'mm')
    throw new Error(
      `Write ${number.replace(',', '.')} or ${number.replace(',', '')}: the comma could mean either.`,
    );
  const value = Number(
    /^[1-9]\d{0,2},\d{3}$/.test(number) ? number.replace(',', '') : number.replace(',', '.'),
  );
  const scale = UNITS.find(([name]) => name.test(unit))?.[1] ?? NaN;
  const metres = feet ? Number(feet) * FOOT + Number(inches) * INCH : value * scale;
  if (!(metres > 0)) throw new Error(`Type a length, such as 12.5, 3600 mm or 12' 6".`);
  return tidy(metres);
}

type Axis = 'latitude' | 'longitude';
export type Coordinates = Partial<Record<Axis, number>>;

/** As a map's address has them: a pinned place, or else the centre of the view. */
const IN_ADDRESS = [
  /!3d(-?[\d.]+)!4d(-?[\d.]+)/,
  /mlat=(-?[\d.]+)&mlon=(-?[\d.]+)/,
  /(?:@|geo:|\b(?:q|ll|query|coordinate)=|map=[\d.]+\/)(-?[\d.]+)(?:,|%2C|\/)(-?[\d.]+)/,
];
/** What may stand between a latitude and a longitude, the surest first. */
const SEPARATORS = [/[;/]/g, /,\s/g, /\s+/g, /,/g];

/** Nothing follows a fraction in one angle, so `54.9 1.6` and `54, 2` are two. */
const angleOf = (text: string, axis: Axis): number =>
  /,\s|[.,]\d+[^\d.,]+\d/.test(text) ? NaN : degreesOf(text, axis);

function pairOf(first: string, second: string): Coordinates[] {
  const [north, east] = /[EW]/i.test(first) ? [second, first] : [first, second];
  const [latitude, longitude] = [angleOf(north, 'latitude'), angleOf(east, 'longitude')];
  return Number.isNaN(latitude + longitude) ? [] : [{ latitude, longitude }];
}

/** The one angle that was asked for, or both if the text holds a pair or a map's address. */
export function coordinatesOf(text: string, axis: Axis): Coordinates {
  const address = IN_ADDRESS.map((pattern) => pattern.exec(text)).find(Boolean);
  const typed = address ? `${address[1]};${address[2]}` : text.replaceAll(/[()[\]]/g, '').trim();
  const angle = angleOf(typed, axis);
  if (!Number.isNaN(angle)) return { [axis]: angle };
  for (const separator of SEPARATORS) {
    const pairs = [...typed.matchAll(separator)].flatMap(({ index }) =>
      pairOf(typed.slice(0, index), typed.slice(index + 1).trim()),
    );
    if (pairs.length === 1) return pairs[0];
  }
  const example = axis === 'latitude' ? '-33.857 or 33°51′25″S' : '151.215 or 151°12′54″E';
  throw new Error(`Type it as ${example}, or paste both coordinates from a map.`);
}

/** The zone's own name, if the text is that or its city's in any case. Anything else is left for the schema to judge. */
export function zoneOf(text: string): string {
  const typed = text.trim();
  const ending = `/${typed.replaceAll(' ', '_').toLowerCase()}`;
  const zones = Intl.supportedValuesOf('timeZone').filter((zone) =>
    `/${zone.toLowerCase()}`.endsWith(ending),
  );
  return zones.length === 1 ? zones[0] : typed;
}
