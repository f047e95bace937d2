// Code that play can start without. If a download fails, the message is one for the player.

import { arrivalOf } from '../platform/lazy.ts';
import { IS_PUBLISHED } from '../platform/published.ts';
import type { Level } from './levels/format.ts';

export const replayFiles = (): Promise<typeof import('./rules/replay.ts')> =>
  arrivalOf('The code for replay files', import('./rules/replay.ts'));

/** A line for each problem. Empty if the check could not be made. A published level has passed it. */
export const findProblems = (level: Level, signal: AbortSignal): Promise<string[]> =>
  IS_PUBLISHED
    ? Promise.resolve([])
    : import('./check/in-worker.ts').then(
        ({ checkInWorker }) => (signal.aborted ? [] : checkInWorker(level, signal)),
        () => [],
      );
