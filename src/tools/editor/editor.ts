// The level editor. This file puts it on the page, and wires the keyboard, the clipboard and dropped files to it.

import { h as element, render } from 'preact';
import { adoptStyles, h, listen } from '../../platform/dom.ts';
import { keepChecking } from './checker.ts';
import { Clipboard } from './clipboard.ts';
import { fieldOf, pressKey } from './keys.ts';
import { emptyRoom } from './model/templates.ts';
import { Session } from './session.ts';
import { Library } from './store/library.ts';
import layout from './ui/layout.css?inline';
import { Layout } from './ui/layout.ts';
import panels from './ui/panels.css?inline';
import { Workbench } from './workbench.ts';

/** They outlast the editor, so that a visit to the title screen keeps the history, and any work that could not be saved. */
let kept: { session: Session; library: Library; resumed: Promise<void> } | undefined;

function wire(bench: Workbench, signal: AbortSignal): void {
  const { session, library } = bench;
  const clipboard = new Clipboard(session);
  const busy = (): boolean => !!(bench.stopPlaying ?? bench.dialog);

  listen(window, 'keydown', signal, (event: KeyboardEvent) => busy() || pressKey(bench, event));
  listen(document, 'copy cut paste', signal, (event: ClipboardEvent) => {
    const { type, clipboardData } = event;
    if (busy() || fieldOf(event) || !clipboardData || session.held) return;
    if (type === 'paste') clipboard.paste(clipboardData.getData('text/plain'));
    else if (session.selection.length > 0) {
      const text = type === 'cut' ? clipboard.cut() : clipboard.copy();
      if (text) clipboardData.setData('text/plain', text);
    } else return;
    event.preventDefault();
  });
  listen(window, 'dragover drop', signal, (event: DragEvent) => {
    if (bench.stopPlaying || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void library.openFile(event.dataTransfer.files[0]);
  });
  listen(window, 'hashchange', signal, () => void library.openLink());
}

function begin(): NonNullable<typeof kept> {
  const session = new Session(emptyRoom());
  const library = new Library(session);
  return { session, library, resumed: library.resume() };
}

/** Returns the function that closes it. */
export function openEditor(parent: HTMLElement): () => void {
  const closing = new AbortController();
  const { signal } = closing;
  const { session, library, resumed } = (kept ??= begin());
  const host = parent.appendChild(h('div'));
  const root = host.attachShadow({ mode: 'open' });
  const page = root.appendChild(h('div', { class: 'page' }));
  adoptStyles(root, layout + panels);

  void resumed
    .then(() => library.openLink())
    .then(() => {
      if (signal.aborted) return;
      const bench = new Workbench(session, library, root, signal);
      render(element(Layout, { bench }), page);
      wire(bench, signal);
      keepChecking(session, signal);
      bench.plan.canvas.focus();
    });

  return () => {
    session.finishTyping();
    closing.abort();
    session.letGo();
    render(null, page);
    host.remove();
  };
}
