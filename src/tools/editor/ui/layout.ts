// Lays out the editor: the bar, the tools, the three views and the panels. All of it is rendered afresh from
// the session after each change.

import { h } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { listen } from '../../../platform/dom.ts';
import { capitalised } from '../../../game/ui/words.ts';
import { COMMANDS, GRIDS, TOOL_KEYS } from '../commands.ts';
import { chosenItems } from '../model/items.ts';
import { TOOLS } from '../model/tools.ts';
import type { Session } from '../session.ts';
import type { SaveState } from '../store/drafts.ts';
import { SYMBOLS } from '../views/theme.ts';
import type { Workspace } from '../workspace.ts';
import {
  button,
  choiceField,
  commandButton,
  SessionContext,
  icon,
  numberField,
  type WorkspaceProps,
  type View,
} from './controls.ts';
import { Dialog } from './dialogs.ts';
import { Inspector } from './inspector.ts';
import { Outliner } from './outliner.ts';
import { SHAPES } from './part-form.ts';
import { Problems } from './problems.ts';
import { ScaleQuestion } from './underlay-form.ts';

const SAVE_WORDS: Record<SaveState, string> = {
  untouched: '',
  saving: 'Saving…',
  saved: 'Saved',
  superseded: 'Changed in another tab',
  failed: 'Not saved',
};

const DROP_WORDS: Record<string, string> = {
  plan: 'Drop a scanned plan here, to trace over it',
  live: 'Drop an image on a face, to paint it',
  section: 'Drop an image here, to make a material',
};

function hintOf({ tool, shape, points, level, selection }: Session): string {
  if (tool && TOOLS[tool].takes === 'outline' && shape === 'polygon')
    return 'Click each corner, and then the first again.';
  if (tool) return TOOLS[tool].hints[points.length];
  if (selection[0]?.path[0] === 'materials')
    return 'Set the size that the image covers. Every list under Paint now has it.';
  const items = chosenItems(level, selection);
  if (items.length === 0 && matchMedia('(pointer: coarse)').matches)
    return 'Tap to select, or choose a tool. Two fingers pan and zoom.';
  if (items.length === 0)
    return 'Click to select, or choose a tool. Right-drag pans, the wheel zooms, and a double click puts the eye there.';
  if (items.length === 1 && items[0].kind === 'underlay')
    return 'Drag the scan to move it. Choose Room or Solid to trace over it.';
  if (items.length === 1 && items[0].face)
    return 'Drag it to move it, or its handle to turn it. Yellow lines show the sun that mirrors throw as the level begins.';
  if (items.length === 1 && items[0].brush)
    return 'Drag it to move it, or its handles to reshape it. Set its heights in the section.';
  if (items.every(({ kind }) => kind === 'portal' || kind === 'mirror'))
    return 'Drag a pane on the plan to slide it along the walls, or in the section to raise it.';
  return 'Drag on the plan to move it, or in the section to raise it.';
}

function bar(workspace: Workspace): View {
  const { level, undoLabel, redoLabel } = workspace.session;
  const { state } = workspace.documents;
  const stepHistory = (way: 'undo' | 'redo', step?: string): View =>
    commandButton(workspace, COMMANDS[way], icon(SYMBOLS[way]), {
      'aria-label': capitalised(way),
      disabled: !step,
      title: `${capitalised(way)} ${step?.toLowerCase() ?? ''} (${COMMANDS[way].keys[0]})`,
    });
  return h(
    'header',
    { class: 'bar' },
    h('a', { href: '#' }, '← Rotunda'),
    h('h1', null, level.name || 'Editor'),
    h('span', { class: `saved ${state}` }, SAVE_WORDS[state]),
    stepHistory('undo', undoLabel),
    stepHistory('redo', redoLabel),
    commandButton(workspace, COMMANDS.open),
    commandButton(workspace, COMMANDS.export),
    button('Share', () => workspace.show('share')),
    button('Publish', () => workspace.show('publish'), { title: 'Export a website of this level, as a zip' }),
    commandButton(workspace, COMMANDS.help, undefined, { class: 'keyboard' }),
    commandButton(workspace, COMMANDS.play, 'Play', { class: 'primary' }),
  );
}

