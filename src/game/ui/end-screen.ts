// The screen after a win: how the score was made, how it stands, and what to do next.

import { goalOf, SIGIL_POINTS, WIN_POINTS } from '../rules/goal.ts';
import { h, icon } from '../../platform/dom.ts';
import type { Game } from '../game.ts';
import { enterScore, saveReplay, watch } from '../replays.ts';
import type { Run } from '../run.ts';
import { button, links } from './buttons.ts';
import { leaveButton, scoresButton } from './menus.ts';
import { addPanelStyles } from './panel.ts';
import { dialog } from './shell.ts';
import { PLANETS } from './symbols.ts';
import { durationOf } from './words.ts';

function tallyOf({ state: { sigils, score, seconds } }: Run): HTMLElement {
  const line = (label: string, points: number) => h('div', {}, h('dt', {}, label), h('dd', {}, `${points}`));
  return h(
    'dl',
    {},
    line('Sigils', sigils * SIGIL_POINTS),
    line('Finish', WIN_POINTS),
    line(`Time, ${durationOf(seconds)}`, score - sigils * SIGIL_POINTS - WIN_POINTS),
    line('Score', score),
  );
}

export function showEnd(game: Game, run: Run): void {
  const standing = enterScore(game, run);
  // The player may have restarted while this was downloading.
  if (game.run !== run) return;
  const { level } = run.world;
  const heading = goalOf(level) === 'beam' ? 'In the light' : 'Complete';
  const marks = (level.sigils ?? []).map(({ planet }) =>
    h('span', { class: 'taken' }, icon(PLANETS[planet])),
  );
  const save = () => game.extras.withReplays(() => saveReplay(run.replay()));

  addPanelStyles(game);
  game.shell.showMenu(
    dialog(
      'card won',
      `${heading}. Score ${run.state.score}. ${standing}`,
      h(
        'header',
        {},
        h('div', { class: 'sigils' }, ...marks),
        h('h2', {}, heading),
        tallyOf(run),
        h('p', {}, standing),
      ),
      h(
        'div',
        { class: 'actions' },
        button(run.watching ? 'Watch again' : 'Play again', () => game.restart(), 'primary'),
        game.scene.level === 'rotunda' && button('Descend to the Hypogeum', () => game.open('hypogeum')),
        leaveButton(game),
      ),
      links(
        !run.watching && button('Watch replay', () => watch(game, run.replay())),
        button('Save replay', save),
        scoresButton(game),
      ),
    ),
  );
}
