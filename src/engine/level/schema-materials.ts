// The schema of a level's own materials, and of a material's name in a paint, which depends on them.

import * as v from 'valibot';
import { isDataUrl } from '../image/data-url.ts';
import { MATERIAL_NAMES } from '../materials/catalog.ts';
import { MOST_RELIEF } from '../materials/own.ts';
import { isObject } from './explain.ts';
import { stepsOf } from './image-path.ts';
import { LIMITS } from './limits.ts';
import type { Problem } from './problem.ts';
import { between, length, object, wordFrom, type Schema } from './schema-values.ts';

const MATERIALS = 'an object of names, as { "tiles": { "image": "tiles.png", "size": [2, 2] } }';

export const materials = v.record(
  v.string(),
  object({
    image: v.string('a path such as "tiles.png", or a data: URL'),
    size: v.strictTuple([length, length], '[across, up], in metres'),
    roughness: v.optional(between(0, 1)),
    relief: v.optional(between(0, MOST_RELIEF)),
  }),
  MATERIALS,
);

const BUILT_IN = wordFrom(MATERIAL_NAMES);
let names = BUILT_IN;

/** A built-in material's name or, within `withOwnMaterials`, one of the level's own. */
export const material: Schema<string> = v.lazy(() => names);

const givenIn = (level: unknown): unknown => (isObject(level) ? level.materials : undefined);

/** Valibot gives a schema no sight of the rest of its input, so the names are put where `material` finds them. */
export function withOwnMaterials<T>(level: unknown, validate: () => T): T {
  const given = givenIn(level);
  if (isObject(given))
    names = wordFrom([...Object.keys(given).slice(0, LIMITS.materials), ...MATERIAL_NAMES]);
  try {
    return validate();
  } finally {
    names = BUILT_IN;
  }
}

/** The engine knows the first four by name, and the rest are no safe keys of an object. */
const RESERVED = ['water', 'glass', 'clouds', 'grain', '__proto__', 'constructor', 'prototype'];
const LONGEST_NAME = 60;

/** Why a material cannot have this name, if it cannot. It may take any other built-in material's. */
export function nameFault(name: string): string | undefined {
  if (RESERVED.includes(name)) return `The name "${name}" is reserved. Choose another, such as "my ${name}".`;
  if (name.trim() === '' || name.length > LONGEST_NAME)
    return `A material's name must have from 1 to ${LONGEST_NAME} characters.`;
}

/** What the schema cannot say of `materials`. It does not look into the images. */
export function* materialProblems(level: unknown): Generator<Problem> {
  const given = givenIn(level);
  if (Array.isArray(given)) yield { message: `This must be ${MATERIALS}.`, path: ['materials'] };
  if (!isObject(given)) return;
  const entries = Object.entries(given);
  if (entries.length > LIMITS.materials) {
    const message = `There are ${entries.length} materials here, and a level may have ${LIMITS.materials}.`;
    return yield { message, path: ['materials'] };
  }
  for (const [name, entry] of entries) {
    const message = nameFault(name);
    if (message) yield { message, path: ['materials', name] };
    try {
      if (isObject(entry) && typeof entry.image === 'string' && !isDataUrl(entry.image)) stepsOf(entry.image);
    } catch (error) {
      yield { message: (error as Error).message, path: ['materials', name, 'image'] };
    }
  }
}
