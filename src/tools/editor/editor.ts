// The level editor. This file puts it on the page, and wires the keyboard, the clipboard and dropped files to it.

import { h, render } from 'preact';
import { adoptStyles, listen } from '../../platform/dom.ts';
import { keepChecking } from './checker.ts';
import { Clipboard } from './clipboard.ts';
import { catchDrops } from './drops.ts';
import { fieldOf, pressKey } from './keys.ts';
import { emptyRoom } from './model/templates.ts';
import { addMaterials, addUnderlays } from './pictures.ts';
import { Session } from './session.ts';
import { Documents } from './store/documents.ts';
import { isPicture } from './store/images.ts';
import layout from './ui/layout.css?inline';
import { Layout } from './ui/layout.ts';
import panels from './ui/panels.css?inline';
import { Workspace } from './workspace.ts';

/** These outlast the editor, so that a visit to the title screen keeps the history, and any work that could not be saved. */
let kept: { session: Session; documents: Documents; resumed: Promise<void> } | undefined;

function wire(workspace: Workspace, signal: AbortSignal): void {
  const { session, documents } = workspace;
  const clipboard = new Clipboard(session);
  const busy = (): boolean => !!(workspace.stopPlaying ?? workspace.dialog);

  function paste(data: DataTransfer): void {
    const pictures = [...data.files].filter(isPicture);
    if (pictures.length === 0) clipboard.paste(data.getData('text/plain'));
    else if (workspace.plan.canvas.matches(':focus')) void addUnderlays(workspace, pictures);
    else void addMaterials(session, pictures);
  }

  listen(window, 'keydown', signal, (event: KeyboardEvent) => busy() || pressKey(workspace, event));
  listen(document, 'copy cut paste', signal, (event: ClipboardEvent) => {
    const { type, clipboardData } = event;
    if (busy() || fieldOf(event) || !clipboardData || session.beforeDrag) return;
    if (type === 'paste') paste(clipboardData);
    else if (session.selection.length > 0) {
      const text = type === 'cut' ? clipboard.cut() : clipboard.copy();
      if (text) clipboardData.setData('text/plain', text);
    } else return;
    event.preventDefault();
  });
  listen(window, 'hashchange', signal, () => void documents.openLink());
}

function begin(): NonNullable<typeof kept> {
  const session = new Session(emptyRoom());
  const documents = new Documents(session);
  return { session, documents, resumed: documents.resume() };
}

/** Returns the function that closes it. */
export function openEditor(parent: HTMLElement): () => void {
  const closing = new AbortController();
  const { signal } = closing;
  const { session, documents, resumed } = (kept ??= begin());
  const host = parent.appendChild(document.createElement('div'));
  const root = host.attachShadow({ mode: 'open' });
  const page = root.appendChild(document.createElement('div'));
  page.className = 'page';
  adoptStyles(root, layout + panels);

  let workspace: Workspace | undefined;
  catchDrops(() => workspace, signal);

  void resumed
    .then(() => documents.openLink())
    .then(() => {
      if (signal.aborted) return;
      workspace = new Workspace(session, documents, root, signal);
      render(h(Layout, { workspace }), page);
      wire(workspace, signal);
      keepChecking(session, signal);
      workspace.plan.canvas.focus();
    });

  return () => {
    session.finishTyping();
    closing.abort();
    session.cancelDrag();
    render(null, page);
    host.remove();
  };
}
