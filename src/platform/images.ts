// Where a page gets a level's images: from beside the level on its site, or from among the files that came with it.

import { checkPhotoBytes } from '../engine/image/photo-limits.ts';
import { embedImage, type ImageHost } from '../engine/level/images.ts';
import imageWorker from './workers/image-worker.ts?worker&url';
import type { shrink as shrinkInWorker } from './workers/image-worker.ts';
import { startThread, type Thread } from './workers/thread.ts';

export { embedImages } from '../engine/level/images.ts';

/** The worker, which lasts while any image waits for it. A photograph leaves hundreds of megabytes in it. */
let shared: { thread: Thread<typeof shrinkInWorker>; failure: Promise<never>; users: number } | undefined;

async function shrink(image: Blob): Promise<string> {
  if (!shared) {
    let fail!: (error: Error) => void;
    const failure = new Promise<never>((_, reject) => (fail = reject));
    const onError = (): void => fail(new Error('the image reader could not be started'));
    shared = { thread: startThread(imageWorker, onError), failure, users: 0 };
  }
  const worker = shared;
  worker.users++;
  try {
    return await Promise.race([worker.thread.remote(image), worker.failure]);
  } finally {
    if (--worker.users === 0) {
      worker.thread.end();
      shared = undefined;
    }
  }
}

/** A file as a material's `image`. Rejects with a sentence that names the file. */
export const imageOfFile = (file: File): Promise<string> =>
  embedImage(file, { shrink }).catch((cause: Error) => {
    throw new Error(`${file.name} cannot be used: ${cause.message}.`, { cause });
  });

/** For a level at this address. No redirect is followed to another host. */
export const imagesBeside = (level: string | URL): ImageHost => ({
  shrink,
  async read(steps) {
    const url = new URL(steps.map(encodeURIComponent).join('/'), level);
    const response = await fetch(url, { mode: 'same-origin' }).catch(() => {
      throw new Error('it could not be downloaded from this site');
    });
    if (response.status === 404) throw new Error("there is no such file in the level's folder");
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    try {
      checkPhotoBytes(Number(response.headers.get('content-length')));
    } catch (error) {
      await response.body?.cancel();
      throw error;
    }
    return response.blob();
  },
});

const folded = (steps: string[]): string[] => steps.map((step) => step.normalize().toLowerCase()).reverse();

/** For a level that was dropped or picked. A page learns little of the files' folders, so a path goes by its end. */
export const imagesAmong = (files: readonly File[]): ImageHost => ({
  shrink,
  async read(steps) {
    const wanted = [...folded(steps), ''];
    const agreement = files.map(({ name }) => {
      const given = folded(name.split('/'));
      return wanted.findIndex((step, i) => step !== given[i]);
    });
    const best = Math.max(0, ...agreement);
    if (best === 0)
      throw new Error(
        'it did not come with the level. Drop the level and its images together, or their folder',
      );
    // Of two that end alike, the one nearest to the level.
    const found = files.filter((_, i) => agreement[i] === best);
    const depths = found.map(({ name }) => name.split('/').length);
    const nearest = found.filter((_, i) => depths[i] === Math.min(...depths));
    if (nearest.length > 1) throw new Error("several files have its name. Drop the level's folder instead");
    return nearest[0];
  },
});
