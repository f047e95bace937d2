// The ways of passing a level on: a link, if it is small enough, and otherwise a file.

import { h } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../platform/dom.ts';
import { COMMANDS } from '../commands.ts';
import { linkTo } from '../store/share.ts';
import { button, commandButton, type View, type WorkspaceProps } from './controls.ts';

function Link({ workspace: { session } }: WorkspaceProps): View {
  const [said, setSaid] = useState('');
  const { level } = session;
  const found = useMemo(() => {
    try {
      return linkTo(level);
    } catch (error) {
      return messageOf(error);
    }
  }, [level]);
  if (typeof found === 'string') return h('p', { role: 'alert' }, found);
  const link = new URL(location.pathname + found.hash, location.href).href;
  const copy = async (): Promise<void> => navigator.clipboard.writeText(link);
  const report = (): Promise<void> =>
    copy().then(
      () => setSaid('Copied.'),
      () => setSaid('Select the link, and copy it yourself.'),
    );
  const holds = found.isWhole
    ? 'The whole level is in this link.'
    : 'The level is in this link, but not its scanned plans.';
  return [
    h('p', null, `${holds} Whoever opens it gets a copy, to play or to change.`),
    h('textarea', { readOnly: true, rows: 4, 'aria-label': 'Link', value: link }),
    h('p', null, button('Copy the link', report, { class: 'primary' }), ' ', h('output', null, said)),
  ];
}

export function Share({ workspace }: WorkspaceProps): View {
  return [
    h('h2', null, 'As a link'),
    h(Link, { workspace }),
    h('h2', null, 'As a file'),
    h('p', null, 'It holds the images too. Whoever you send it to drops it on the game, or on this editor.'),
    h('p', null, commandButton(workspace, COMMANDS.export, 'Export the file')),
    h('h2', null, 'As a website'),
    h('p', null, 'Visitors need only its address, and it starts fully lit.'),
    h(
      'p',
      null,
      button('Publish…', () => workspace.show('publish')),
    ),
  ];
}
