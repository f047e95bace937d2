// Says what the editor would say of a level that is not built in. A faulty level still opens if it can, since it may
// be a draft, or one that a replay needs. The check can take seconds, so a worker makes it.

import type { checkLevel } from './check/check.ts';
import type { Level } from '../engine/level/format.ts';
import { describeProblem, type Problem } from '../engine/level/problem.ts';
import checkWorker from './check-worker.ts?worker&url';
import { h } from '../platform/dom.ts';
import type { Game } from './game.ts';
import { startThread } from '../platform/workers/thread.ts';

/** A line for each problem. Empty if the check could not be made. */
export function findProblems(level: Level, signal: AbortSignal): Promise<string[]> {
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

/** The title gets the whole list. Play, or a scene that a script shows, is not interrupted for it. */
export async function tellProblems(game: Game): Promise<void> {
  const { level } = game.run.world;
  const problems = await findProblems(level, game.signal);
  if (problems.length === 0 || game.run.world.level !== level) return;
  const heading = problems.length === 1 ? 'This level has a problem' : 'This level has problems';
  console.warn([`${heading}:`, ...problems].join('\n'));
  if (game.screen === 'title' && !game.shell.panel)
    game.shell.showPanel(heading, h('p', { class: 'problem', role: 'alert' }, problems.join('\n\n')));
  else
    game.shell.notify(
      `${heading}. ${problems[0]}${problems.length > 1 ? ' The editor lists the rest.' : ''}`,
    );
}
