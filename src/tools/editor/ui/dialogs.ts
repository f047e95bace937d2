// The editor's dialogs: opening a level, finding its images, and the shortcuts. Sharing and publishing have their own files.

import { h } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { listen } from '../../../platform/dom.ts';
import { pickFiles } from '../../../platform/download.ts';
import { describeProblem } from '../../../engine/level/problem.ts';
import { ICONS } from '../../../game/ui/symbols.ts';
import { capitalised } from '../../../game/ui/words.ts';
import { LEVEL_NAMES } from '../../../game/levels/builtin.ts';
import { COMMANDS, TOOL_KEYS } from '../commands.ts';
import { house } from '../model/house.ts';
import { emptyRoom } from '../model/templates.ts';
import type { Draft } from '../store/drafts.ts';
import { button, icon, type WorkspaceProps, type View } from './controls.ts';
import { Publish } from './publish-dialog.ts';
import { Share } from './share-dialog.ts';

const GESTURES = [
  ['Select; again for what lies beneath', 'Click'],
  ['Add to the selection', 'Shift+click'],
  ['Move the selection, or draw a box', 'Drag'],
  ['Without snapping', 'Alt+drag'],
  ['Pan', 'Right-drag', 'Space+drag'],
  ['Zoom', 'Wheel'],
  ['Put the eye there', 'Double-click'],
  ['Step the selection or the tool', 'Arrows'],
  ['Click with the tool', 'Enter'],
  ['Copy, cut, paste', 'Ctrl+C', 'X', 'V'],
  ['In 3D: fly, and drag to look', 'W A S D', 'Space'],
];

function Open({ workspace }: WorkspaceProps): View {
  const { documents } = workspace;
  const [drafts, setDrafts] = useState<[string, Draft][]>([]);
  const refresh = async (): Promise<void> => setDrafts(await documents.drafts.list());
  useEffect(() => {
    const closing = new AbortController();
    void documents.drafts.settle().then(refresh);
    listen(documents.drafts, 'list', closing.signal, () => void refresh());
    return () => closing.abort();
  }, []);
  const opening = (work: () => unknown) => (): void => {
    workspace.show(null);
    work();
  };
  const entry = ([id, draft]: [string, Draft]): View => {
    const isOurs = id === documents.drafts.id;
    const isOpen = isOurs && documents.drafts.state !== 'superseded';
    const when = new Date(draft.saved).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const remove = (): unknown => confirm(`Delete “${draft.name}” for good?`) && documents.remove(id);
    return h(
      'li',
      { key: id },
      button(
        [h('span', null, `${draft.name}`), h('small', null, isOpen ? 'open now' : when)],
        opening(() => documents.openDraft(id, draft)),
        { disabled: isOpen },
      ),
      button('Delete', remove, { disabled: isOurs, 'aria-label': `Delete ${draft.name}` }),
    );
  };
  return [
    h(
      'div',
      { class: 'starts' },
      button(
        'An empty room',
        opening(() => documents.openNew(emptyRoom())),
      ),
      button(
        'A house in a garden',
        opening(() => documents.openNew(house())),
      ),
      LEVEL_NAMES.map((name) =>
        button(
          `A copy of the ${capitalised(name)}`,
          opening(() => documents.openBuiltIn(name)),
        ),
      ),
      button(
        'A file…',
        opening(() => pickFiles((files) => void workspace.openFiles(files))),
      ),
    ),
    h('h2', null, 'Your drafts'),
    h(
      'p',
      null,
      'Each level that you open is saved in this browser as you work. If you delete one that another tab has open, that tab saves it again.',
    ),
    h('ul', { class: 'drafts' }, drafts.map(entry)),
  ];
}

function Images({ workspace }: WorkspaceProps): View {
  const choose = (): void => pickFiles((files) => void workspace.openFiles(files));
  return [
    h(
      'p',
      null,
      'This level has images in files of their own, which a page cannot fetch from your device unasked.',
    ),
    h(
      'ul',
      { class: 'wanted' },
      workspace.incomplete!.problems.map((problem) => h('li', null, describeProblem(problem))),
    ),
    h(
      'p',
      null,
      button('Choose the images…', choose, { class: 'primary' }),
      ' or drop them here. The level then opens.',
    ),
  ];
}

function Help(): View {
  const lines = [
    ...GESTURES,
    ...Object.values(COMMANDS).map(({ label, keys }) => [label, ...keys]),
    ...Object.entries(TOOL_KEYS).map(([tool, key]) => [`${capitalised(tool)} tool`, key]),
  ];
  const line = ([label, ...keys]: string[]): View =>
    h(
      'div',
      null,
      h('dt', null, label),
      h(
        'dd',
        null,
        keys.map((key) => h('kbd', null, key)),
      ),
    );
  return h('dl', { class: 'shortcuts', tabIndex: 0 }, lines.map(line));
}

const DIALOGS = {
  open: ['Open', Open],
  images: ['Images needed', Images],
  share: ['Share', Share],
  publish: ['Publish', Publish],
  help: ['Shortcuts', Help],
} as const;

export function Dialog({ workspace }: WorkspaceProps): View {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => ref.current!.showModal(), []);
  // The `close` event comes a frame late, and would swallow the next shortcut.
  const close = (): void => {
    ref.current?.close();
    workspace.show(null);
  };
  const [title, Body] = DIALOGS[workspace.dialog!];
  return h(
    'dialog',
    { ref, class: workspace.dialog!, 'aria-label': title, onCancel: close },
    h('header', null, h('h2', null, title), button(icon(ICONS.close), close, { 'aria-label': 'Close' })),
    h(Body, { workspace }),
  );
}
