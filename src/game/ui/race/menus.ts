// What ghosts, links and the daily run add to the menus.

import { h } from 'preact';
import { dateOf } from '../../../engine/sky/civil-time.ts';
import { IS_PUBLISHED } from '../../../platform/published.ts';
import { DAILY_LEVEL, dailyScene } from '../../rules/daily.ts';
import type { Replay } from '../../rules/recorder.ts';
import type { Ui } from '../ui.ts';
import { button, type View } from '../widgets.ts';
import { dropOldDailyReplays } from './daily.ts';
import { linkButton } from './link.ts';
import { playFrom, race, raceOf } from './race.ts';
import { rivalOf } from './splits.ts';

function playDaily(ui: Ui): Promise<void> {
  dropOldDailyReplays();
  return playFrom(ui, DAILY_LEVEL, dailyScene(dateOf(Date.now())));
}

export const dailyButton = (ui: Ui): View => !IS_PUBLISHED && button('Daily run', () => playDaily(ui));

/** While a replay is watched. */
export function raceButton(ui: Ui): View {
  const { run } = ui.game;
  return run.watching && button('Race this run', () => race(ui, run.replay()!));
}

export const endButtons = (ui: Ui, replay: Replay | null): View => [
  raceButton(ui),
  replay && linkButton(ui, replay),
];

/** How a finished run stands against its ghost. */
export function verdict(ui: Ui): View {
  const raced = raceOf(ui);
  if (!raced?.ghost.state.won) return null;
  const behind = ui.game.run.state.seconds - raced.ghost.state.seconds;
  const gap =
    behind === 0 ? 'Level with' : `${Math.abs(behind).toFixed(2)} s ${behind > 0 ? 'behind' : 'ahead of'}`;
  return h('span', null, `${gap} ${rivalOf(raced)}.`);
}
