// Saves the lab's frames, and opens a saved frame or a level that was picked or dropped.

import { h } from 'preact';
import { messageOf } from '../../platform/dom.ts';
import { pickFiles, saveFile } from '../../platform/download.ts';
import { filesOf, mainFileOf, type Dropped } from '../../platform/dropped.ts';
import { arrivalOf } from '../../platform/lazy.ts';
import { readPicture, WRITERS, type PictureFormat } from '../../engine/image/formats.ts';
import { checkFileSize, STAGE_KEY, withStage, type Metadata } from '../../engine/image/saved-picture.ts';
import type { Level } from '../../engine/level/format.ts';
import { recordedPlay, withPlay } from '../../game/stills/play-record.ts';
import { fileNameOf, metadataOf, recordedScene, unlocatedLevel } from '../../game/stills/record.ts';
import { isFloat, type Picture } from '../../engine/image/picture.ts';
import type { ComparedStage } from '../../game/stills/parity.ts';
import { DEFAULT_SHOT } from '../../game/stills/studio.ts';
import { parseScene, type Scene } from '../../game/rules/scene.ts';
import type { Comparison, SavedFrame, Setup } from './comparison.ts';
import { button, card, type Attempt, type View } from './controls.ts';

/** The file that each level opened here came from. */
const FILE_NAMES = new WeakMap<Level, string>();

/** Finds the recorded scene's level among those opened here. A frame records only its name, or its file's. */
function locate(recorded: Scene, metadata: Metadata, setup: Setup | null): Scene {
  const level = setup?.scene.level;
  const unlocated = unlocatedLevel(metadata);
  if (unlocated !== undefined) {
    if (setup?.world.level.name === unlocated) return { ...recorded, level };
    throw new Error(`it shows the level ${JSON.stringify(unlocated)}: open that level's file here first`);
  }
  const fileName = typeof level === 'object' ? FILE_NAMES.get(level) : level && fileNameOf(level);
  return fileName && fileName === recorded.level ? { ...recorded, level } : recorded;
}

/** The frame, and the scene to compare it in: its own if it records one, else the one on show. */
async function openFrame(file: File, setup: Setup | null): Promise<[Scene, SavedFrame]> {
  try {
    checkFileSize(file.size);
    const picture = readPicture(new Uint8Array(await file.arrayBuffer()));
    const { width, height, metadata } = picture;
    const stage = metadata[STAGE_KEY];
    if (stage)
      throw new Error(`it shows the ${stage} stage, and only a finished picture can stand in for the CPU`);
    if (isFloat(picture))
      throw new Error('it holds floats, and only a finished picture can stand in for the CPU');
    const size = `${width}x${height}`;
    const recorded = recordedScene(metadata);
    const scene = recorded
      ? parseScene({ size, quality: DEFAULT_SHOT.quality, ...locate(recorded, metadata, setup) })
      : (setup?.scene ?? DEFAULT_SHOT);
    if (scene.size !== size)
      throw new Error(`the sizes differ: it is ${size} and the scene is ${scene.size}`);
    return [
      scene,
      { name: file.name, picture: picture as Picture, play: recorded ? recordedPlay(metadata) : setup?.play },
    ];
  } catch (cause) {
    throw new Error(`${file.name}: ${messageOf(cause)}`, { cause });
  }
}

export async function openFile(comparison: Comparison, dropped: Dropped): Promise<void> {
  const files = await filesOf(dropped);
  const file = mainFileOf(files);
  if (!/\.json$/i.test(file.name)) return comparison.show(...(await openFrame(file, comparison.setup)));
  const { readLevelFile } = await arrivalOf('The level reader', import('../../game/levels/file.ts'));
  const level = await readLevelFile(file.name, file, files);
  FILE_NAMES.set(level, fileNameOf(file.name));
  const { size = DEFAULT_SHOT.size, quality = DEFAULT_SHOT.quality } = comparison.setup?.scene ?? {};
  return comparison.show({ level, size, quality });
}

interface FrameFilesProps {
  comparison: Comparison;
  stage: ComparedStage;
  attempt: Attempt;
}

export function FrameFiles({ comparison, stage, attempt }: FrameFilesProps): View {
  const { pairs, setup, saved } = comparison;
  const save = (backend: 'gpu' | 'cpu', format: PictureFormat): void => {
    const name = ['rotunda', backend, ...(stage === 'final' ? [] : [stage])].join('-');
    const metadata = withPlay(metadataOf({ ...setup!.scene, backend }), setup!.play);
    const picture = (stage === 'radiance' ? pairs[stage]!.floats! : pairs[stage]!)[backend];
    saveFile(`${name}.${format}`, WRITERS[format](picture, withStage(metadata, stage)));
  };
  const saveButtons = (['gpu', 'cpu'] as const).map((backend) =>
    (Object.keys(WRITERS) as PictureFormat[]).map((format) =>
      button(`Save ${backend.toUpperCase()} as ${format.toUpperCase()}`, () => save(backend, format), {
        disabled:
          !pairs[stage] || (backend === 'cpu' && !!saved) || (stage === 'radiance' && format === 'png'),
      }),
    ),
  );
  return card(
    'files',
    'Frames',
    h('div', { class: 'buttons' }, saveButtons),
    h(
      'p',
      null,
      'Drop a KTX2 or PNG frame here to compare the GPU against it. One that records its scene is drawn again. A level’s file opens here too.',
    ),
    h(
      'div',
      { class: 'row' },
      button('Open a frame…', () => pickFiles((files) => attempt(() => openFile(comparison, { files })))),
      saved &&
        button('Back to the CPU', () => attempt(() => comparison.show(setup!.scene, null, setup!.play))),
    ),
  );
}
