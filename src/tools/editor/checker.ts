// Keeps the session's list of problems up to date, in a worker. The result for an outdated level is dropped, and
// a worker that is still busy when the next check is due is replaced.

import { listen, messageOf } from '../../platform/dom.ts';
import { startThread, type Thread } from '../../platform/workers/thread.ts';
import type { checkLevel } from '../../game/check/check.ts';
import type { Problem } from '../../engine/level/problem.ts';
import checkWorker from '../../game/check/check-worker.ts?worker&url';
import type { Session } from './session.ts';

/** Milliseconds. Edits that come closer together are checked as one. A large level waits longer, so that its bake starts first. */
const pauseFor = ({ compiler }: Session): number =>
  Math.min(300 + (compiler.latest?.surfaces.length ?? 0) / 2, 2500);

const failure = (reason: string): Problem[] => [
  { message: `The level could not be checked: ${reason}`, path: [] },
];

export function keepChecking(session: Session, signal: AbortSignal): void {
  let checker: Thread<typeof checkLevel> | null = null;
  /** Set while a check is under way. */
  let finish: (() => void) | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function start(): Thread<typeof checkLevel> {
    return startThread(checkWorker, () => {
      stop();
      session.set({ problems: failure('the checker did not load.') });
    });
  }

  function markFinished(): void {
    finish?.();
    finish = null;
  }

  function stop(): void {
    checker?.end();
    checker = null;
    markFinished();
  }

  async function check(): Promise<void> {
    const { level } = session.beforeDrag ?? session;
    if (finish) stop();
    const asked = (checker ??= start());
    const askedBy = timer;
    session.checked = new Promise((resolve) => (finish = resolve));
    const problems = await asked.remote(level).catch((error: unknown) => failure(messageOf(error)));
    if (asked !== checker) return;
    markFinished();
    if (askedBy === timer) session.set({ problems });
  }

  function schedule(): void {
    clearTimeout(timer);
    timer = setTimeout(() => void check(), pauseFor(session));
    session.set({ problems: null });
  }

  listen(session, 'open commit', signal, schedule);
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    stop();
  });
  schedule();
}
