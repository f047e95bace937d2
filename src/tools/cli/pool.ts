// Node's threads: the worker pool, and those of the path tracer.

import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import type { StartTracer } from '../../engine/render/trace/progressive.ts';
import type { Tracer } from '../../engine/render/trace/tracer.ts';
import type { ResourceWorker } from '../../engine/resources/resource-worker.ts';
import { WorkerPool, type Thread } from '../../engine/resources/worker-pool.ts';
import { RUNS_FROM_SOURCE } from './code-stamp.ts';

/** A thread does not inherit the loader that compiles TypeScript. */
function fromSource(file: string): Worker {
  const entry = import.meta.url.replace(/pool\.ts$/, file);
  const start = `import('tsx/esm/api').then(({ register }) => (register(), import(${JSON.stringify(entry)})))`;
  return new Worker(start, { eval: true, execArgv: [] });
}

function threadOf<Api>(worker: Worker, onError: (cause: unknown) => void): Thread<Api> {
  return { remote: wrap(nodeEndpoint(worker.on('error', onError))), end: () => void worker.terminate() };
}

/** No frame is waiting in Node, so this thread is the resident worker. The others end when their work does. */
export const createPool = (local: ResourceWorker): WorkerPool =>
  new WorkerPool({
    count: availableParallelism(),
    local,
    sleep: setTimeout,
    start: (onError) =>
      threadOf(
        RUNS_FROM_SOURCE
          ? fromSource('pool-worker.ts')
          : new Worker(new URL('./pool-worker.ts', import.meta.url), { execArgv: [] }),
        onError,
      ),
  });

export const startTracer: StartTracer = (onError) =>
  threadOf<Tracer>(
    RUNS_FROM_SOURCE
      ? fromSource('trace-worker.ts')
      : new Worker(new URL('./trace-worker.ts', import.meta.url), { execArgv: [] }),
    onError,
  );
