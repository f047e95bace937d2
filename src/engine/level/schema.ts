// The engine's level keys as valibot schemas, which validate files and generate docs/level.schema.json.
// format.ts says what each key means, and the last lines here make TypeScript prove that the two agree.

import * as v from 'valibot';
import { MATERIAL_NAMES } from '../materials/catalog.ts';
import { type Level, type Part, type Pose } from './format.ts';
import { LIMITS } from './limits.ts';
import { material, materials } from './schema-materials.ts';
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
  point,
  point3,
  shift,
  text,
  whole,
  wordFrom,
  type Same,
  type Schema,
} from './schema-values.ts';
import { site } from './site.ts';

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

const tiles = between(0, 1000);
const finish = object({
  material,
  tint: v.optional(colour),
  glow: v.optional(between(0, 100)),
  size: v.optional(v.strictTuple([length, length], '[across, up]')),
  tiles: v.optional(v.strictTuple([tiles, tiles], '[across, up]')),
});
const paint = v.union(
  [material, finish],
  `a finish, a name from "materials", or a built-in material: ${MATERIAL_NAMES.join(', ')}`,
);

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

export const OCULUS_KEYS = { at: point3, radius: length };

const glassSize = v.optional(between(0.1, 20));
export const HELIOSTAT_KEYS = {
  at: point3,
  facing: degrees,
  width: glassSize,
  height: glassSize,
  sill: glassSize,
  paint: v.optional(paint),
};

const RECTANGLE_KEYS = {
  pane: v.pipe(
    pane,
    v.check(
      ({ left, right }) => Math.abs(left[0] - right[0]) + Math.abs(left[1] - right[1]) >= 0.01,
      'a pane whose left and right are apart',
    ),
  ),
  height: between(0.01, LIMITS.coordinate),
};
export const DOOR_KEYS = { ...RECTANGLE_KEYS, paint: v.optional(paint) };

const lamp = object({
  at: point3,
  brightness: between(0, 1000),
  tint: v.optional(colour),
  aim: v.optional(point3),
});

export const LEVEL_KEYS = {
  /** For text editors, which complete and check a file from it. It is no part of the level. */
  $schema: v.optional(text),
  version: v.literal(1, '1, the only version that this release reads'),
  name: text,
  site: v.optional(site),
  ground: v.optional(object({ z: v.optional(coordinate), paint: v.optional(paint) })),
  materials: v.optional(materials),
  parts,
  links: v.optional(listOf(link, LIMITS.links)),
  heliostats: v.optional(listOf(object(HELIOSTAT_KEYS), LIMITS.heliostats)),
  doors: v.optional(listOf(object(DOOR_KEYS), LIMITS.doors)),
  shafts: v.optional(listOf(object(RECTANGLE_KEYS), LIMITS.shafts)),
  start: pose,
  oculus: v.optional(object(OCULUS_KEYS)),
  skylights: v.optional(listOf(object(OCULUS_KEYS), LIMITS.skylights)),
  lamps: v.optional(listOf(lamp, LIMITS.lamps)),
};

/** The level that is read with a game's `Keys`. */
export type LevelWith<Keys extends v.ObjectEntries> = Omit<
  v.InferOutput<v.StrictObjectSchema<Omit<typeof LEVEL_KEYS, keyof Keys> & Keys, string>>,
  '$schema'
>;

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

true satisfies Same<v.InferOutput<typeof part>, Part>;
true satisfies Same<LevelWith<{}>, Level>;
