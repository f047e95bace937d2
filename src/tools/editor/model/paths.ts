// Reads and replaces values deep in a level. A replacement copies only the containers on the way down to it,
// so versions share everything else, and undo can keep them all.

import type { Level } from '../../../game/levels/format.ts';

export type Path = readonly (string | number)[];

type Container = Record<string | number, unknown>;

export const valueAt = <Value>(root: unknown, path: Path): Value =>
  path.reduce((value, key) => (value as Container | undefined)?.[key], root) as Value;

function replaced(container: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const old = (container as Container | undefined)?.[key];
  const next = replaced(old, rest, value);
  if (next === old) return container;
  if (Array.isArray(container)) {
    return container.toSpliced(key as number, 1, ...(next === undefined ? [] : [next]));
  }
  const copy = { ...(container as Container), [key]: next };
  if (next === undefined) delete copy[key];
  return copy;
}

/** `undefined` removes the key, or the item from its list. */
export const withValue = <Root>(root: Root, path: Path, value: unknown): Root =>
  replaced(root, path, value) as Root;

/** Replaces `count` items of a list, from the one at `path`. A missing list is an empty one. */
export function withItems(level: Level, path: Path, count: number, items: readonly unknown[]): Level {
  const list = valueAt<unknown[] | undefined>(level, path.slice(0, -1)) ?? [];
  return withValue(level, path.slice(0, -1), list.toSpliced(indexOf(path), count, ...items));
}

export const indexOf = (path: Path): number => path.at(-1) as number;

export const sibling = (path: Path, offset: number): Path => path.with(-1, indexOf(path) + offset);

export const isWithin = (path: Path, outer: Path): boolean => outer.every((key, i) => key === path[i]);

export const samePath = (a: Path, b: Path): boolean => a.length === b.length && isWithin(a, b);

/** In the order of the file. */
export function comparePaths(a: Path, b: Path): number {
  const i = a.findIndex((key, depth) => key !== b[depth]);
  if (i < 0 || i === b.length) return a.length - b.length;
  return a[i] < b[i] ? -1 : 1;
}

/** Rounds away the noise of arithmetic, so that 0.1 + 0.2 is written as 0.3. */
export const tidy = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;

export const snap = (value: number, step: number): number =>
  tidy(step ? Math.round(value / step) * step : value);

export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  return Object.keys({ ...a, ...b }).every((key) => sameValue(valueAt(a, [key]), valueAt(b, [key])));
}
