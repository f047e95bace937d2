// Keeps the session's list of problems up to date. A check that an edit has overtaken is dropped, and its worker
// is ended if it is still at work when the next is due.

import { wrap } from 'comlink';
import { listen, messageOf } from '../app/dom.ts';
import type { checkLevel } from '../check/check.ts';
import type { Problem } from '../level/problem.ts';
import type { Session } from './session.ts';

/** Milliseconds. Edits that come closer together are checked as one. A large level's check lets its light go first. */
const pauseFor = ({ compiler }: Session): number =>
  Math.min(300 + (compiler.latest?.surfaces.length ?? 0) / 2, 2500);

const failure = (reason: string): Problem[] => [
  { message: `The level could not be checked: ${reason}`, path: [] },
];

export function keepChecking(session: Session, signal: AbortSignal): void {
  let checker: { worker: Worker; check: ReturnType<typeof wrap<typeof checkLevel>> } | null = null;
  /** Set while a check is under way. */
  let finish: (() => void) | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function start(): NonNullable<typeof checker> {
    const worker = new Worker(new URL('./check-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => {
      stop();
      session.set({ problems: failure('the checker did not load.') });
    });
    return { worker, check: wrap<typeof checkLevel>(worker) };
  }

  function rest(): void {
    finish?.();
    finish = null;
  }

  function stop(): void {
    checker?.worker.terminate();
    checker = null;
    rest();
  }

  async function check(): Promise<void> {
    const { level } = session.held ?? session;
    if (finish) stop();
    const asked = (checker ??= start());
    const askedBy = timer;
    session.checked = new Promise((resolve) => (finish = resolve));
    const problems = await asked.check(level).catch((error: unknown) => failure(messageOf(error)));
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
