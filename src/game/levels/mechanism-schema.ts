// Validates the keys of mechanisms.ts.

import * as v from 'valibot';
import { LIMITS } from '../../engine/level/limits.ts';
import {
  between,
  degrees,
  flag,
  length,
  listOf,
  object,
  point3,
  text,
  whole,
  wordFrom,
} from '../../engine/level/schema-values.ts';
import { DOOR_KEYS, HELIOSTAT_KEYS } from '../../engine/level/schema.ts';
import { GAME_LIMITS } from './format.ts';

const heliostat = object({
  ...HELIOSTAT_KEYS,
  step: v.optional(between(0.1, 180)),
  range: v.optional(v.strictTuple([degrees, degrees], '[from, to]')),
});

const door = object({
  ...DOOR_KEYS,
  receivers: v.optional(listOf(text, GAME_LIMITS.receivers)),
  latch: v.optional(flag),
});

const receiver = object({
  name: text,
  at: point3,
  facing: v.optional(v.union([degrees, wordFrom(['up'])], 'a bearing in degrees, or "up"')),
  radius: v.optional(between(0.05, 10)),
});

const HOUR = 'a solar hour as a number from 0 to 24, such as 6.5 for 06:30';
const hour = v.pipe(v.number(HOUR), v.minValue(0, HOUR), v.maxValue(24, HOUR));
const gnomon = object({
  at: point3,
  hours: v.pipe(
    v.strictTuple([hour, hour], '[from, to]'),
    v.check(([from, to]) => from < to, 'an earlier hour and then a later one'),
  ),
  step: v.optional(whole(1, 720)),
});

const hint = object({
  at: point3,
  radius: length,
  texts: listOf(text, GAME_LIMITS.hintTexts, 1),
  until: v.optional(text),
});

export const MECHANISM_KEYS = {
  heliostats: v.optional(listOf(heliostat, LIMITS.heliostats)),
  doors: v.optional(listOf(door, LIMITS.doors)),
  receivers: v.optional(listOf(receiver, GAME_LIMITS.receivers)),
  gnomons: v.optional(listOf(gnomon, GAME_LIMITS.gnomons)),
  hints: v.optional(listOf(hint, GAME_LIMITS.hints)),
};
