// Keeps the session's list of problems up to date. A check that an edit has overtaken is abandoned.

import { wrap } from 'comlink';
import { listen, messageOf } from '../app/dom.ts';
import type { checkLevel } from '../check/check.ts';
import type { Problem } from '../level/problem.ts';
import type { Session } from './session.ts';

/** Milliseconds. Edits that come closer together are checked as one. A large level's check lets its light go first. */
const pauseFor = ({ compiled }: Session): number =>
  Math.min(300 + (compiled?.surfaces.length ?? 0) / 2, 2500);

const failure = (reason: string): Problem[] => [
  { message: `The level could not be checked: ${reason}`, path: [] },
];

export function keepChecking(session: Session, signal: AbortSignal): void {
  let checker: { worker: Worker; check: ReturnType<typeof wrap<typeof checkLevel>> } | null = null;
  let busy = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function start(): NonNullable<typeof checker> {
    const worker = new Worker(new URL('./check-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => session.set({ problems: failure('the checker did not load.') }));
    return { worker, check: wrap<typeof checkLevel>(worker) };
  }

  function stop(): void {
    checker?.worker.terminate();
    checker = null;
    busy = false;
  }

  async function check(): Promise<void> {
    const { level } = session.held ?? session;
    const asked = (checker ??= start());
    busy = true;
    const problems = await asked.check(level).catch((error: unknown) => failure(messageOf(error)));
    if (asked !== checker) return;
    busy = false;
    session.set({ problems });
  }

  function schedule(): void {
    if (busy) stop();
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
