// The two lists of runs: the best scores of this level, and the runs that can be continued.

import { h } from 'preact';
import type { Replay } from '../rules/recorder.ts';
import { decodeReplay } from '../rules/replay.ts';
import { browserStore } from '../../platform/storage/local-store.ts';
import type { Entry } from '../storage/run-store.ts';
import { bestScores, fromBase64, type Score } from '../storage/scores.ts';
import { resume, saveReplay, watch } from './open.ts';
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
    action('Save', saveReplay),
  );
}

export function scoresPanel(ui: Ui): View {
  const { scene, run } = ui.game;
  const scores = bestScores(browserStore, scoreTableOf(scene, run));
  const none = scores ? 'No run has been finished here yet.' : 'This browser will not store scores.';
  return panel(
    ui,
    'Best scores',
    h('h3', null, run.world.level.name),
    scores?.length
      ? h(
          'ol',
          { class: 'scores' },
          scores.map((score, index) => scoreRow(ui, score, index)),
        )
      : h('p', null, none),
  );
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
