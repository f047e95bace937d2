// Says why a value fails the schema, in an author's terms. Valibot reports only the first stray key of an
// object and every branch of a union; this follows the branch that the author meant, and guesses at slips.

import leven from 'leven';
import * as v from 'valibot';
import type { Path, Problem } from './problem.ts';

type Any = v.GenericSchema;
/** The kinds of schema that hold others, or a choice of words. */
type Compound =
  | v.StrictObjectSchema<Record<string, Any>, string>
  | v.StrictTupleSchema<Any[], string>
  | v.ArraySchema<Any, string>
  | v.RecordSchema<v.StringSchema<string>, Any, string>
  | v.UnionSchema<Any[], string>
  | v.OptionalSchema<Any, undefined>
  | v.LazySchema<Any>
  | v.PicklistSchema<string[], string>
  | v.NumberSchema<string>;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Letters that may stand for a longer word, as "lon" does. That is likelier than two slips, and less so than one. */
const SHORT_FORM = { letters: 3, distance: 1.5 };

/** The word that `typed` is most likely a slip for, or short for, if any is close. */
export function nearest(typed: string, words: readonly string[]): string | undefined {
  let best: string | undefined;
  let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
  const given = typed.toLowerCase();
  for (const word of words) {
    const isShortForm = given.length >= SHORT_FORM.letters && word.toLowerCase().startsWith(given);
    if (!isShortForm && Math.abs(word.length - typed.length) >= least) continue;
    const distance = Math.min(leven(given, word.toLowerCase()), isShortForm ? SHORT_FORM.distance : Infinity);
    if (distance < least && distance < word.length) [best, least] = [word, distance];
  }
  return best;
}

/** A value, short enough for one line. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isObject(value)) return 'this object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}

/** How strongly a value resembles one branch of a union; 0 for not at all. */
function likeness(option: Any, value: unknown): number {
  const schema = option as Compound;
  switch (schema.type) {
    case 'union':
      return Math.max(...schema.options.map((inner) => likeness(inner, value)));
    case 'lazy':
      return likeness(schema.getter(value), value);
    case 'strict_object': {
      const known = Object.keys(schema.entries);
      const keys = isObject(value) ? Object.keys(value) : [];
      return keys.reduce((sum, key) => sum + (known.includes(key) ? 2 : nearest(key, known) ? 1 : 0), 0);
    }
    case 'strict_tuple':
      return Number(Array.isArray(value) && value.length === schema.items.length);
    case 'picklist':
      return Number(typeof value === 'string' && nearest(value, schema.options) !== undefined);
    default:
      return Number(schema.type === typeof value);
  }
}

function* explainKeys(
  entries: Record<string, Any>,
  value: Record<string, unknown>,
  path: Path,
): Generator<Problem> {
  const known = Object.keys(entries);
  const absent = new Set(known.filter((key) => !Object.hasOwn(value, key)));
  for (const key of Object.keys(value)) {
    if (known.includes(key)) {
      yield* explain(entries[key], value[key], [...path, key]);
      continue;
    }
    const meant = nearest(key, [...absent]);
    if (meant) absent.delete(meant);
    const advice = meant ? `Did you mean "${meant}"?` : `The keys here are ${known.join(', ')}.`;
    yield { message: `Unknown key ${shown(key)}. ${advice}`, path: [...path, key] };
  }
  for (const key of absent)
    if (entries[key].type !== 'optional') yield { message: `"${key}" is missing.`, path };
}

function* explainInside(schema: Compound, value: unknown, path: Path): Generator<Problem> {
  if (schema.type === 'optional') yield* explain(schema.wrapped, value, path);
  else if (schema.type === 'lazy') yield* explain(schema.getter(value), value, path);
  else if (schema.type === 'strict_object' && isObject(value))
    yield* explainKeys(schema.entries, value, path);
  else if (schema.type === 'record' && isObject(value)) {
    for (const [key, item] of Object.entries(value)) yield* explain(schema.value, item, [...path, key]);
  } else if (schema.type === 'array' && Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* explain(schema.item, item, [...path, index]);
  } else if (schema.type === 'strict_tuple' && Array.isArray(value)) {
    if (value.length !== schema.items.length) yield mismatch(schema.message, value, path);
    else
      for (const [index, item] of schema.items.entries())
        yield* explain(item, value[index], [...path, index]);
  } else if (schema.type === 'union') {
    const likenesses = schema.options.map((option) => likeness(option, value));
    const best = Math.max(...likenesses);
    if (best > 0) yield* explain(schema.options[likenesses.indexOf(best)], value, path);
    else yield mismatch(schema.message, value, path);
  } else if (schema.type === 'picklist' && typeof value === 'string') {
    const meant = nearest(value, schema.options);
    if (meant) yield { message: `There is no ${shown(value)}. Did you mean "${meant}"?`, path };
  }
}

const mismatch = (wanted: string, value: unknown, path: Path): Problem => ({
  message: isObject(value)
    ? `This must be ${wanted}.`
    : `Found ${typeof value === 'string' ? 'the text ' : ''}${shown(value)}, but this must be ${wanted}.`,
  path,
});

/** Every way in which `value` fails `schema`, one at a time, so that the caller may stop. */
export function* explain(schema: Any, value: unknown, path: Path = []): Generator<Problem> {
  const { issues } = v.safeParse(schema, value, { abortEarly: true });
  if (!issues) return;
  let explained = false;
  for (const problem of explainInside(schema as Compound, value, path)) {
    explained = true;
    yield problem;
  }
  if (explained) return;
  // To valibot, a list is an object with keys missing.
  yield mismatch(issues[0].path ? (schema as { message?: string }).message! : issues[0].message, value, path);
}
