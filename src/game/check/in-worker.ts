// Checks a level that the game has opened. The check can take seconds, so a worker makes it.

import { describeProblem, type Problem } from '../../engine/level/problem.ts';
import { startThread } from '../../platform/workers/thread.ts';
import type { Level } from '../levels/format.ts';
import checkWorker from './check-worker.ts?worker&url';
import type { checkLevel } from './check.ts';

/** A line for each problem. Empty if the check could not be made. */
export function checkInWorker(level: Level, signal: AbortSignal): Promise<string[]> {
  return new Promise((resolve) => {
    const checker = startThread<typeof checkLevel>(checkWorker, giveUp);
    function finish(problems: Problem[]): void {
      signal.removeEventListener('abort', giveUp);
      checker.end();
      resolve(problems.map(describeProblem));
    }
    function giveUp(): void {
      finish([]);
    }
    signal.addEventListener('abort', giveUp);
    checker.remote(level).then(finish, giveUp);
  });
}
