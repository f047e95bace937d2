// The selection as a level of its own, which is what goes on the clipboard, and adding such a level to another.

import type { Part } from '../../../engine/level/format.ts';
import type { Level } from '../../../game/levels/format.ts';
import { appended, entriesOf, isListed, lifted, LISTS, targetsOf } from './arrange.ts';
import type { Version } from './history.ts';
import { partName } from './items.ts';
import { withMaterialsOf, withMaterialsUsed } from './materials.ts';
import { shaftOf } from './oculus.ts';
import { isWithin, samePath, valueAt, withItems, withValue, type Path } from './paths.ts';
import { precedenceIn } from './precedence.ts';
import { frameOf, inheritedPaints, isPart, parentOf, targetAt, type Target } from './targets.ts';
import { withCopiesWired, withWiresOf } from './wiring.ts';

export interface Cut {
  readonly before: Version;
  /** The level after the cut. */
  readonly rest: Level;
}

/** The selected entries, and the shaft of any oculus or skylight among them. */
function entriesWithShaft({ level, selection }: Version): Target[] {
  const openings = selection.filter(({ path }) => path[0] === 'oculus' || path[0] === 'skylights');
  return entriesOf([...selection, ...openings.flatMap(({ path }) => shaftOf(level, path) ?? [])]);
}

function isInRepeat(level: Level, target: Target): boolean {
  const parent = parentOf(level, target);
  return !!parent && (!!valueAt<Part>(level, parent.path).repeat || isInRepeat(level, parent));
}

/** Only these entries, still inside their groups. */
const pruned = (parts: Part[], entries: Target[], parent: Path = []): Part[] =>
  parts.flatMap((part, i) => {
    const path = [...parent, 'parts', i];
    const inner = entries.filter((entry) => isWithin(entry.path, path));
    if (inner.length === 0) return [];
    return 'parts' in part && !samePath(inner[0].path, path)
      ? { ...part, parts: pruned(part.parts, inner, path) }
      : part;
  });

/** Of a part in a repeated group it holds the copy that was pointed at, or `everyCopy`, as a cut removes them all. */
export function clipping(version: Version, everyCopy = false): Level {
  const { level } = version;
  const empty: Level = { version: 1, name: level.name, parts: [], start: level.start };
  const entries = entriesWithShaft(version);
  const loose = entries.reduce((result, target) => {
    const value = valueAt<Part>(level, target.path);
    if (!isListed(target)) return withValue(result, target.path, value);
    const list = target.path[0] as (typeof LISTS)[number];
    const alone = isPart(target)
      ? lifted({ ...inheritedPaints(level, target), ...value }, frameOf(level, parentOf(level, target)))
      : value;
    return withItems(result, [list, result[list]?.length ?? 0], 0, [alone]);
  }, empty);
  const isPruned = everyCopy && entries.some((entry) => isInRepeat(level, entry));
  return withMaterialsUsed(isPruned ? { ...loose, parts: pruned(level.parts, entries) } : loose, level);
}

/**
 * The entries that were cut from one list, back at their places. That needs the places to be there still: entries may
 * have been edited or added since, but none has shifted, and no group that was cut from has changed.
 */
function restored(level: Level, list: (typeof LISTS)[number], { before, rest }: Cut): Version | undefined {
  const entries = entriesWithShaft(before).filter(({ path }) => path[0] === list);
  const [now, left]: unknown[][] = [level[list] ?? [], rest[list] ?? []];
  const survivors = new Set(left);
  const uncut = new Set(before.level[list] as unknown[]);
  const fits =
    now.length >= left.length &&
    now.every((entry, i) => entry === left[i] || !survivors.has(entry)) &&
    left.every((entry, i) => entry === now[i] || uncut.has(entry));
  if (!fits) return undefined;
  const next = entries.reduce(
    (result, { path }) => withItems(result, path, 0, [valueAt(before.level, path)]),
    level,
  );
  return { level: next, selection: entries.flatMap(({ path, copy }) => targetsOf(next, path, copy)) };
}

/** Says so if parts that were added from `first` on override any that were there. */
function overrideNotes(level: Level, first: number): string[] {
  const overridden = precedenceIn(level, level.parts);
  for (let i = first; i < level.parts.length; i++) {
    const rival = overridden(i, (earlier) => earlier < first);
    if (rival === undefined) continue;
    return [`Pasted last in the order, so it overrides ${partName(level, ['parts', rival])}.`];
  }
  return [];
}

/**
 * Adds everything in another level's lists, with its materials, and its oculus and its goal's place unless this level has its own. If the
 * other is the clipping of a `cut`, things go back where they were. `notes` tell of whatever did not come as it was.
 */
export function pasted(into: Level, from: Level, cut?: Cut): { version: Version; notes: string[] } {
  const { level, other, added } = withMaterialsOf(into, from);
  const offered = (['oculus', 'goal'] as const).filter((key) => typeof other[key] === 'object');
  const refused = offered.filter((key) => typeof level[key] === 'object' || level[key] === 'beam');
  const notes = refused.map((key) => `A level has only one ${key}, and this one keeps its own.`);
  const shaft = refused.includes('oculus') && shaftOf(other);
  const source = shaft ? withValue(other, shaft.path, undefined) : other;

  let version: Version = { level, selection: [] };
  const add = (next: Version): void => {
    version = { level: next.level, selection: [...version.selection, ...next.selection] };
  };
  for (const list of LISTS) {
    const inPlace = cut && !shaft && restored(version.level, list, cut);
    add(inPlace || appended(version.level, list, ...(source[list] ?? [])));
    if (!inPlace && list === 'parts') notes.push(...overrideNotes(version.level, level.parts.length));
  }
  for (const key of offered.filter((each) => !refused.includes(each)))
    add({ level: { ...version.level, [key]: other[key] }, selection: [targetAt([key])] });
  if (version.selection.length === 0)
    add({ level, selection: added.map((name) => targetAt(['materials', name])) });
  if (version.selection.length === 0) throw new Error(notes[0] ?? 'There is nothing in that level to add.');
  version = withCopiesWired(version);
  return { version: cut ? { ...version, level: withWiresOf(cut.before.level, version) } : version, notes };
}
