// Starts and ends the workers, and is the one place that hears when one fails. A worker that has failed answers
// no call, so whoever must not wait for ever goes through `guard`.

import type { Remote } from 'comlink';
import type { ResourceWorker } from './resource-worker.ts';

export type PoolWorker = Remote<ResourceWorker>;

export interface Thread<Api> {
  readonly remote: Remote<Api>;
  /** Calls that are under way never answer. */
  end(): void;
}

/** What a page or Node provides. */
export interface Threads {
  /** The most that may work at once. */
  readonly count: number;
  /** Starts a thread that exposes a ResourceWorker. */
  start(onError: (cause: unknown) => void): Thread<ResourceWorker>;
  /** Stands in for the resident worker, where no frame has to be kept waiting. */
  readonly local?: ResourceWorker;
  sleep(milliseconds: number): Promise<void>;
}

export class WorkerPool {
  private residentThread?: Thread<ResourceWorker>;
  private readonly team: Thread<ResourceWorker>[] = [];
  private borrowers = 0;
  private readonly waiting = new Set<(error: Error) => void>();
  private failure?: Error;

  constructor(readonly threads: Threads) {}

  /** The worker that stays for the pool's life. It does all that a level with stored files needs, on one core. */
  get resident(): PoolWorker {
    if (this.failure) throw this.failure;
    const { local } = this.threads;
    return (local as PoolWorker | undefined) ?? (this.residentThread ??= this.start()).remote;
  }

  /**
   * Lends up to `count` more workers. They are ended, and their memory freed, when nobody has them on loan.
   * With 0 it lends the resident one, for work that would be done before another could start.
   */
  async borrow<T>(count: number, work: (workers: PoolWorker[]) => Promise<T>): Promise<T> {
    if (this.failure) throw this.failure;
    if (count === 0) return this.guard(work([this.resident]));
    const length = Math.min(count, this.threads.count);
    while (this.team.length < length) this.team.push(this.start());
    this.borrowers++;
    try {
      return await this.guard(work(this.team.slice(0, length).map(({ remote }) => remote)));
    } finally {
      if (--this.borrowers === 0) for (const thread of this.team.splice(0)) thread.end();
    }
  }

  /** Settles as `work` does, but rejects as soon as a worker fails or the pool ends. */
  guard<T>(work: T | Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.failure) reject(this.failure);
      this.waiting.add(reject);
      void Promise.resolve(work)
        .then(resolve, reject)
        .then(() => this.waiting.delete(reject));
    });
  }

  end(reason: Error): void {
    this.failure ??= reason;
    for (const reject of this.waiting) reject(this.failure);
    this.waiting.clear();
    this.residentThread?.end();
    for (const thread of this.team.splice(0)) thread.end();
  }

  private start(): Thread<ResourceWorker> {
    return this.threads.start((cause) => this.end(new Error('A worker could not be started.', { cause })));
  }
}
