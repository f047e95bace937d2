// A scene names a place, a time and a way to draw them. The same names serve the page's query string, the
// command line and `show`, so one parser reads them all and explains whatever it refuses.

import type { Pose } from '../../engine/level/format.ts';
import type { Level } from '../levels/format.ts';
import { decimalOf, MAX_SIZE, sidesOf } from './scene-values.ts';

export type Camera = 'shear' | 'true';

export interface Scene {
  /** A built-in level's name, a file on the command line, or a level itself. */
  level?: string | Level;
  pose?: Pose;
  /** Local solar time, as `12:00` or `12:00:30`. */
  time?: string;
  /** In place of `time`: what the clocks show in the level's zone. */
  clock?: string;
  /** As `2027-04-21`. */
  date?: string;
  rain?: number;
  /** As `640x480`. */
  size?: string;
  quality?: 'fast' | 'full' | 'best';
  backend?: 'gpu' | 'cpu';
  camera?: Camera;
  /** Degrees across the frame's shorter side. */
  fov?: number;
  /** Stops added to the automatic exposure. */
  exposure?: number;
  seed?: number;
  /** In the level's order, from the first: the bearings of its heliostats, and its doors from 0 (shut) to 1 (open). */
  facings?: number[];
  openings?: number[];
  /** Shows the day's hours of sun over the view, in false colour. */
  overlay?: 'sunhours' | 'none';
}

const MAX_SEED = 0xffffffff;
const [MIN_FOV, MAX_FOV] = [10, 150];
const MAX_STOPS = 16;
const TIME = /^([01]?\d|2[0-3])(:[0-5]\d){1,2}$/;

interface Parameter<Value> {
  allowed: string;
  /** Gives undefined for a value that is not allowed. */
  read(value: unknown): Value | undefined;
}

const numberOf = (value: unknown): number =>
  typeof value === 'number' ? value : typeof value === 'string' ? decimalOf(value) : NaN;

const oneOf = <Value extends string>(...values: Value[]): Parameter<Value> => ({
  allowed: `${values.slice(0, -1).join(', ')} or ${values.at(-1)}`,
  read: (value) => values.find((allowed) => allowed === value),
});

const text = (allowed: string, pattern: RegExp, check?: (text: string) => boolean): Parameter<string> => ({
  allowed,
  read: (value) =>
    typeof value === 'string' && pattern.test(value) && (!check || check(value)) ? value : undefined,
});

const number = (allowed: string, check: (value: number) => boolean): Parameter<number> => ({
  allowed,
  read: (value) => (check(numberOf(value)) ? numberOf(value) : undefined),
});

const numbers = <List extends unknown[] = number[]>(
  allowed: string,
  check: (list: number[]) => boolean,
): Parameter<List> => ({
  allowed,
  read(value) {
    const list = [typeof value === 'string' ? value.split(',') : value].flat().map(numberOf);
    return list.every(Number.isFinite) && check(list) ? (list as List) : undefined;
  },
});

