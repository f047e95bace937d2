// Reads this game's levels, by adding its keys to the engine's. format.ts says what each means. Their order is
// the one in which messages list them and exported levels are written.

import * as v from 'valibot';
import { levelFormat, type LevelFormat } from '../../engine/level/load.ts';
import {
  between,
  circle,
  colour,
  coordinate,
  degrees,
  flag,
  length,
  listOf,
  object,
  point3,
  text,
  whole,
  wordFrom,
  type Same,
} from '../../engine/level/schema-values.ts';
import { OCULUS_KEYS, type LevelWith } from '../../engine/level/schema.ts';
import { GAME_LIMITS, PLANET_NAMES, type Level } from './format.ts';
import { MECHANISM_KEYS } from './mechanism-schema.ts';

const goal = v.union(
  [wordFrom(['beam', 'sigils', 'none']), object({ place: point3, radius: length })],
  '"beam", "sigils", "none", or an object with place, radius',
);

const birds = whole(0, GAME_LIMITS.birds);
const sigil = object({ planet: wordFrom(PLANET_NAMES), at: point3 });
const drains = object({ count: whole(1, 64), circle: length, radius: length });
const flock = object({ circle, z: coordinate, pigeons: birds });
const orb = object({ at: point3, radius: length, tint: v.optional(colour) });
const speed = between(-30, 30);
const jet = object({
  at: point3,
  velocity: v.strictTuple([speed, speed, speed], '[x, y, z]'),
  z: coordinate,
});
const caption = object({ at: point3, radius: length, title: text, text });

/** A scene has the same years, since a saved frame or a link records the level's date in one. */
const DATE = 'a date from 1600 to 2399, such as "2027-04-21"';
const date = v.pipe(
  v.string(DATE),
  v.regex(/^(1[6-9]|2[0-3])\d\d-\d\d-\d\d$/, DATE),
  v.check((day) => new Date(day).toJSON()?.startsWith(day) === true, 'a day of the calendar'),
);

const TIME = 'a time such as "10:00"';
const time = v.pipe(v.string(TIME), v.regex(/^([01]?\d|2[0-3]):[0-5]\d$/, TIME));

const INLINE_IMAGE = 'a PNG or a JPEG as a data: URL';
const underlay = object({
  name: v.optional(text),
  image: v.pipe(v.string(INLINE_IMAGE), v.regex(/^data:image\/(png|jpeg);base64,/, INLINE_IMAGE)),
  at: point3,
  size: v.strictTuple([length, length], '[across, up]'),
  turn: v.optional(degrees),
  opacity: v.optional(between(0, 1)),
  hidden: v.optional(flag),
});

const GAME_KEYS = {
  description: v.optional(text),
  goal: v.optional(goal),
  task: v.optional(text),
  sigils: v.optional(listOf(sigil, GAME_LIMITS.sigils)),
  oculus: v.optional(object({ ...OCULUS_KEYS, drains: v.optional(drains) })),
  flocks: v.optional(listOf(flock, GAME_LIMITS.flocks)),
  swifts: v.optional(birds),
  orbs: v.optional(listOf(orb, GAME_LIMITS.orbs)),
  fountains: v.optional(listOf(point3, GAME_LIMITS.fountains)),
  jets: v.optional(listOf(jet, GAME_LIMITS.jets)),
  captions: v.optional(listOf(caption, GAME_LIMITS.captions)),
  ...MECHANISM_KEYS,
  showers: v.optional(flag),
  date: v.optional(date),
  time: v.optional(time),
  camera: v.optional(wordFrom(['shear', 'true'])),
  underlays: v.optional(listOf(underlay, GAME_LIMITS.underlays)),
};

true satisfies Same<LevelWith<typeof GAME_KEYS>, Level>;

export const {
  schema: levelSchema,
  validateLevel,
  readLevel,
  parseLevel,
}: LevelFormat<Level> = levelFormat(GAME_KEYS);
