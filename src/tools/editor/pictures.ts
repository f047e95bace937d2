// Adds picture files to the level, as plans to trace or as materials.

import { messageOf } from '../../platform/dom.ts';
import { imageOfFile } from '../../platform/images.ts';
import type { ImageMaterial } from '../../engine/level/format.ts';
import type { Underlay } from '../../game/levels/format.ts';
import { appended } from './model/arrange.ts';
import { withMaterial } from './model/materials.ts';
import { snap, valueAt, withValue, type Path } from './model/paths.ts';
import { targetAt } from './model/targets.ts';
import type { Session } from './session.ts';
import { bitmapOf, redrawn, urlOf } from './store/images.ts';
import type { Workspace } from './workspace.ts';

/** Pixels. On an A1 sheet at 1:100, each is under 3 cm of the building. */
const UNDERLAY_SIDE = 3200;
/** Metres that a new material's longer side covers. */
const MATERIAL_SIDE = 2;

type Reader = (file: File) => Promise<() => boolean>;

const nameOf = (file: File): string => file.name.replace(/^.*\/|\.\w+$/g, '');

/**
 * Reads each file in turn, and then makes the edit that `read` gives for it. One that fails does not stop the rest,
 * but opening another level does.
 */
async function readInTurn(session: Session, files: readonly File[], read: Reader): Promise<void> {
  const { history } = session;
  const faults: string[] = [];
  for (const file of files) {
    session.say(`Reading ${file.name}…`);
    try {
      const edit = await read(file);
      if (session.history !== history) return;
      session.set({ notice: null });
      if (!edit() && session.notice?.bad) faults.push(session.notice.text);
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  if (faults.length > 0) session.say([...new Set(faults)].join('\n'), true);
}

function eachFile(session: Session, files: readonly File[], read: Reader): Promise<void> {
  const done = readInTurn(session, files, read);
  session.imagesRead = Promise.all([session.imagesRead, done]);
  return done;
}

/** Each fills the plan's view, and the next step is to set its scale. */
export function addUnderlays(workspace: Workspace, files: readonly File[]): Promise<void> {
  const { session, plan } = workspace;
  return eachFile(session, files, async (file) => {
    const { blob, aspect } = await redrawn(file, UNDERLAY_SIDE);
    const { x, y, scale } = plan.view;
    const pixels = Math.min(plan.canvas.clientWidth, plan.canvas.clientHeight * aspect) || 400;
    const width = (0.9 * pixels) / scale;
    const underlay: Underlay = {
      name: nameOf(file),
      image: await urlOf(blob),
      at: [snap(x, 0.001), snap(y, 0.001), session.storey],
      size: [snap(width, 0.0001), snap(width / aspect, 0.0001)],
    };
    return () => {
      const added = session.edit('Add underlay', ({ level }) => appended(level, 'underlays', underlay));
      // A shape that is half drawn keeps its corners.
      if (added && !session.drawing) workspace.use('scale');
      return added;
    };
  });
}

/** A level holds only PNG and JPEG, so the browser converts what else it can show. */
async function materialFrom(file: File): Promise<ImageMaterial> {
  const isOther = /\.(webp|avif|gif|bmp|hei[cf]|tiff?)$/i.test(file.name);
  const image = await imageOfFile(isOther ? new File([(await redrawn(file, 1024)).blob], file.name) : file);
  const bitmap = await bitmapOf(image);
  const sides = [bitmap.width, bitmap.height];
  bitmap.close();
  const [across, up] = sides.map((side) => snap((MATERIAL_SIDE * side) / Math.max(...sides), 0.001));
  return { image, size: [across, up] };
}

/** `paint` is where in the level the first of them is to be used, if anywhere. */
export function addMaterials(session: Session, files: readonly File[], paint?: Path): Promise<void> {
  const owner = paint && valueAt<unknown>(session.level, paint.slice(0, -1));
  return eachFile(session, files, async (file) => {
    const material = await materialFrom(file);
    return () =>
      session.edit('Add material', (version) => {
        const { level, name } = withMaterial(version.level, nameOf(file), material);
        // It may have been edited, or painted with an earlier file, while this one was read.
        const isThere = paint && valueAt(level, paint.slice(0, -1)) === owner;
        return {
          level: isThere ? withValue(level, paint, name) : level,
          selection: [targetAt(['materials', name])],
        };
      });
  });
}

/** It keeps its width, and takes the new image's shape. */
export function replaceImage(session: Session, name: string, file: File): Promise<void> {
  return eachFile(session, [file], async () => {
    const { image, size } = await materialFrom(file);
    return () =>
      session.edit('Replace image', ({ level }) => {
        const old = level.materials?.[name];
        if (!old) throw new Error(`There is no longer a material called ${name}.`);
        const up = snap((old.size[0] * size[1]) / size[0], 0.001);
        return withValue(level, ['materials', name], { ...old, image, size: [old.size[0], up] });
      });
  });
}
