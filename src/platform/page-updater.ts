// The engine's resource pipeline in a page: its pool is of web workers, and its cache is in IndexedDB.

import { materialFile } from '../engine/resources/material-files.ts';
import type { ResourceHost } from '../engine/resources/resource-loader.ts';
import type { MakeUpdater } from '../engine/resources/resource-streamer.ts';
import { ResourceUpdater } from '../engine/resources/resource-updater.ts';
import { WorkerPool } from '../engine/resources/worker-pool.ts';
import { pageCache } from './page-cache.ts';
import { sleep } from './sleep.ts';
import resourceWorker from './workers/resource-worker.ts?worker&url';
import { startThread } from './workers/thread.ts';

/** More would only use up memory: each has its own copy of the world. */
const MAX_WORKERS = 12;

/** Whoever asks for one must end its pool. */
export function pageHost(): Required<ResourceHost> {
  const pool = new WorkerPool({
    count: Math.min(MAX_WORKERS, navigator.hardwareConcurrency),
    start: (onError) => startThread(resourceWorker, onError),
    sleep,
  });
  return { pool, cache: pageCache, materialFiles: materialFile };
}

export const makeUpdater: MakeUpdater = (...given) => new ResourceUpdater(pageHost(), ...given);
