// The CPU reference on every core. A worker is started only when all the others are busy.

import type { AnyPicture } from '../../engine/image/picture.ts';
import type { RenderResources } from '../../engine/view/render-resources.ts';
import type { State } from '../../game/rules/state.ts';
import { shotOf, type Shot } from '../../game/stills/studio.ts';
import { startThread, type Thread } from '../../platform/workers/thread.ts';
import type { CpuDraw } from './cpu-worker.ts';
import cpuWorker from './cpu-worker.ts?worker&url';

class CpuWorker {
  /** Frames that it has been asked for and has not yet given. */
  jobs = 0;
  readonly thread: Thread<CpuDraw>;
  /** A worker that fails to load never answers, so every call races against this. */
  private readonly failure: Promise<Error>;
  private sent: Partial<RenderResources> = {};

  constructor() {
    let fail: (error: Error) => void;
    this.failure = new Promise((resolve) => (fail = resolve));
    this.thread = startThread(cpuWorker, () => fail(new Error('The CPU renderer could not be loaded.')));
  }

  async draw(resources: RenderResources, state: State, shot: Shot, floats: boolean): Promise<AnyPicture> {
    const changes = Object.entries(resources).filter(
      ([name, part]) => part !== this.sent[name as keyof RenderResources],
    );
    this.sent = { ...resources };
    this.jobs++;
    const drawing = this.thread.remote(Object.fromEntries(changes), state, shotOf(shot), floats);
    const drawn = await Promise.race([drawing, this.failure]).finally(() => this.jobs--);
    if (drawn instanceof Error) throw drawn;
    return drawn;
  }
}

export class CpuPool {
  private readonly workers = [new CpuWorker()];

  /** The resources and the state are copied before this returns. */
  draw(resources: RenderResources, state: State, shot: Shot, floats: boolean): Promise<AnyPicture> {
    const { workers } = this;
    if (workers.length < navigator.hardwareConcurrency && workers.every(({ jobs }) => jobs > 0))
      workers.push(new CpuWorker());
    const leastBusy = workers.reduce((best, worker) => (worker.jobs < best.jobs ? worker : best));
    return leastBusy.draw(resources, state, shot, floats);
  }

  dispose(): void {
    for (const { thread } of this.workers) thread.end();
  }
}
