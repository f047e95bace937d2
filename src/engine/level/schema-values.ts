// The values that level schemas are built from, the engine's and a game's alike. Each one's message says what is
// wanted, and finishes the sentence "This must be ...", which explain.ts begins.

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

/** An object with these keys and no others. */
export const object = <const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, string> =>
  v.strictObject(entries, `an object with ${Object.keys(entries).join(', ')}`);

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

type Filled<T> = T extends unknown[]
  ? Filled<T[number]>[]
  : { [Key in keyof T]-?: Filled<Exclude<T[Key], undefined>> };

/** Whether two types have the same keys. Assignability overlooks optional keys, so those are filled in too. */
export type Same<A, B> = [A, Filled<A>, B, Filled<B>] extends [B, Filled<B>, A, Filled<A>] ? true : false;
