// Frames out of the lab, and a saved frame or its level into it, by the file picker or by dropping it.

import { h, listen, messageOf } from '../../platform/dom.ts';
import { pickFile, saveFile } from '../../platform/download.ts';
import { arrivalOf } from '../../platform/lazy.ts';
import { readPicture, WRITERS, type PictureFormat } from '../../engine/image/formats.ts';
import { checkFileSize, STAGE_KEY, withStage, type Metadata } from '../../engine/image/saved-picture.ts';
import type { Level } from '../../engine/level/format.ts';
import { recordedPlay, withPlay } from '../../game/stills/play-record.ts';
import { fileNameOf, metadataOf, recordedScene, unlocatedLevel } from '../../game/stills/record.ts';
import type { Stage } from '../../engine/render/renderer.ts';
import { DEFAULT_SHOT } from '../../game/stills/studio.ts';
import { parseScene, type Scene } from '../../game/rules/scene.ts';
import type { Experiment, Saved, Setup } from './experiment.ts';
import { button, card } from './parts.ts';

export interface FilesHost {
  readonly experiment: Experiment;
  readonly signal: AbortSignal;
  /** Where a file may be dropped. */
  readonly target: HTMLElement;
  stage(): Stage;
  /** Shows any error from the work. */
  readonly attempt: (work: () => Promise<void>) => void;
}

/** The file that each level opened here came from. */
const FILE_NAMES = new WeakMap<Level, string>();

/** The recorded scene, with its level where the lab can find it: a frame holds no folders, and no level's data. */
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
async function openFrame(file: File, setup: Setup | null): Promise<[Scene, Saved]> {
  try {
    checkFileSize(file.size);
    const picture = readPicture(new Uint8Array(await file.arrayBuffer()));
    const { width, height, metadata } = picture;
    const stage = metadata[STAGE_KEY];
    if (stage)
      throw new Error(`it shows the ${stage} stage, and only a finished picture can stand in for the CPU`);
    const size = `${width}x${height}`;
    const recorded = recordedScene(metadata);
    const scene = recorded
      ? parseScene({ size, quality: DEFAULT_SHOT.quality, ...locate(recorded, metadata, setup) })
      : (setup?.scene ?? DEFAULT_SHOT);
    if (scene.size !== size)
      throw new Error(`the sizes differ: it is ${size} and the scene is ${scene.size}`);
    return [scene, { name: file.name, picture, play: recorded ? recordedPlay(metadata) : setup?.play }];
  } catch (cause) {
    throw new Error(`${file.name}: ${messageOf(cause)}`, { cause });
  }
}

async function openFile(experiment: Experiment, file: File): Promise<void> {
  if (!/\.json$/i.test(file.name)) return experiment.show(...(await openFrame(file, experiment.setup)));
  const { readLevelFile } = await arrivalOf('The level reader', import('../../game/level-file.ts'));
  const level = await readLevelFile(file.name, file);
  FILE_NAMES.set(level, file.name);
  const { size = DEFAULT_SHOT.size, quality = DEFAULT_SHOT.quality } = experiment.setup?.scene ?? {};
  return experiment.show({ level, size, quality });
}

export class FrameFiles {
  readonly element: HTMLElement;
  private readonly savers: HTMLButtonElement[] = [];
  private readonly putAway: HTMLButtonElement;

  constructor(private readonly host: FilesHost) {
    const { experiment, signal, target, attempt } = host;
    const open = (file: File): void => attempt(() => openFile(experiment, file));
    listen(target, 'dragover', signal, (event) => event.preventDefault());
    listen(target, 'drop', signal, (event: DragEvent) => {
      event.preventDefault();
      event.stopPropagation();
      const file = event.dataTransfer?.files[0];
      if (file) open(file);
    });

    for (const backend of ['gpu', 'cpu'] as const) {
      for (const format of Object.keys(WRITERS) as PictureFormat[]) {
        const saver = button(`Save ${backend.toUpperCase()} as ${format.toUpperCase()}`, () =>
          this.save(backend, format),
        );
        this.savers.push(Object.assign(saver, { name: backend }));
      }
    }
    this.putAway = button('Back to the CPU', () =>
      attempt(() => experiment.show(experiment.setup!.scene, null, experiment.setup!.play)),
    );
    this.element = card(
      'files',
      'Frames',
      h('div', { class: 'buttons' }, ...this.savers),
      h(
        'p',
        {},
        'Drop a KTX2 or PNG frame here to compare the GPU against it. One that records its scene is drawn again. A level’s file opens here too.',
      ),
      h(
        'div',
        { class: 'row' },
        button('Open a frame…', () => pickFile(open)),
        this.putAway,
      ),
    );
  }

  update(): void {
    const { pairs, saved } = this.host.experiment;
    this.putAway.hidden = !saved;
    for (const saver of this.savers)
      saver.disabled = !pairs[this.host.stage()] || (saver.name === 'cpu' && !!saved);
  }

  private save(backend: 'gpu' | 'cpu', format: PictureFormat): void {
    const { pairs, setup } = this.host.experiment;
    const stage = this.host.stage();
    const name = ['rotunda', backend, ...(stage === 'final' ? [] : [stage])].join('-');
    const metadata = withPlay(metadataOf({ ...setup!.scene, backend }), setup!.play);
    saveFile(`${name}.${format}`, WRITERS[format](pairs[stage]![backend], withStage(metadata, stage)));
  }
}
