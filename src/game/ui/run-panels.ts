// The two lists of runs: the best scores of this level, and the runs that can be continued.

import { h } from 'preact';
import { fromBase64 } from '../../engine/image/base64.ts';
import { dateOf } from '../../engine/sky/civil-time.ts';
import { DAILY_LEVEL } from '../rules/daily.ts';
import type { Replay } from '../rules/recorder.ts';
import { decodeReplay } from '../rules/replay.ts';
import { browserStore } from '../../platform/storage/local-store.ts';
import type { Entry } from '../storage/run-store.ts';
import { bestScores, type Score } from '../storage/scores.ts';
import { resume, saveReplay, watch } from './open.ts';
import { dayOfRun, tableOfDay, titleOfDay } from './race/daily.ts';
import { race } from './race/race.ts';
import { scoreTableOf } from './standing.ts';
import type { Ui } from './ui.ts';
import { button, panel, type View } from './widgets.ts';
import { durationOf, summaryOf } from './words.ts';

const NUMERALS = ['I', 'II', 'III', 'IV', 'V'];

function scoreRow(ui: Ui, { score, seconds, when, replay }: Score, index: number): View {
  const action = (label: string, act: (replay: Replay) => unknown): View =>
    replay !== null &&
    button(label, () => ui.attempt(() => act(decodeReplay(fromBase64(replay)))), {
      'aria-label': `${label} the replay of score ${index + 1}`,
    });
  const day = new Date(when).toLocaleDateString('en-GB', { dateStyle: 'medium' });
  return h(
    'li',
    null,
    h('span', { class: 'rank', 'aria-hidden': true }, NUMERALS[index]),
    h('b', null, score),
    h('span', { class: 'about' }, `${durationOf(seconds)} · ${day}`),
    action('Watch', (decoded) => watch(ui, decoded)),
    action('Race', (decoded) => race(ui, decoded)),
    action('Save', saveReplay),
  );
}

function scoreTable(ui: Ui, title: string, table: string): View {
  const scores = bestScores(browserStore, table);
  const none = scores ? 'No run has been finished here yet.' : 'This browser will not store scores.';
  return [
    h('h3', null, title),
    scores?.length
      ? h(
          'ol',
          { class: 'scores' },
          scores.map((score, index) => scoreRow(ui, score, index)),
        )
      : h('p', null, none),
  ];
}

/** A daily run shows its own day's first. Otherwise today's follow those of the daily level, once there are any. */
export function scoresPanel(ui: Ui): View {
  const { scene, run } = ui.game;
  const played = dayOfRun(run);
  const day = played ?? dateOf(Date.now());
  const hasDaily =
    played || (scene.level === DAILY_LEVEL && !!bestScores(browserStore, tableOfDay(day))?.length);
  const daily = hasDaily && scoreTable(ui, titleOfDay(day), tableOfDay(day));
  const own = scoreTable(ui, run.world.level.name, scoreTableOf(scene, run));
  return panel(ui, 'Best scores', played ? [daily, own] : [own, daily]);
}

function savedRunRow(ui: Ui, entry: Entry): View {
  const [key, { replay, when }] = entry;
  const summary = summaryOf(replay);
  const left = new Date(when).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return h(
    'li',
    { key },
    h('b', null, replay.levelName),
    h('span', { class: 'about' }, `${summary} · ${left}`),
    button('Continue', () => resume(ui, entry), { 'aria-label': `Continue ${replay.levelName}, ${summary}` }),
  );
}

export const savedRunsPanel = (ui: Ui): View =>
  panel(
    ui,
    'Unfinished runs',
    h(
      'ul',
      { class: 'scores runs' },
      ui.runsToOffer.map((entry) => savedRunRow(ui, entry)),
    ),
  );
