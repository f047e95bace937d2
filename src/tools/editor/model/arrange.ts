// Edits to the level's lists: adding, deleting, duplicating, reordering and grouping. Each
// gives the new level with what should then be selected, or throws an error that says why it cannot be done.

import type { Group, Part } from '../../../engine/level/format.ts';
import type { Level } from '../../../game/levels/format.ts';
import { placementsOf } from '../../../engine/level/prisms.ts';
import type { Transform } from '../../../engine/math/transform.ts';
import type { Version } from './history.ts';
import { itemsOf, partName } from './items.ts';
import { withoutLoosePaints } from './materials.ts';
import { placedAt, placementOf } from './move.ts';
import {
  comparePaths,
  indexOf,
  isWithin,
  samePath,
  sameValue,
  sibling,
  valueAt,
  withItems,
  withValue,
  type Path,
} from './paths.ts';
import { precedenceIn } from './precedence.ts';
import {
  entryOf,
  inheritedPaints,
  isPart,
  outermost,
  paintsOf,
  parentOf,
  product,
  targetAt,
  type Target,
} from './targets.ts';
import { withCopiesWired, withoutLooseWires } from './wiring.ts';

export const LISTS = [
  'parts',
  'links',
  'sigils',
  'orbs',
  'flocks',
  'captions',
  'fountains',
  'skylights',
  'shafts',
  'lamps',
  'jets',
  'heliostats',
  'receivers',
  'doors',
  'gnomons',
  'hints',
  'underlays',
] as const;

/** The entries that the targets stand for, once each, in the order of the file. */
export const entriesOf = (targets: readonly Target[]): Target[] =>
  outermost(targets.map((target) => ({ path: entryOf(target), copy: target.copy }))).sort((a, b) =>
    comparePaths(a.path, b.path),
  );

export const isListed = ({ path }: Target): boolean => typeof path.at(-1) === 'number';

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
  const rest = entries.reduceRight((result, { path }) => withValue(result, path, undefined), level);
  return { level: withoutLooseWires(level, withoutLoosePaints(level, rest)), selection: [] };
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
  const copies = entries.flatMap(({ path, copy }) => targetsOf(next, pushed(path), copy));
  return withCopiesWired({ level: next, selection: copies });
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

/**
 * The parts that lie between those selected go before the group, or after it if they must to keep overriding what
 * they do now. The level looks the same.
 */
export function grouped({ level, selection }: Version): Version {
  const targets = siblingParts(selection, 'group');
  const [{ path }] = targets;
  const first = indexOf(path);
  const run = valueAt<Part[]>(level, path.slice(0, -1)).slice(first, indexOf(targets.at(-1)!.path) + 1);
  const chosen = new Set(targets.map((target) => indexOf(target.path) - first));
  const later = new Set<number>();
  const overridden = precedenceIn(level, run, inheritedPaints(level, targets[0]));
  run.forEach((_, i) => {
    const isChosen = chosen.has(i);
    const rival = overridden(i, (earlier) => later.has(earlier) || (!isChosen && chosen.has(earlier)));
    if (rival === undefined) return;
    if (isChosen) {
      throw new Error(
        `That would change the level, since ${partName(level, sibling(path, rival))} must come after one of these and before another. Select it too.`,
      );
    }
    later.add(i);
  });
  const before = run.filter((_, i) => !chosen.has(i) && !later.has(i));
  const group: Group = { name: 'group', parts: run.filter((_, i) => chosen.has(i)) };
  return {
    level: withItems(level, path, run.length, [...before, group, ...run.filter((_, i) => later.has(i))]),
    selection: [{ path: sibling(path, before.length), copy: parentOf(level, targets[0])?.copy ?? 0 }],
  };
}

/** A part that stands by itself as it did inside `frame`. A repeat turns about its parent's origin, so it needs one. */
export function lifted(part: Part, frame: Transform): Part {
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
  if (!part.repeat && sameValue(pieces, [withValue(part, ['name'], undefined)]))
    throw new Error('This group gives the repeat in it its centre. Take that apart first.');
  return {
    level: withItems(level, target.path, 1, pieces),
    selection: pieces.map((_, i) => targetAt(sibling(target.path, i))),
  };
}
