// Adds picture files to the level, as plans to trace or as materials.

import { messageOf } from '../../platform/dom.ts';
import type { Underlay } from '../../game/levels/format.ts';
import { appended } from './model/arrange.ts';
import { snap } from './model/paths.ts';
import { readPicture, type Picture } from './store/images.ts';
import type { Workspace } from './workspace.ts';

/** Pixels. On an A1 sheet at 1:100, each is under 3 cm of the building. */
const UNDERLAY_SIDE = 3200;

/** Gives each picture to `use`, in turn. One that cannot be read does not stop the rest. */
async function eachPicture(
  { session }: Workspace,
  files: readonly File[],
  side: number,
  use: (picture: Picture) => boolean,
): Promise<void> {
  const faults: string[] = [];
  for (const file of files) {
    session.say(`Reading ${file.name}…`);
    try {
      const picture = await readPicture(file, side);
      if (!use(picture) && session.notice?.bad) faults.push(session.notice.text);
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  if (faults.length > 0) session.say(faults.join('\n'), true);
}

/** Each fills the plan's view, and the next step is to set its scale. */
export function addUnderlays(workspace: Workspace, files: readonly File[]): Promise<void> {
  const { session, plan } = workspace;
  return eachPicture(workspace, files, UNDERLAY_SIDE, ({ name, url, aspect }) => {
    const { x, y, scale } = plan.view;
    const pixels = Math.min(plan.canvas.clientWidth, plan.canvas.clientHeight * aspect) || 400;
    const width = (0.9 * pixels) / scale;
    const underlay: Underlay = {
      name,
      image: url,
      at: [snap(x, 0.001), snap(y, 0.001), session.storey],
      size: [snap(width, 0.0001), snap(width / aspect, 0.0001)],
    };
    const added = session.edit('Add underlay', ({ level }) => appended(level, 'underlays', underlay));
    if (added) workspace.use('scale');
    return added;
  });
}
