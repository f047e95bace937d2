// The screens between which the game moves: loading, title, pause, the end, and a fault before the start.

import { LEVEL_NAMES } from '../../level/builtin.ts';
import { goalOf, SIGIL_POINTS, WIN_POINTS } from '../../sim/goal.ts';
import { h, icon, type Child } from '../dom.ts';
import type { Game } from '../game.ts';
import { isBuiltIn } from '../levels.ts';
import { showMuted, toolButton } from './hud.ts';
import { button, dialog } from './shell.ts';
import { PLANETS } from './symbols.ts';
import { BEGIN_HINTS, briefOf, capitalised, durationOf } from './words.ts';

const masthead = (): HTMLElement =>
  h('header', {}, h('h1', {}, 'Rotunda'), h('p', {}, 'A walk through the Pantheon'));

const links = (...children: Child[]): HTMLElement => h('div', { class: 'links' }, ...children);

function mute(game: Game): HTMLElement {
  const corner = h(
    'div',
    { class: 'corner' },
    toolButton('mute', (command) => game.controls.command(command)),
  );
  showMuted(corner, game.settings.muted);
  return corner;
}

function toggleFullscreen(game: Game): void {
  game.play();
  if (document.fullscreenElement) return void document.exitFullscreen();
  // Going full screen uses up the gesture, so the lock has to come first.
  if (game.controls.device === 'keyboard') void game.controls.mouse.lock();
  game.shell.host.requestFullscreen().catch(() => game.shell.notify('The browser refused full screen.'));
}

const scores = (game: Game): HTMLElement =>
  button('Scores', () => game.extras.withReplays(({ showScores }) => showScores(game)));

function leave(game: Game): HTMLElement {
  const { onBack } = game.options;
  return onBack ? button('Back to the editor', onBack) : button('Title', () => game.open(game.scene.level));
}

export const loadingScreen = (progress: HTMLProgressElement): HTMLElement =>
  dialog('loading', 'Loading', masthead(), h('footer', {}, progress));

export function titleScreen(game: Game): HTMLElement {
  const { extras, scene, run } = game;
  const { level } = run.world;
  const choice = (label: string, value: typeof scene.level) =>
    h('button', { 'aria-pressed': `${value === scene.level}`, click: () => game.open(value) }, label);
  const choices = LEVEL_NAMES.map((name) => choice(capitalised(name), name));
  if (!isBuiltIn(scene.level)) choices.push(choice(level.name, scene.level));
  const { wholePage } = game.options;

  return dialog(
    'title',
    'Rotunda',
    masthead(),
    h(
      'footer',
      {},
      h('p', { class: 'brief' }, briefOf(level)),
      button('Enter', () => game.play(), 'primary'),
      h('p', { class: 'begin' }, BEGIN_HINTS[game.controls.device]),
      h('div', { class: 'levels', role: 'group', 'aria-label': 'Level' }, ...choices),
      links(
        button('Controls', () => extras.showHelp()),
        button('Settings', () => extras.showSettings()),
        scores(game),
        button('Open file', () => extras.pickFile()),
        wholePage && h('a', { href: '#edit' }, 'Editor'),
        wholePage && h('a', { href: '#compare' }, 'Compare'),
      ),
    ),
    mute(game),
  );
}

export function pauseScreen(game: Game): HTMLElement {
  const { extras, run } = game;
  const visit = goalOf(run.world.level) === 'none';
  return dialog(
    'card paused',
    'Paused',
    h('header', {}, h('h2', {}, 'Paused'), h('p', {}, run.watching ? 'A replay' : briefOf(run.world.level))),
    h(
      'div',
      { class: 'actions' },
      button('Resume', () => game.play(), 'primary'),
      visit && button('Sun study', () => game.controls.command('sun')),
      button('Restart', () => game.restart()),
      leave(game),
    ),
    links(
      button('Controls', () => extras.showHelp()),
      button('Settings', () => extras.showSettings()),
      button('Screenshot', () => game.controls.command('screenshot')),
      // An iPhone has none.
      document.fullscreenEnabled && button('Full screen', () => toggleFullscreen(game)),
    ),
    mute(game),
  );
}

export function endScreen(game: Game): HTMLElement {
  const { extras, run, scene } = game;
  const { sigils, score, seconds } = run.state;
  const { level } = run.world;
  const heading = goalOf(level) === 'beam' ? 'In the light' : 'Complete';
  const line = (label: string, points: number) => h('div', {}, h('dt', {}, label), h('dd', {}, `${points}`));
  const marks = (level.sigils ?? []).map(({ planet }) =>
    h('span', { class: 'taken' }, icon(PLANETS[planet])),
  );
  const standing = h('p', { role: 'status' }, '\u00a0');
  extras.withReplays(({ enterScore }) => standing.replaceChildren(enterScore(game, run)));
  const descend = scene.level === 'rotunda' && button('Descend to the Hypogeum', () => game.open('hypogeum'));

  return dialog(
    'card won',
    `${heading}. Score ${score}`,
    h(
      'header',
      {},
      h('div', { class: 'sigils' }, ...marks),
      h('h2', {}, heading),
      h(
        'dl',
        {},
        line('Sigils', sigils * SIGIL_POINTS),
        line('Finish', WIN_POINTS),
        line(`Time, ${durationOf(seconds)}`, score - sigils * SIGIL_POINTS - WIN_POINTS),
        line('Score', score),
      ),
      standing,
    ),
    h(
      'div',
      { class: 'actions' },
      button(run.watching ? 'Watch again' : 'Play again', () => game.restart(), 'primary'),
      descend,
      leave(game),
    ),
    links(
      !run.watching &&
        button('Watch replay', () => extras.withReplays(({ watch }) => watch(game, run.replay()))),
      button('Save replay', () => extras.withReplays(({ saveReplay }) => saveReplay(run.replay()))),
      scores(game),
    ),
  );
}

export const faultScreen = (message: string, startAnyway: () => void): HTMLElement =>
  dialog(
    'card fault',
    'Rotunda cannot start',
    h('header', {}, h('h2', {}, 'Cannot start'), h('p', { class: 'problem', role: 'alert' }, message)),
    h('div', { class: 'actions' }, button('Start with the defaults', startAnyway, 'primary')),
  );
