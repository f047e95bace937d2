// Enters a won run in its level's table of scores, and puts the outcome into words.

import { toBase64 } from '../../engine/image/base64.ts';
import { browserStore } from '../../platform/storage/local-store.ts';
import { isBuiltIn } from '../levels/builtin.ts';
import { releasedName } from '../levels/released.ts';
import { replayFiles } from '../on-demand.ts';
import { hashLevel, MAX_STEPS } from '../rules/recorder.ts';
import type { Run } from '../rules/run.ts';
import type { Scene } from '../rules/scene.ts';
import { keepScore, SCORES_KEPT } from '../storage/scores.ts';

const PLACES = ['best', 'second best', 'third best', 'fourth best', 'fifth best'];

/**
 * A level from a file goes by its contents, so that editing it starts a new table. A built-in level has one table for
 * all its released forms.
 */
export function scoreTableOf({ level }: Scene, { world }: Run): string {
  if (isBuiltIn(level)) return level;
  const hash = hashLevel(world.level);
  return releasedName(hash) ?? hash;
}

/** Keeps the score, and says how it stands. A `daily` run has that table of its own. */
export async function enterScore(scene: Scene, run: Run, daily?: string): Promise<string> {
  if (run.watching)
    return run.matchesResult ? 'A replay.' : 'This replay did not end as its file says it should.';
  const { altered, steps, score, seconds } = run.state;
  const recorded = run.replay();
  if (!recorded) return 'The page changed the scene during this run, so its score is not kept.';
  if (altered && !daily) return 'This run began from an altered scene, so its score is not kept.';
  // A failed download costs the replay, but not the score.
  const files = await replayFiles().catch(() => null);
  const replay = files && steps <= MAX_STEPS ? toBase64(files.encodeReplay(recorded)) : null;
  const outcome = keepScore(browserStore, daily ?? scoreTableOf(scene, run), {
    score,
    seconds,
    when: Date.now(),
    replay,
  });
  if (outcome === 'refused') return 'This browser will not store the score. Save the replay to keep it.';
  if (outcome === 'not among the best') return `Not among your ${SCORES_KEPT} best.`;
  return `Your ${PLACES[outcome.rank - 1]} score${daily ? ' of the day' : ''}${outcome.withReplay ? '' : ', kept without its replay'}.`;
}
