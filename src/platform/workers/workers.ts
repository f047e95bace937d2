// Starts the page's workers, and ends them. A worker that fails to load answers no call, so whoever must not
// wait for ever races `failure`.

import type { Remote } from 'comlink';
import helperWorker from './helper-worker.ts?worker&url';
import type { Helper } from '../../engine/resources/helper.ts';
import lampWorker from './lamp-worker.ts?worker&url';
import type { LightingWorker } from '../../engine/resources/lighting-worker.ts';
import { startThread, type Thread } from './thread.ts';

/** More would only use up memory: each has its own copy of the level. */
const MAX_HELPERS = 12;

export class Workers {
  readonly lamp: Remote<LightingWorker>;
  /** Rejects when a worker fails or the signal aborts. */
  readonly failure: Promise<never>;
  private fail!: (error: unknown) => void;
  private team: Thread<Helper>[] | null = null;
  private users = 0;

  constructor(private readonly signal: AbortSignal) {
    this.failure = new Promise((_, reject) => (this.fail = reject));
    const lamp = this.start<LightingWorker>(lampWorker);
    this.lamp = lamp.remote;
    signal.addEventListener('abort', () => {
      this.fail(signal.reason);
      lamp.end();
      this.endTeam();
    });
  }

  /** Lends a helper for each core. They are ended, and their memory freed, when nobody has them on loan. */
  async withHelpers<T>(work: (helpers: Remote<Helper>[]) => Promise<T>): Promise<T> {
    this.signal.throwIfAborted();
    const length = Math.min(MAX_HELPERS, navigator.hardwareConcurrency);
    this.team ??= Array.from({ length }, () => this.start<Helper>(helperWorker));
    this.users++;
    try {
      return await work(this.team.map(({ remote }) => remote));
    } finally {
      if (--this.users === 0) this.endTeam();
    }
  }

  private endTeam(): void {
    for (const helper of this.team ?? []) helper.end();
    this.team = null;
  }

  private start<Api>(address: string): Thread<Api> {
    return startThread(address, (cause) => this.fail(new Error('A worker could not be started.', { cause })));
  }
}
