// The screen after a win: how the score was made, how it stands, and what to do next.

import { h } from 'preact';
import { IS_PUBLISHED } from '../../platform/published.ts';
import { goalOf, SIGIL_POINTS, WIN_POINTS } from '../rules/goal.ts';
import type { State } from '../rules/state.ts';
import { sigilMarks } from './hud.ts';
import { leaveButton, scoresButton } from './menus.ts';
import { withOpeners } from './on-demand.ts';
import type { Ending, Ui } from './ui.ts';
import { button, dialog, links, primaryButton, type View } from './widgets.ts';
import { durationOf } from './words.ts';

const line = (label: string, points: number): View =>
  h('div', null, h('dt', null, label), h('dd', null, points));

const tally = ({ sigils, score, seconds }: State): View =>
  h(
    'dl',
    null,
    line('Sigils', sigils * SIGIL_POINTS),
    line('Finish', WIN_POINTS),
    line(`Time, ${durationOf(seconds)}`, score - sigils * SIGIL_POINTS - WIN_POINTS),
    line('Score', score),
  );

export function endScreen(ui: Ui, { standing, replay }: Ending): View {
  const { run, scene } = ui.game;
  const heading = goalOf(run.world.level) === 'beam' ? 'In the light' : 'Complete';
  return dialog(
    'card won',
    `${heading}. Score ${run.state.score}. ${standing}`,
    h(
      'header',
      null,
      h('div', { class: 'sigils' }, sigilMarks(run)),
      h('h2', null, heading),
      tally(run.state),
      h('p', null, h('span', null, standing), ' ', ui.panels?.verdict(ui)),
    ),
    h(
      'div',
      { class: 'actions' },
      primaryButton(run.watching ? 'Watch again' : 'Play again', () => ui.restart()),
      !IS_PUBLISHED &&
        scene.level === 'rotunda' &&
        button('Descend to the Hypogeum', () => ui.open('hypogeum')),
      ui.panels?.endButtons(ui, replay),
      leaveButton(ui),
    ),
    links(
      replay &&
        !run.watching &&
        button('Watch replay', () => withOpeners(ui, ({ watch }) => watch(ui, replay))),
      replay && button('Save replay', () => withOpeners(ui, ({ saveReplay }) => saveReplay(replay))),
      scoresButton(ui),
    ),
  );
}
