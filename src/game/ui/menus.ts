// The screens between which the game moves: title, pause, and a fault before the start.

import { isBuiltIn, LEVEL_NAMES } from '../levels/builtin.ts';
import { goalOf } from '../rules/goal.ts';
import type { Replay } from '../rules/recorder.ts';
import { h } from '../../platform/dom.ts';
import type { Game } from '../game.ts';
import type { Entry } from '../storage/run-store.ts';
import { button, links, showMuted, toolButton } from './buttons.ts';
import { masthead } from './casing.ts';
import { dialog } from './shell.ts';
import { BEGIN_HINTS, briefOf, capitalised, durationOf } from './words.ts';

function muteButton(game: Game): HTMLElement {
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

/** A visit cannot be won, so it has none. */
export const scoresButton = (game: Game): HTMLElement | false =>
  goalOf(game.run.world.level) !== 'none' &&
  button('Scores', () => game.extras.withReplays(({ showScores }) => showScores(game)));

export function leaveButton(game: Game): HTMLElement {
  const { onBack } = game.options;
  return onBack ? button('Back to the editor', onBack) : button('Title', () => game.open(game.scene.level));
}

/** As `2:07, 3 sigils`. */
export const summaryOf = ({ result: { seconds, sigils } }: Replay): string =>
  durationOf(seconds) + (sigils === 0 ? '' : `, ${sigils} ${sigils === 1 ? 'sigil' : 'sigils'}`);

/** A game in someone else's page is offered no earlier visit's run that would lead it to another level. */
function runsToOffer({ savedRuns, options, run }: Game): Entry[] {
  return savedRuns.others(({ replay }) => !!options.wholePage || replay.levelHash === run.replay().levelHash);
}

function savedRunButtons(game: Game): HTMLElement {
  const { extras, run } = game;
  const runs = runsToOffer(game);
  if (runs.length === 0) return h('div', { class: 'saved', hidden: true });
  const [[, { replay }]] = runs;
  const name = replay.levelName === run.world.level.name ? 'last run' : replay.levelName;
  return h(
    'div',
    { class: 'saved' },
    button(h('span', {}, `Continue ${name}`, h('small', {}, summaryOf(replay))), () =>
      extras.withSavedRuns(({ resume }) => resume(game, runs[0])),
    ),
    runs.length > 1 &&
      button('Other runs', () => extras.withSavedRuns(({ showSavedRuns }) => showSavedRuns(game, runs))),
  );
}

/** Adds the runs of earlier visits to whichever screen is up by the time that they have been read. */
export async function offerSavedRuns(game: Game): Promise<void> {
  await game.savedRuns.read();
  if (runsToOffer(game).length === 0) return;
  game.shell.menu?.querySelector('.saved')?.replaceWith(savedRunButtons(game));
  game.mentionSavedRun();
}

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
    `${level.name}. ${briefOf(level)}`,
    masthead(),
    h(
      'footer',
      {},
      h('p', { class: 'brief' }, briefOf(level)),
      button('Begin', () => game.play(), 'primary'),
      h('p', { class: 'begin' }, BEGIN_HINTS[game.controls.device]),
      savedRunButtons(game),
      h('div', { class: 'levels', role: 'group', 'aria-label': 'Level' }, ...choices),
      links(
        button('Controls', () => extras.showHelp()),
        button('Settings', () => extras.showSettings()),
        scoresButton(game),
        button('Open file', () => extras.pickFile()),
        wholePage && h('a', { href: '#edit' }, 'Editor'),
        wholePage && h('a', { href: '#compare' }, 'Compare'),
      ),
    ),
    muteButton(game),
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
      leaveButton(game),
    ),
    savedRunButtons(game),
    links(
      button('Controls', () => extras.showHelp()),
      button('Settings', () => extras.showSettings()),
      button('Screenshot', () => game.controls.command('screenshot')),
      // An iPhone has none.
      document.fullscreenEnabled && button('Full screen', () => toggleFullscreen(game)),
    ),
    muteButton(game),
  );
}

export const faultScreen = (message: string, startAnyway: () => void): HTMLElement =>
  dialog(
    'card fault',
    'Rotunda cannot start',
    h('header', {}, h('h2', {}, 'Cannot start'), h('p', { class: 'problem', role: 'alert' }, message)),
    h('div', { class: 'actions' }, button('Start with the defaults', startAnyway, 'primary')),
  );
