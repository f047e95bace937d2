// What can be selected: a value in the level's file, and for a part inside repeats, which of its copies was
// pointed at. An edit changes the one value, and so every copy, but the chosen copy follows the pointer.

import type { Group, Painted, Part, Point3 } from '../../../engine/level/format.ts';
import type { Level } from '../../../game/levels/format.ts';
import { placementsOf } from '../../../engine/level/prisms.ts';
import { compose, identity, invert, movePoint, type Transform } from '../../../engine/math/transform.ts';
import { vector } from '../../../engine/math/vector.ts';
import { isWithin, samePath, tidy, valueAt, type Path } from './paths.ts';

export interface Target {
  readonly path: Path;
  /** Counts in the order in which repeats are written out. */
  readonly copy: number;
}

export const targetAt = (path: Path): Target => ({ path, copy: 0 });

export const isPart = ({ path }: Target): boolean => path[0] === 'parts';

/** The two ends of a link are selected apart, but are listed, copied and deleted as one. */
export const entryOf = ({ path }: Target): Path => (path[0] === 'links' ? path.slice(0, 2) : path);

/** The group around a part, if any. */
export function parentOf(level: Level, { path, copy }: Target): Target | undefined {
  if (path[0] !== 'parts' || path.length === 2) return undefined;
  return {
    path: path.slice(0, -2),
    copy: Math.floor(copy / (valueAt<Part>(level, path).repeat?.count ?? 1)),
  };
}

/** From a target's own coordinates to the world's. */
export function frameOf(level: Level, target: Target | undefined): Transform {
  if (!target || !isPart(target)) return identity();
  const copies = placementsOf(valueAt<Part>(level, target.path));
  return compose(identity(), frameOf(level, parentOf(level, target)), copies[target.copy % copies.length]);
}

export const inverse = (transform: Transform): Transform => invert(identity(), transform);

/** As in a product of matrices, the last one acts first. */
export const product = (...transforms: Transform[]): Transform =>
  transforms.reduce((result, next) => compose(result, result, next), identity());

export const carried = (transform: Transform, [x, y, z = 0]: readonly number[]): Point3 =>
  Array.from(movePoint(vector(), transform, vector(x, y, z)), tidy) as Point3;

/** The paints that a group hands down, without the keys that it leaves unset. */
export function paintsOf({ wall, floor, ceiling, fade }: Painted): Painted {
  return Object.fromEntries(Object.entries({ wall, floor, ceiling, fade }).filter(([, value]) => value));
}

/** The paints that the groups around a part give it. */
export function inheritedPaints(level: Level, target: Target): Painted {
  const parent = parentOf(level, target);
  return parent ? { ...inheritedPaints(level, parent), ...paintsOf(valueAt<Group>(level, parent.path)) } : {};
}

/** Without repeats, and without whatever lies inside another of them. */
export const outermost = (targets: readonly Target[]): Target[] =>
  targets.filter(
    ({ path }, i) =>
      !targets.some((other, j) => isWithin(path, other.path) && (j < i || !samePath(path, other.path))),
  );
