// The level format as a schema, which validates files and generates docs/level.schema.json. format.ts
// says what each key means, and the last lines here make the compiler prove that the two agree.

import * as v from 'valibot';
import { PLANET_NAMES, type Level, type Part, type Pose } from './format.ts';
import { LIMITS } from './limits.ts';
import { MATERIAL_NAMES } from './material-names.ts';
import {
  between,
  circle,
  colour,
  coordinate,
  date,
  degrees,
  flag,
  length,
  listOf,
  point,
  point3,
  shift,
  text,
  time,
  whole,
  wordFrom,
  type Schema,
} from './schema-values.ts';

const object = <const Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, `an object with ${Object.keys(entries).join(', ')}`);

const sides = (least: number) => v.optional(whole(least, LIMITS.sides));

const arc = v.pipe(
  object({ arc: circle, from: degrees, to: degrees, sides: sides(1) }),
  v.check(
    ({ from, to }) => from !== to && Math.abs(to - from) <= 360,
    'an arc of more than 0° and up to 360°',
  ),
);

const outline = v.union(
  [
    object({ rect: v.strictTuple([coordinate, coordinate, coordinate, coordinate], '[x0, y0, x1, y1]') }),
    object({ circle, sides: sides(3) }),
    object({ path: listOf(v.union([point, arc], '[x, y] or an arc'), LIMITS.corners, 1) }),
  ],
  'an object with rect, circle or path',
);

const slope = v.pipe(
  v.strictTuple([point3, point3], 'two points, [[x, y, z], [x, y, z]]'),
  v.check(([a, b]) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) >= 0.001, 'two points apart on the plan'),
);

const curve = { radius: length, rise: length };
const height = v.union(
  [
    coordinate,
    object({ slope }),
    object({ dome: point3, ...curve }),
    object({ vault: point3, along: degrees, ...curve }),
    object({ cone: point3, ...curve }),
  ],
  'a number, or an object with slope, dome, vault or cone',
);

const material: Schema<string> = wordFrom(MATERIAL_NAMES);
const tiles = between(0, 1000);
const finish = object({
  material,
  tint: v.optional(colour),
  glow: v.optional(between(0, 100)),
  size: v.optional(v.strictTuple([length, length], '[across, up]')),
  tiles: v.optional(v.strictTuple([tiles, tiles], '[across, up]')),
});
const paint = v.union([material, finish], `a finish, or a material: ${MATERIAL_NAMES.join(', ')}`);

const placedAndPainted = {
  at: v.optional(shift),
  turn: v.optional(degrees),
  mirror: v.optional(flag),
  repeat: v.optional(
    object({ count: whole(1, LIMITS.repeat), step: v.optional(shift), turn: v.optional(degrees) }),
  ),
  wall: v.optional(paint),
  floor: v.optional(paint),
  ceiling: v.optional(paint),
  fade: v.optional(length),
};

const volume = v.pipe(
  object({
    name: v.optional(text),
    fill: wordFrom(['air', 'solid']),
    outline,
    bottom: height,
    top: v.union([height, wordFrom(['sky'])], `"sky", ${height.message}`),
    ...placedAndPainted,
  }),
  v.check(({ fill, top }) => fill === 'air' || top !== 'sky', 'air, to reach the sky'),
);

const parts: Schema<Part[]> = listOf(
  v.lazy(() => part),
  LIMITS.volumes,
);
const group = object({ name: v.optional(text), ...placedAndPainted, parts });
const part = v.union([volume, group], 'a volume (with fill, outline, bottom, top) or a group (with parts)');

const pane = object({ left: point, right: point, bottom: coordinate });
const link = v.union(
  [
    object({
      portal: v.strictTuple([pane, pane], 'a pair of panes: a portal needs both its ends'),
      height: length,
    }),
    object({ mirror: pane, height: length }),
    object({ well: outline, z: coordinate, offset: point3 }),
  ],
  'an object with portal, mirror or well',
);

const view = [coordinate, coordinate, degrees, between(-75, 75)] as const;
const POSE = '[x, y, heading, pitch] or [x, y, heading, pitch, z]';
const pose: Schema<Pose> = v.union(
  [v.strictTuple(view, POSE), v.strictTuple([...view, coordinate], POSE)],
  POSE,
);

const goal = v.union(
  [wordFrom(['beam', 'sigils', 'none']), object({ place: point3, radius: length })],
  '"beam", "sigils", "none", or an object with place, radius',
);

const planet = wordFrom(PLANET_NAMES);
const drains = object({ count: whole(1, 64), circle: length, radius: length });
const birds = whole(0, LIMITS.birds);

export const levelSchema = object({
  /** For text editors, which complete and check a file from it. It is no part of the level. */
  $schema: v.optional(text),
  version: v.literal(1, '1, the only version that this release reads'),
  name: text,
  ground: v.optional(object({ z: v.optional(coordinate), paint: v.optional(paint) })),
  parts,
  links: v.optional(listOf(link, LIMITS.links)),
  start: pose,
  goal: v.optional(goal),
  sigils: v.optional(listOf(object({ planet, at: point3 }), LIMITS.sigils)),
  oculus: v.optional(object({ at: point3, radius: length, drains: v.optional(drains) })),
  flocks: v.optional(listOf(object({ circle, z: coordinate, pigeons: birds }), LIMITS.flocks)),
  swifts: v.optional(birds),
  orbs: v.optional(listOf(object({ at: point3, radius: length, tint: v.optional(colour) }), LIMITS.orbs)),
  fountains: v.optional(listOf(point3, LIMITS.fountains)),
  captions: v.optional(listOf(object({ at: point3, radius: length, title: text, text }), LIMITS.captions)),
  showers: v.optional(flag),
  date: v.optional(date),
  time: v.optional(time),
  camera: v.optional(wordFrom(['shear', 'true'])),
});

/** The pieces that the JSON Schema names. */
export const definitions = {
  part,
  outline,
  height,
  paint,
  material,
  link,
  pane,
  point,
  point3,
  coordinate,
  length,
};

// Types are assignable with an optional key more or less, so they are compared with every key filled in too.
type Filled<T> = T extends unknown[]
  ? Filled<T[number]>[]
  : { [Key in keyof T]-?: Filled<Exclude<T[Key], undefined>> };
type Same<A, B> = [A, Filled<A>, B, Filled<B>] extends [B, Filled<B>, A, Filled<A>] ? true : false;
true satisfies Same<v.InferOutput<typeof part>, Part>;
true satisfies Same<Omit<v.InferOutput<typeof levelSchema>, '$schema'>, Level>;
