// Doors and hints name the receivers that they wait for. These keep the names right as receivers are wired, renamed,
// deleted and copied.

import type { Level } from '../../../game/levels/format.ts';
import type { Version } from './history.ts';
import { valueAt, withValue, type Path } from './paths.ts';

const namesIn = ({ receivers = [] }: Level): string[] => receivers.map(({ name }) => name);

/** The text, with its number raised until no receiver has it. */
export function freeReceiverName(level: Level, wanted: string): string {
  const [, stem, number = 1] = /^(.*?)(?: (\d{1,6}))?$/s.exec(wanted)!;
  const taken = namesIn(level);
  let name = wanted;
  for (let next = Number(number) + 1; taken.includes(name); next++) name = `${stem} ${next}`;
  return name;
}

export function wired(level: Level, door: number, name: string, isWired: boolean): Level {
  const others = level.doors![door].receivers?.filter((each) => each !== name) ?? [];
  const names = isWired ? [...others, name] : others;
  return withValue(level, ['doors', door, 'receivers'], names.length > 0 ? names : undefined);
}

/** Every door's and hint's names go through `change`, which drops one by giving nothing. */
function rewired(level: Level, change: (name: string, owner: Path) => string | undefined): Level {
  let next = level;
  level.doors?.forEach(({ receivers = [] }, i) => {
    const names = receivers.flatMap((name) => change(name, ['doors', i]) ?? []);
    if (receivers.some((name, j) => name !== names[j]))
      next = withValue(next, ['doors', i, 'receivers'], names.length > 0 ? names : undefined);
  });
  level.hints?.forEach(({ until }, i) => {
    if (until !== undefined) next = withValue(next, ['hints', i, 'until'], change(until, ['hints', i]));
  });
  return next;
}

export function renamedReceiver(level: Level, index: number, name: string): Level {
  const old = level.receivers![index].name;
  if (name === old) return level;
  if (!name) throw new Error('A receiver needs one, for doors to know it by.');
  if (namesIn(level).includes(name)) throw new Error(`Another receiver is called ${name}.`);
  const next = withValue(level, ['receivers', index, 'name'], name);
  return namesIn(next).includes(old) ? next : rewired(next, (each) => (each === old ? name : each));
}

/** `after`, without the wires to receivers that have gone since `before`. */
export function withoutLooseWires(before: Level, after: Level): Level {
  const gone = namesIn(before).filter((name) => !namesIn(after).includes(name));
  return rewired(after, (name) => (gone.includes(name) ? undefined : name));
}

/**
 * For a selection of new copies. Their receivers get names of their own, and their doors and hints follow those. Other
 * wires stay only if the level has their receivers.
 */
export function withCopiesWired({ level, selection }: Version): Version {
  const renamed = new Map<string, string>();
  let next = level;
  for (const { path } of selection.filter((target) => target.path[0] === 'receivers')) {
    const name = valueAt<string>(next, [...path, 'name']);
    renamed.set(name, freeReceiverName(withValue(next, path, undefined), name));
    next = withValue(next, [...path, 'name'], renamed.get(name));
  }
  const names = namesIn(next);
  const isCopy = (owner: Path): boolean => selection.some(({ path }) => path.join() === owner.join());
  const change = (name: string, owner: Path): string | undefined =>
    isCopy(owner) ? (renamed.get(name) ?? names.find((each) => each === name)) : name;
  return { level: rewired(next, change), selection };
}

/** Puts back the wires that `before` had to receivers which were cut, and have been pasted. */
export function withWiresOf(before: Level, { level, selection }: Version): Level {
  const back = selection.flatMap(({ path }) =>
    path[0] === 'receivers' ? valueAt<string>(level, [...path, 'name']) : [],
  );
  let next = level;
  // An edit keeps the values that it does not touch, so a door is known by its pane, and a hint by its place.
  level.doors?.forEach(({ pane, receivers = [] }, i) => {
    const had = before.doors?.find((door) => door.pane === pane)?.receivers ?? [];
    const names = new Set([
      ...had.filter((name) => back.includes(name) || receivers.includes(name)),
      ...receivers,
    ]);
    if (names.size > receivers.length) next = withValue(next, ['doors', i, 'receivers'], [...names]);
  });
  level.hints?.forEach(({ at, until }, i) => {
    const had = before.hints?.find((hint) => hint.at === at)?.until;
    if (until === undefined && back.includes(had!)) next = withValue(next, ['hints', i, 'until'], had);
  });
  return next;
}
