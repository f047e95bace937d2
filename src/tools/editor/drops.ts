// Whatever is dropped on the page. A level opens, with any images that came with it. A picture is a plan to trace
// if it lands on the plan, and otherwise a material. Nothing is left to the browser, which would leave the page for it.

import { listen, messageOf, sourceOf } from '../../platform/dom.ts';
import { filesOf } from '../../platform/dropped.ts';
import { fieldOf } from './keys.ts';
import { addMaterials, addUnderlays } from './pictures.ts';
import { isPicture } from './store/images.ts';
import type { Workspace } from './workspace.ts';

/** The pane that a dragged file is over. Anywhere outside them is as good as the section. */
export type DropZone = 'plan' | 'live' | 'section';

/** Milliseconds. A browser repeats `dragover` more often than this, and does not always say when a drag has left. */
const LINGER_MS = 600;

const zoneOf = (event: DragEvent): DropZone =>
  (['plan', 'live'] as const).find((name) => sourceOf(event)?.closest(`.pane.${name}`)) ?? 'section';

async function receive(workspace: Workspace, event: DragEvent): Promise<void> {
  const { session, preview } = workspace;
  const { files: loose, items } = event.dataTransfer!;
  if (loose.length === 0)
    return session.say('That is not a file. Save it to this device first, and then drop it here.', true);
  if (workspace.dialog === 'publish')
    return session.say('Close Publish first, and then drop it again.', true);
  const zone = zoneOf(event);
  const paint = zone === 'live' ? preview.paintAt(event) : undefined;
  const files = await filesOf({
    files: [...loose],
    entries: [...items].map((item) => item.webkitGetAsEntry()),
  });
  const pictures = files.filter(isPicture);
  if (
    workspace.dialog === 'images' ||
    pictures.length === 0 ||
    files.some(({ name }) => /\.json$/i.test(name))
  )
    return workspace.openFiles(files);
  workspace.show(null);
  return zone === 'plan' ? addUnderlays(workspace, pictures) : addMaterials(session, pictures, paint);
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
