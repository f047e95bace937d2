// Keeps the session's list of problems up to date. A check that an edit has overtaken is dropped, and its worker
// is ended if it is still at work when the next is due.

import { listen, messageOf } from '../../platform/dom.ts';
import { startThread, type Thread } from '../../platform/workers/thread.ts';
import type { checkLevel } from '../../game/check/check.ts';
import type { Problem } from '../../engine/level/problem.ts';
import checkWorker from './check-worker.ts?worker&url';
import type { Session } from './session.ts';

/** Milliseconds. Edits that come closer together are checked as one. A large level's check lets its light go first. */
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

  function rest(): void {
    finish?.();
    finish = null;
  }

  function stop(): void {
    checker?.end();
    checker = null;
    rest();
  }

  async function check(): Promise<void> {
    const { level } = session.held ?? session;
    if (finish) stop();
    const asked = (checker ??= start());
    const askedBy = timer;
    session.checked = new Promise((resolve) => (finish = resolve));
    const problems = await asked.remote(level).catch((error: unknown) => failure(messageOf(error)));
    if (asked !== checker) return;
    rest();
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
