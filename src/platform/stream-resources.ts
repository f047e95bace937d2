// The engine's resource pipeline in a page: its pool is of web workers, and its cache is in IndexedDB.

import { materialFile } from '../engine/resources/material-files.ts';
import { ResourceStreamer, type StreamerOptions } from '../engine/resources/resource-streamer.ts';
import type { Sky } from '../engine/resources/sky.ts';
import { WorkerPool } from '../engine/resources/worker-pool.ts';
import type { World } from '../engine/world/world.ts';
import { pageCache } from './page-cache.ts';
import resourceWorker from './workers/resource-worker.ts?worker&url';
import { startThread } from './workers/thread.ts';

/** More would only use up memory: each has its own copy of the world. */
const MAX_WORKERS = 12;

/** Resolves as soon as there is something to draw with. Call `follow` before each frame, and `dispose` at the end. */
export function streamResources(
  world: World,
  sky: Sky,
  options?: StreamerOptions,
): Promise<ResourceStreamer> {
  const pool = new WorkerPool({
    count: Math.min(MAX_WORKERS, navigator.hardwareConcurrency),
    start: (onError) => startThread(resourceWorker, onError),
    sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  });
  return ResourceStreamer.open({ pool, cache: pageCache, materialFiles: materialFile }, world, sky, options);
}
