// The level's images, and then everything else in the order of its file, as a tree that the arrow keys walk.

import { h } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { capitalised } from '../../../game/ui/words.ts';
import type { Part } from '../../../engine/level/format.ts';
import type { Level } from '../../../game/levels/format.ts';
import { targetsOf } from '../model/arrange.ts';
import { itemsOf, partName, type Item } from '../model/items.ts';
import { indexOf, isWithin, samePath, valueAt, type Path } from '../model/paths.ts';
import { entryOf } from '../model/targets.ts';
import { symbolOf, SYMBOLS } from '../views/theme.ts';
import { icon, type WorkspaceProps, type View } from './controls.ts';

/** Rows on each side of the selection. A city may have a hundred thousand. */
const REACH = 150;

const firstItemIn = (level: Level, path: Path): Item | undefined =>
  itemsOf(level).find((item) => isWithin(item.path, path));

export function nameOf(level: Level, path: Path): string {
  if (path.length === 0) return 'Level';
  if (path[0] === 'parts') return partName(level, path);
  if (path[0] === 'materials') return `${path[1]}`;
  const { planet, title, name } = valueAt<Record<string, string | undefined>>(level, path);
  const kind = firstItemIn(level, path)?.kind ?? 'link';
  const number = typeof path.at(-1) === 'number' ? ` ${indexOf(path) + 1}` : '';
  return title || name || capitalised(planet ?? kind + number);
}

function symbolAt(level: Level, path: Path): string {
  if (path[0] === 'parts')
    return SYMBOLS[valueAt<'air' | 'solid' | undefined>(level, [...path, 'fill']) ?? 'group'];
  if (path[0] === 'materials') return SYMBOLS.material;
  const item = path.length > 0 && firstItemIn(level, path);
  return item ? symbolOf(level, item) : SYMBOLS.level;
}

function rowsOf(level: Level, isOpen: (path: Path) => boolean): Path[] {
  const under = (parts: Part[], parent: Path): Path[] =>
    parts.flatMap((part, i) => {
      const path = [...parent, 'parts', i];
      return 'parts' in part && isOpen(path) ? [path, ...under(part.parts, path)] : [path];
    });
  const fittings = itemsOf(level).flatMap((item) =>
    item.brush || item.kind === 'underlay' ? [] : [entryOf(item)],
  );
  return [
    [],
    ...Object.keys(level.materials ?? {}).map((name) => ['materials', name]),
    ...(level.underlays ?? []).map((_, i) => ['underlays', i]),
    ...under(level.parts, []),
    ...fittings.filter((path, i) => !samePath(path, fittings[i - 1] ?? [])),
  ];
}

export function Outliner({ workspace: { session } }: WorkspaceProps): View {
  const { level, selection } = session;
  const [opened, setOpened] = useState(new Set<string>());
  const tree = useRef<HTMLDivElement>(null);
  const chosen = selection.length > 0 ? selection.map(entryOf) : [[]];
  const isOpen = (path: Path): boolean =>
    opened.has(path.join()) || (chosen[0].length > path.length && isWithin(chosen[0], path));
  const isGroup = (path: Path): boolean => path.length > 0 && !!valueAt(level, [...path, 'parts']);
  const rows = rowsOf(level, isOpen);
  const current = Math.max(
    0,
    rows.findIndex((path) => samePath(path, chosen[0])),
  );
  useLayoutEffect(() => {
    const list = tree.current!;
    const line = list.querySelector<HTMLElement>('#current')!;
    list.scrollTop = Math.min(
      line.offsetTop,
      Math.max(list.scrollTop, line.offsetTop + line.offsetHeight - list.clientHeight),
    );
  }, [chosen[0].join(), session.problems?.length]);

  function pick(path: Path | undefined, adding = false): void {
    if (path?.length === 0) session.select([]);
    else if (path) session.reveal([...(adding ? selection : []), ...targetsOf(level, path)]);
  }

  function setOpen(path: Path, open: boolean): void {
    setOpened(new Set(open ? [...opened, path.join()] : [...opened].filter((key) => key !== path.join())));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const path = rows[current];
    const moves: Record<string, (() => void) | undefined> = {
      ArrowDown: () => pick(rows[current + 1]),
      ArrowUp: () => pick(rows[current - 1]),
      ArrowRight: () => isGroup(path) && setOpen(path, true),
      ArrowLeft: () => (isGroup(path) && isOpen(path) ? setOpen(path, false) : pick(path.slice(0, -2))),
    };
    if (event.key in moves) event.preventDefault();
    moves[event.key]?.();
  }

  function line(path: Path): View {
    const depth = path[0] === 'parts' ? path.length / 2 : 1;
    const count = valueAt<number | undefined>(level, [...path, 'repeat', 'count']);
    const onClick = ({ shiftKey }: MouseEvent): void => {
      if (isGroup(path) && !shiftKey) setOpen(path, !isOpen(path));
      pick(path, shiftKey);
    };
    return h(
      'div',
      {
        key: path.join(),
        id: path === rows[current] ? 'current' : undefined,
        role: 'treeitem',
        'aria-level': depth,
        'aria-selected': chosen.some((each) => samePath(each, path)),
        'aria-expanded': isGroup(path) ? isOpen(path) : undefined,
        style: { paddingLeft: `${depth * 12 - 8}px` },
        onClick,
      },
      icon(symbolAt(level, path)),
      h('span', null, nameOf(level, path)),
      count && h('small', null, `× ${count}`),
    );
  }

  return h(
    'section',
    { class: 'outliner' },
    h('h2', null, 'Contents'),
    h(
      'div',
      {
        ref: tree,
        class: 'scroll',
        role: 'tree',
        tabIndex: 0,
        'aria-label': 'Contents',
        'aria-multiselectable': true,
        'aria-activedescendant': 'current',
        onKeyDown,
      },
      rows.slice(Math.max(0, current - REACH), current + REACH).map(line),
    ),
  );
}