const PARAMETERS: { [Name in keyof Scene]-?: Parameter<NonNullable<Scene[Name]>> } = {
  level: {
    allowed: "a built-in level's name, or a level file",
    read: (value) =>
      value && (typeof value === 'string' || typeof value === 'object')
        ? (value as string | Level)
        : undefined,
  },
  pose: numbers<Pose>(
    'x,y,heading,pitch and optionally z, with a pitch from -90 to 90, such as 0,29,180,9',
    (pose) => pose.length <= 5 && Math.abs(pose[3]) <= 90,
  ),
  time: text('a solar time from 00:00 to 23:59, such as 12:00', TIME),
  clock: text('a time from 00:00 to 23:59, such as 13:09', TIME),
  date: text(
    'a day from 1600 to 2399, such as 2027-04-21',
    /^(1[6-9]|2[0-3])\d\d-\d\d-\d\d$/,
    (date) => new Date(date).getUTCDate() === Number(date.slice(8)),
  ),
  rain: number('a number from 0 to 1', (rain) => rain >= 0 && rain <= 1),
  size: text(`a width and a height from 1 to ${MAX_SIZE}, such as 640x480`, /^\d+x\d+$/, (size) =>
    sidesOf(size).every((side) => side >= 1 && side <= MAX_SIZE),
  ),
  quality: oneOf('fast', 'full', 'best'),
  backend: oneOf('gpu', 'cpu'),
  camera: oneOf('shear', 'true'),
  fov: number(`a number of degrees from ${MIN_FOV} to ${MAX_FOV}`, (fov) => fov >= MIN_FOV && fov <= MAX_FOV),
  exposure: number(
    `a number of stops from -${MAX_STOPS} to ${MAX_STOPS}`,
    (stops) => Math.abs(stops) <= MAX_STOPS,
  ),
  seed: number(
    `a whole number from 0 to ${MAX_SEED}`,
    (seed) => Number.isInteger(seed) && seed >= 0 && seed <= MAX_SEED,
  ),
  facings: numbers('degrees, such as 90,215', (list) => list.every((facing) => Math.abs(facing) < 1e6)),
  openings: numbers('numbers from 0 to 1, such as 1,0', (list) =>
    list.every((share) => share >= 0 && share <= 1),
  ),
  overlay: oneOf('sunhours', 'none'),
};

const SCENE_NAMES = Object.keys(PARAMETERS) as (keyof Scene)[];

function read(name: keyof Scene, value: unknown): unknown {
  const parsed = PARAMETERS[name].read(value);
  if (parsed !== undefined) return parsed;
  const shown = typeof value === 'number' ? value : JSON.stringify(value)?.slice(0, 60);
  throw new Error(`${name} cannot be ${shown}: it must be ${PARAMETERS[name].allowed}.`);
}

/** Reads the scene's parameters, as text or as values, and passes over any other names. */
export function parseScene(given: { [Name in keyof Scene]?: unknown }): Scene {
  if (given.time !== undefined && given.clock !== undefined)
    throw new Error('clock cannot go with time: give one or the other.');
  const names = SCENE_NAMES.filter((name) => given[name] !== undefined);
  return Object.fromEntries(names.map((name) => [name, read(name, given[name])]));
}

/** Refuses any name that a script has passed but that is not among `known`, and so is likely misspelt. */
export function checkNames(given: object, known: readonly string[] = SCENE_NAMES): void {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw new Error(`A scene is an object, with any of these names: ${known.join(', ')}.`);
  // Each scene in a file of views has a `name`.
  const unknown = Object.keys(given).find((name) => name !== 'name' && !known.includes(name));
  if (unknown !== undefined)
    throw new Error(
      `${JSON.stringify(unknown.slice(0, 60))} is not one of these names: ${known.join(', ')}.`,
    );
}

/** The query string, without its `?`. A level that has no name to go by is left out. */
export function sceneToQuery(scene: Scene): string {
  const query = new URLSearchParams();
  for (const name of SCENE_NAMES) {
    const value = Array.isArray(scene[name]) ? scene[name].join() : scene[name];
    if (value !== undefined && typeof value !== 'object') query.set(name, String(value));
  }
  return query.toString().replaceAll('%2C', ',').replaceAll('%3A', ':');
}

export function parseSize(size: string): [width: number, height: number] {
  read('size', size);
  return sidesOf(size);
}

/** The hour as `12:30`, to the nearest minute. */
export function timeOf(hour: number): string {
  const minutes = (Math.round(hour * 60) + 1440) % 1440;
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** The hour as `12:30`, or as `12:30:15` if it has seconds. */
export function exactTime(hour: number): string {
  const total = Math.round(hour * 3600);
  const seconds = total % 60;
  return timeOf((total - seconds) / 3600) + (seconds ? `:${`${seconds}`.padStart(2, '0')}` : '');
}
