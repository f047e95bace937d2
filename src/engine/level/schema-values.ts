// The smallest pieces of the level schema. Every message says what is wanted, and finishes the sentence
// "It must be ...": explain.ts supplies the rest.

import * as v from 'valibot';
import { grouped, LIMITS } from './limits.ts';

export type Schema<T> = v.GenericSchema<T>;

export function between(low: number, high: number): Schema<number> {
  const wanted = `a number from ${grouped(low)} to ${grouped(high)}`;
  return v.pipe(v.number(wanted), v.minValue(low, wanted), v.maxValue(high, wanted));
}

export function whole(low: number, high: number): Schema<number> {
  const wanted = `a whole number from ${low} to ${grouped(high)}`;
  return v.pipe(v.number(wanted), v.integer(wanted), v.minValue(low, wanted), v.maxValue(high, wanted));
}

export function listOf<T>(item: Schema<T>, most: number, least = 0): Schema<T[]> {
  const wanted = `a list of ${least} to ${grouped(most)}`;
  return v.pipe(v.array(item, 'a list, in [ ]'), v.minLength(least, wanted), v.maxLength(most, wanted));
}

export const wordFrom = <const Word extends string>(words: readonly Word[]): Schema<Word> =>
  v.picklist(words, `one of ${words.map((word) => `"${word}"`).join(', ')}`);

export const coordinate = between(-LIMITS.coordinate, LIMITS.coordinate);
export const length = between(0.001, LIMITS.coordinate);
export const degrees = between(-720, 720);
export const flag = v.boolean('true or false');

export const point = v.strictTuple([coordinate, coordinate], '[x, y]');
export const point3 = v.strictTuple([coordinate, coordinate, coordinate], '[x, y, z]');
export const circle = v.strictTuple([coordinate, coordinate, length], '[x, y, radius]');
export const shift = v.union([point, point3], '[x, y] or [x, y, z]');

export const text = v.pipe(
  v.string('text, in double quotes'),
  v.maxLength(LIMITS.text, `at most ${LIMITS.text} characters`),
);

const COLOUR = 'a colour such as "#ffcc88"';
export const colour = v.pipe(v.string(COLOUR), v.regex(/^#[0-9a-fA-F]{6}$/, COLOUR));

/** A scene has the same years, since a saved frame or a link records the level's date in one. */
const DATE = 'a date from 1600 to 2399, such as "2027-04-21"';
export const date = v.pipe(
  v.string(DATE),
  v.regex(/^(1[6-9]|2[0-3])\d\d-\d\d-\d\d$/, DATE),
  v.check((day) => new Date(day).toJSON()?.startsWith(day) === true, 'a day of the calendar'),
);

const TIME = 'a time such as "10:00"';
export const time = v.pipe(v.string(TIME), v.regex(/^([01]?\d|2[0-3]):[0-5]\d$/, TIME));
