// Edits to the level's lists: adding, deleting, duplicating, reordering, grouping, and the clipboard. Each
// gives the new level with what should then be selected, or throws an error that says why it cannot be done.

import type { Group, Level, Part } from '../../level/format.ts';
import { placementsOf } from '../../level/prisms.ts';
import type { Transform } from '../../math/transform.ts';
import type { Version } from './history.ts';
import { itemsOf } from './items.ts';
import { placedAt, placementOf } from './move.ts';
import {
  comparePaths,
  indexOf,
  isWithin,
  samePath,
  sibling,
  valueAt,
  withItems,
  withValue,
  type Path,
} from './paths.ts';
import {
  entryOf,
  frameOf,
  inheritedPaints,
  isPart,
  outermost,
  paintsOf,
  parentOf,
  product,
  targetAt,
  type Target,
} from './targets.ts';

const LISTS = ['parts', 'links', 'sigils', 'orbs', 'flocks', 'captions', 'fountains'] as const;

/** The entries that the targets stand for, once each, in the order of the file. */
const entriesOf = (targets: readonly Target[]): Target[] =>
  outermost(targets.map((target) => ({ path: entryOf(target), copy: target.copy }))).sort((a, b) =>
    comparePaths(a.path, b.path),
  );

const isListed = ({ path }: Target): boolean => typeof path.at(-1) === 'number';

/** What selects an entry: itself, or each end of a link. */
export function targetsOf(level: Level, entry: Path, copy = 0): Target[] {
  if (entry[0] !== 'links') return [{ path: entry, copy }];
  return itemsOf(level).flatMap(({ path }) => (isWithin(path, entry) ? [targetAt(path)] : []));
}

/** Adds values at the end of one of the level's own lists. */
export function appended(level: Level, list: (typeof LISTS)[number], ...values: unknown[]): Version {
  const first = level[list]?.length ?? 0;
  const next = values.length > 0 ? withItems(level, [list, first], 0, values) : level;
  return { level: next, selection: values.flatMap((_, i) => targetsOf(next, [list, first + i])) };
}

export function deleted({ level, selection }: Version): Version {
  const entries = entriesOf(selection).filter(({ path }) => path[0] !== 'start');
  if (entries.length === 0) throw new Error('A level needs its start. Move it instead.');
  return {
    level: entries.reduceRight((result, { path }) => withValue(result, path, undefined), level),
    selection: [],
  };
}

/** Each copy comes straight after its original, in the same group. */
export function duplicated({ level, selection }: Version): Version {
  const entries = entriesOf(selection).filter(isListed);
  if (entries.length === 0) throw new Error('A level has only one of these.');
  const next = entries.reduceRight(
    (result, { path }) => withItems(result, sibling(path, 1), 0, [valueAt(result, path)]),
    level,
  );
  // Every copy that was put in earlier in a list pushes the later entries along.
  const pushed = (path: Path): Path =>
    path.map((key, depth) => {
      if (typeof key !== 'number') return key;
      const list = path.slice(0, depth);
      const before = entries.filter(
        (other) => samePath(other.path.slice(0, -1), list) && indexOf(other.path) <= key,
      );
      return key + before.length;
    });
  return { level: next, selection: entries.flatMap(({ path, copy }) => targetsOf(next, pushed(path), copy)) };
}

function siblingParts(selection: readonly Target[], verb: string): Target[] {
  const parts = entriesOf(selection).filter(isPart);
  if (
    parts.length === 0 ||
    parts.some(({ path }) => !samePath(path.slice(0, -1), parts[0].path.slice(0, -1)))
  ) {
    throw new Error(`To ${verb}, select volumes or groups that lie side by side in the list.`);
  }
  return parts;
}

/** One place later (1), where it overrides more, or earlier (-1). */
export function reordered(version: Version, offset: 1 | -1): Version {
  const parts = siblingParts(version.selection, 'reorder');
  let { level } = version;
  if (parts.some(({ path }) => !valueAt(level, sibling(path, offset)))) return version;
  for (const { path } of offset > 0 ? parts.toReversed() : parts) {
    level = withItems(withValue(level, path, undefined), sibling(path, offset), 0, [valueAt(level, path)]);
  }
  return { level, selection: parts.map(({ path, copy }) => ({ path: sibling(path, offset), copy })) };
}

/** The group takes the place of the first of its parts. */
export function grouped({ level, selection }: Version): Version {
  const parts = siblingParts(selection, 'group');
  const group: Group = { name: 'group', parts: parts.map(({ path }) => valueAt(level, path)) };
  const { path } = parts[0];
  return {
    level: withItems(deleted({ level, selection: parts }).level, path, 0, [group]),
    selection: [{ path, copy: parentOf(level, parts[0])?.copy ?? 0 }],
  };
}

/** A part that stands by itself as it did inside `frame`. A repeat turns about its parent's origin, so it needs one. */
function lifted(part: Part, frame: Transform): Part {
  if (!part.repeat) return placedAt(part, product(frame, placementOf(part)));
  const group = placedAt<Group>({ parts: [part] }, frame);
  return Object.keys(group).length > 1 ? group : part;
}

/** Takes apart one layer: a repeat becomes its copies, and a group its parts. The level looks the same. */
export function ungrouped({ level, selection }: Version): Version {
  const [target] = selection;
  const part = selection.length === 1 && isPart(target) ? valueAt<Part>(level, target.path) : undefined;
  if (!part || !(part.repeat || 'parts' in part))
    throw new Error('Select one group or repeat to take apart.');
  const pieces = part.repeat
    ? placementsOf(part).map((place) => placedAt(withValue(part, ['repeat'], undefined), place))
    : (part as Group).parts.map((inner) => lifted({ ...paintsOf(part), ...inner }, placementOf(part)));
  return {
    level: withItems(level, target.path, 1, pieces),
    selection: pieces.map((_, i) => targetAt(sibling(target.path, i))),
  };
}

/** The selection as a level of its own, which is what goes on the clipboard. */
export function clipping({ level, selection }: Version): Level {
  const empty: Level = { version: 1, name: level.name, parts: [], start: level.start };
  return entriesOf(selection)
    .filter(isListed)
    .reduce((result, target) => {
      const list = target.path[0] as (typeof LISTS)[number];
      const value = valueAt<Part>(level, target.path);
      const alone = isPart(target)
        ? lifted({ ...inheritedPaints(level, target), ...value }, frameOf(level, parentOf(level, target)))
        : value;
      return withItems(result, [list, result[list]?.length ?? 0], 0, [alone]);
    }, empty);
}

/** Adds everything in another level's lists. */
export function pasted(level: Level, other: Level): Version {
  return LISTS.reduce<Version>(
    (sum, list) => {
      const next = appended(sum.level, list, ...(other[list] ?? []));
      return { level: next.level, selection: [...sum.selection, ...next.selection] };
    },
    { level, selection: [] },
  );
}
