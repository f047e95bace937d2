// Starts the page's workers, and ends them. A worker that fails to load answers no call, so whoever must not
// wait for ever races `failure`.

import { wrap, type Remote } from 'comlink';
import type { Helper } from './helper.ts';
import type { Lamp } from './lamp.ts';

/** More would only use up memory: each has its own copy of the level. */
const MAX_HELPERS = 12;

export class Workers {
  readonly lamp: Remote<Lamp>;
  /** Rejects when a worker fails or the signal aborts. */
  readonly failure: Promise<never>;
  private readonly running = new Set<Worker>();
  private fail!: (error: unknown) => void;
  private team: { workers: Worker[]; helpers: Remote<Helper>[] } | null = null;
  private users = 0;

  constructor(private readonly signal: AbortSignal) {
    this.failure = new Promise((_, reject) => (this.fail = reject));
    this.lamp = wrap(
      this.watch(new Worker(new URL('./lamp-worker.ts', import.meta.url), { type: 'module' })),
    );
    signal.addEventListener('abort', () => {
      this.fail(signal.reason);
      for (const worker of this.running) worker.terminate();
    });
  }

  /** Lends a helper for each core. They are ended, and their memory freed, when nobody has them on loan. */
  async withHelpers<T>(work: (helpers: Remote<Helper>[]) => Promise<T>): Promise<T> {
    this.signal.throwIfAborted();
    const { workers, helpers } = (this.team ??= this.startTeam());
    this.users++;
    try {
      return await work(helpers);
    } finally {
      if (--this.users === 0) {
        this.team = null;
        for (const worker of workers) {
          worker.terminate();
          this.running.delete(worker);
        }
      }
    }
  }

  private startTeam(): { workers: Worker[]; helpers: Remote<Helper>[] } {
    const workers = Array.from({ length: Math.min(MAX_HELPERS, navigator.hardwareConcurrency) }, () =>
      this.watch(new Worker(new URL('./helper-worker.ts', import.meta.url), { type: 'module' })),
    );
    return { workers, helpers: workers.map((worker) => wrap<Helper>(worker)) };
  }

  private watch(worker: Worker): Worker {
    worker.addEventListener('error', (cause) =>
      this.fail(new Error('A worker could not be started.', { cause })),
    );
    this.running.add(worker);
    return worker;
  }
}
