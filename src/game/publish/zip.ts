// Publishes from a page: the site of `rotunda publish`, as a zip. The slow parts are done in workers.

import { zipSync, type Zippable } from 'fflate';
import player from 'virtual:player';
import { embedImages } from '../../engine/level/images.ts';
import { imagesAmong } from '../../platform/images.ts';
import { pageHost } from '../../platform/page-updater.ts';
import { startThread } from '../../platform/workers/thread.ts';
import { checkInWorker } from '../check/in-worker.ts';
import type { Level } from '../levels/format.ts';
import artworkWorker from './artwork-worker.ts?worker&url';
import { hashesOf, RECORD_PATH, writeRecord } from './record.ts';
import { makeSite, type SiteHost, type SiteOptions } from './site.ts';

export interface ZipOptions extends Omit<SiteOptions, 'findBake'> {
  /** Stops the work, which then rejects with the signal's reason. */
  signal: AbortSignal;
}

/** Rejects, with a line for each, if the level has problems. */
export async function siteZip(level: Level, options: ZipOptions): Promise<Uint8Array> {
  const { signal, onProgress } = options;
  signal.throwIfAborted();
  const resources = pageHost();
  const { pool } = resources;
  const stop = (): void => pool.end(signal.reason as Error);
  signal.addEventListener('abort', stop);
  const artist = startThread<Pick<SiteHost, 'makeArtwork'>>(artworkWorker, (cause) =>
    pool.end(new Error('A worker could not be started.', { cause })),
  );
  try {
    onProgress?.('Checking the level', 0);
    const problems = await pool.guard(checkInWorker(level, signal));
    if (problems.length > 0) throw new Error([`${level.name} cannot be published.`, ...problems].join('\n'));
    const host: SiteHost = {
      ...resources,
      player,

      makeArtwork: async (...given) => artist.remote.makeArtwork(...given),
    };
    const files = await pool.guard(
      embedImages(level, imagesAmong([])).then((whole) => makeSite(whole, host, options)),
    );
    files.set(RECORD_PATH, writeRecord(hashesOf(files)));
    const entries: Zippable = {};
    // The rest are compressed already.
    for (const [path, bytes] of files)
      entries[path] = [bytes, { level: /\.(js|json|css|html)$/.test(path) ? 6 : 0 }];
    return zipSync(entries);
  } finally {
    signal.removeEventListener('abort', stop);
    artist.end();
    pool.end(new Error('The site is made.'));
  }
}
