// A helper on every core, for baking and for making materials in Node.

import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import type { Helper } from '../../engine/resources/helper.ts';

/** True in a checkout that is run as TypeScript, and false in a bundle. */
export const RUNS_FROM_SOURCE = import.meta.url.endsWith('.ts');

function startWorker(): Worker {
  if (!RUNS_FROM_SOURCE) return new Worker(new URL('./pool-worker.ts', import.meta.url), { execArgv: [] });
  // A thread does not inherit the loader that compiles TypeScript.
  const entry = import.meta.url.replace(/\.ts$/, '-worker.ts');
  const start = `import('tsx/esm/api').then(({ register }) => (register(), import(${JSON.stringify(entry)})))`;
  return new Worker(start, { eval: true, execArgv: [] });
}

/** The threads end when the work does. */
export async function withPool<T>(
  work: (helpers: Remote<Helper>[]) => Promise<T>,
  threads = availableParallelism(),
): Promise<T> {
  const workers = Array.from({ length: threads }, startWorker);
  const failure = new Promise<never>((_, reject) => workers.forEach((worker) => worker.on('error', reject)));
  try {
    return await Promise.race([work(workers.map((worker) => wrap<Helper>(nodeEndpoint(worker)))), failure]);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
