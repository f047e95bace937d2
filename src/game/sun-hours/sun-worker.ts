// Does one of the sun study's jobs at a time, a slice whenever it is asked, so that a new job never waits for long.

import { expose } from 'comlink';
import type { World } from '../../engine/world/world.ts';
import { JOBS, type JobName } from './jobs.ts';

const SLICE_MS = 30;

let world: World;
let steps: Generator;

const api = {
  /** The world is sent only when it has changed. */
  begin(name: JobName, job: unknown, changed?: World): void {
    world = changed ?? world;
    steps = JOBS[name](world, job as never);
  },

  advance(): { done?: boolean; value?: unknown } {
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = steps.next();
      if (step.done || step.value) return step;
    }
    return {};
  },
};

export type SunWorkerApi = typeof api;
expose(api);
