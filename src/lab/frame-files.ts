// Frames out of the lab, and a saved frame into it, by the file picker or by dropping it.

import { h, listen, messageOf } from '../app/dom.ts';
import { pickFile, saveFile } from '../app/download.ts';
import { readPicture, WRITERS, type PictureFormat } from '../image/formats.ts';
import { checkFileSize, STAGE_KEY, withStage } from '../image/saved-picture.ts';
import { metadataOf, recordedScene } from '../render/record.ts';
import type { Stage } from '../render/renderer.ts';
import type { Scene } from '../sim/scene.ts';
import type { Experiment, Saved } from './experiment.ts';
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

/** The frame, and the scene to compare it in: its own if it records one, else the one on show. */
async function openFrame(file: File, current: Scene): Promise<[Scene, Saved]> {
  try {
    checkFileSize(file.size);
    const picture = readPicture(new Uint8Array(await file.arrayBuffer()));
    const stage = picture.metadata[STAGE_KEY];
    if (stage)
      throw new Error(`it shows the ${stage} stage, and only a finished picture can stand in for the CPU`);
    const size = `${picture.width}x${picture.height}`;
    const recorded = recordedScene(picture.metadata);
    const scene = recorded ? { size, ...recorded } : current;
    if (scene.size !== size)
      throw new Error(`the sizes differ: it is ${size} and the scene is ${scene.size}`);
    return [scene, { name: file.name, picture }];
  } catch (cause) {
    throw new Error(`${file.name}: ${messageOf(cause)}`, { cause });
  }
}

export class FrameFiles {
  readonly element: HTMLElement;
  private readonly savers: HTMLButtonElement[] = [];
  private readonly putAway: HTMLButtonElement;

  constructor(private readonly host: FilesHost) {
    const { experiment, signal, target, attempt } = host;
    const open = (file: File): void =>
      attempt(async () => experiment.show(...(await openFrame(file, experiment.setup?.scene ?? {}))));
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
    this.putAway = button('Back to the CPU', () => attempt(() => experiment.show(experiment.setup!.scene)));
    this.element = card(
      'files',
      'Frames',
      h('div', { class: 'buttons' }, ...this.savers),
      h(
        'p',
        {},
        'Drop a KTX2 or PNG frame here to compare the GPU against it. One that records its scene is drawn again.',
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
    saveFile(
      `${name}.${format}`,
      WRITERS[format](pairs[stage]![backend], withStage(metadataOf({ ...setup!.scene, backend }), stage)),
    );
  }
}
