// rotunda replay: plays a run's inputs again, and checks that they earn the result which its file claims.

import { resultOf, type Result } from '../../../game/rules/recorder.ts';
import type { Command } from '../command.ts';
import { withProgress } from '../progress.ts';
import { openReplay } from '../replay-files.ts';

const STEPS_PER_REPORT = 1000;

const describe = ({ won, seconds, sigils, score }: Result): string =>
  `${won ? 'won in' : 'unfinished after'} ${seconds.toFixed(2)} s, sigils ${sigils}, score ${score}`;

export const run: Command = async (flags, file) => {
  const { level, world, playback } = await openReplay(file, flags.level);
  const { state, replay } = playback;
  await withProgress('Playing', async (report) => {
    while (playback.advance()) {
      if (state.steps % STEPS_PER_REPORT === 0) report(state.steps / replay.result.steps);
    }
  });

  const result = resultOf(state);
  const ok = playback.matchesResult;
  const [x, y, z] = state.player.position;
  const lines = [`${world.level.name}: ${describe(result)}`];
  if (!ok) lines.push(`Mismatch: the file claims ${describe(replay.result)}`);
  return { ok, text: lines.join('\n'), data: { level, ...result, x, y, z, claimed: replay.result } };
};
