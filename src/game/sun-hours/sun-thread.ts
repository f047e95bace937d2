// The page's side of sun-worker.ts.

import type { World } from '../../engine/world/world.ts';
import { startThread, type Thread } from '../../platform/workers/thread.ts';
import type { JobName, JobOf, ResultOf } from './jobs.ts';
import type { SunWorkerApi } from './sun-worker.ts';
import sunWorker from './sun-worker.ts?worker&url';

export class SunThread {
  private thread?: Thread<SunWorkerApi>;
  private sent?: World;
  /** Settles the job that is under way, which a worker that has failed or ended never would. */
  private interrupt?: (error?: Error) => void;

  /** Resolves when the job is done, or has been dropped for another. */
  run<Name extends JobName>(
    name: Name,
    world: World,
    job: JobOf<Name>,
    onResult: (result: ResultOf<Name>) => void,
  ): Promise<void> {
    this.stop();
    const { remote } = (this.thread ??= startThread(sunWorker, () =>
      this.end(new Error('The sun could not be worked out, since its worker did not start.')),
    ));
    const changed = world === this.sent ? undefined : (this.sent = world);
    return new Promise((resolve, reject) => {
      const interrupt = (this.interrupt = (error) => (error ? reject(error) : resolve()));
      const work = async (): Promise<void> => {
        await remote.begin(name, job, changed);
        while (interrupt === this.interrupt) {
          const { done, value } = await remote.advance();
          if (done) return;
          if (value && interrupt === this.interrupt) onResult(value as ResultOf<Name>);
        }
      };
      work().then(resolve, reject);
    });
  }

  stop(error?: Error): void {
    this.interrupt?.(error);
    this.interrupt = undefined;
  }

  /** Frees the worker. Another job would start another. */
  end(error?: Error): void {
    this.stop(error);
    this.thread?.end();
    this.thread = this.sent = undefined;
  }
}