function tools(workspace: Workspace): View {
  const tool = (name: keyof typeof TOOL_KEYS | null, key: string): View =>
    button([icon(SYMBOLS[name ?? 'select']), capitalised(name ?? 'select')], () => workspace.use(name), {
      'aria-pressed': workspace.session.tool === name,
      title: `${capitalised(name ?? 'select')} (${key})`,
    });
  const adding = Object.entries(TOOL_KEYS).map(([name, key]) => tool(name as keyof typeof TOOL_KEYS, key));
  const pictures = (['underlay', 'material'] as const).map((name) =>
    commandButton(workspace, COMMANDS[name], [icon(SYMBOLS[name]), capitalised(name)]),
  );
  return h(
    'nav',
    { class: 'tools', 'aria-label': 'Tools' },
    tool(null, COMMANDS.select.keys[0]),
    adding,
    pictures,
  );
}

function planOptions(workspace: Workspace): View {
  const { session } = workspace;
  const labelled = (label: string, field: View): View => h('label', null, label, field);
  const { tool, shape, storey, grid } = session;
  const setShape = (next: typeof shape): void => {
    session.use(tool);
    session.set({ shape: next });
  };
  return [
    tool && TOOLS[tool].takes === 'outline' && choiceField('Draw a', shape, SHAPES, setShape),
    tool === 'scale' && session.points.length === 2 && h(ScaleQuestion, { workspace }),
    labelled(
      'Storey',
      numberField('Storey', storey, (value) => session.set({ storey: value })),
    ),
    labelled(
      'Grid',
      choiceField(
        'Grid',
        `${grid}`,
        GRIDS.map(String),
        (size) => session.set({ grid: +size }),
        (size) => (+size ? `${size} m` : 'Off'),
      ),
    ),
  ];
}

export function Layout({ workspace }: WorkspaceProps): View {
  const { session, plan, section, preview } = workspace;
  const [, refresh] = useState({});
  const [enlarged, setEnlarged] = useState('');
  useLayoutEffect(() => {
    const unmounting = new AbortController();
    listen(session, 'change save', unmounting.signal, () => refresh({}));
    return () => unmounting.abort();
  }, []);

  const pane = (name: string, title: string, content: HTMLElement, options: View): View =>
    h(
      'section',
      { class: `pane ${name}${enlarged === name ? ' enlarged' : ''}` },
      h(
        'header',
        null,
        h('h2', null, title),
        options,
        button(icon(SYMBOLS.enlarge), () => setEnlarged(enlarged === name ? '' : name), {
          'aria-label': `Enlarge the ${title.toLowerCase()}`,
          'aria-pressed': enlarged === name,
        }),
      ),
      h('div', {
        ref(holder: HTMLElement | null) {
          if (content.parentNode !== holder) holder?.append(content);
        },
      }),
      workspace.dropZone &&
        name in DROP_WORDS &&
        h('p', { class: `drop${name === workspace.dropZone ? ' over' : ''}` }, DROP_WORDS[name]),
    );

  const { notice } = session;
  return h(
    'main',
    { class: 'editor', inert: !!workspace.stopPlaying },
    bar(workspace),
    tools(workspace),
    h(
      'div',
      { class: 'views' },
      pane('plan', 'Plan', plan.canvas, planOptions(workspace)),
      pane('live', '3D view', preview.element, h('small', null, 'Drag to look, W A S D to fly')),
      pane(
        'section',
        'Section',
        section.canvas,
        commandButton(
          workspace,
          COMMANDS.turnSection,
          session.section.axis ? 'South to north' : 'West to east',
        ),
      ),
    ),
    h(
      'aside',
      { 'aria-label': 'Panels' },
      h(SessionContext.Provider, { value: session }, h(Inspector, { workspace })),
      h(Outliner, { workspace }),
      h(Problems, { workspace }),
    ),
    h('footer', { 'aria-live': 'polite', class: notice?.bad ? 'bad' : '' }, notice?.text ?? hintOf(session)),
    workspace.dialog && h(Dialog, { workspace, key: workspace.dialog }),
  );
}
