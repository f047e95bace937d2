// The worker pool in Node.

import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import type { ResourceWorker } from '../../engine/resources/resource-worker.ts';
import { WorkerPool } from '../../engine/resources/worker-pool.ts';
import { RUNS_FROM_SOURCE } from './code-stamp.ts';

function startWorker(): Worker {
  if (!RUNS_FROM_SOURCE) return new Worker(new URL('./pool-worker.ts', import.meta.url), { execArgv: [] });
  // A thread does not inherit the loader that compiles TypeScript.
  const entry = import.meta.url.replace(/\.ts$/, '-worker.ts');
  const start = `import('tsx/esm/api').then(({ register }) => (register(), import(${JSON.stringify(entry)})))`;
  return new Worker(start, { eval: true, execArgv: [] });
}

/** No frame is waiting in Node, so this thread is the resident worker. The others end when their work does. */
export const createPool = (local: ResourceWorker): WorkerPool =>
  new WorkerPool({
    count: availableParallelism(),
    local,
    sleep: setTimeout,
    start(onError) {
      const worker = startWorker().on('error', onError);
      return { remote: wrap(nodeEndpoint(worker)), end: () => void worker.terminate() };
    },
  });
