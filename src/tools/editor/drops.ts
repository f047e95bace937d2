// Whatever is dropped on the page. A level opens, with any images that came with it. A picture is a plan to trace
// if it lands on the plan, and otherwise a material. Nothing is left to the browser, which would leave the page for it.

import { listen, messageOf, sourceOf } from '../../platform/dom.ts';
import { fieldOf } from './keys.ts';
import { addUnderlays } from './pictures.ts';
import { isPicture } from './store/images.ts';
import type { Workspace } from './workspace.ts';

/** Where a dragged file is. */
export type DropZone = 'plan' | 'elsewhere';

/** Milliseconds. A browser repeats `dragover` more often than this, and does not always say when a drag has left. */
const LINGER_MS = 600;

const zoneOf = (event: DragEvent): DropZone =>
  sourceOf(event)?.closest('.pane.plan') ? 'plan' : 'elsewhere';

async function receive(workspace: Workspace, event: DragEvent): Promise<void> {
  const { session, documents } = workspace;
  const zone = zoneOf(event);
  const files = [...event.dataTransfer!.files];
  if (files.length === 0)
    return session.say('That is not a file. Save it to this device first, and then drop it here.', true);
  workspace.show(null);
  if (!files.every(isPicture)) return documents.openFile(files[0]);
  if (zone === 'plan') return addUnderlays(workspace, files);
}

/** `current` gives the workspace once there is one. */
export function catchDrops(current: () => Workspace | undefined, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  listen(window, 'dragenter dragover drop', signal, (event: DragEvent) => {
    const hasFiles = !!event.dataTransfer?.types.includes('Files');
    if (!hasFiles && fieldOf(event)?.matches(':read-write')) return;
    event.preventDefault();
    const workspace = current();
    if (!workspace || workspace.stopPlaying || !event.dataTransfer) return;
    clearTimeout(timer);
    timer = setTimeout(() => workspace.showDropZone(null), LINGER_MS);
    workspace.showDropZone(hasFiles && event.type !== 'drop' ? zoneOf(event) : null);
    if (event.type === 'drop')
      receive(workspace, event).catch((error: unknown) => workspace.session.say(messageOf(error), true));
  });
}
