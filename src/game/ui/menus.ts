// The screens between which the game moves: loading, title, pause, and a fault before the start.

import { h } from 'preact';
import { pickFiles } from '../../platform/download.ts';
import { IS_PUBLISHED } from '../../platform/published.ts';
import { isBuiltIn, LEVEL_NAMES } from '../levels/builtin.ts';
import { publishedLevel } from '../levels/published.ts';
import { goalOf } from '../rules/goal.ts';
import type { Scene } from '../rules/scene.ts';
import { withOpeners } from './on-demand.ts';
import type { Ui } from './ui.ts';
import { button, dialog, links, notices, primaryButton, problem, toolButton, type View } from './widgets.ts';
import { BEGIN_HINTS, briefOf, capitalised, summaryOf } from './words.ts';

function masthead(): View {
  if (!IS_PUBLISHED)
    return h('header', null, h('h1', null, 'Rotunda'), h('p', null, 'A walk through the Pantheon'));
  const { name, description } = publishedLevel();
  const longest = Math.max(...name.split(/\s/).map(({ length }) => length));
  const style = { '--letters': name.length, '--longest-word': longest };
  return h('header', { style, dir: 'auto' }, h('h1', null, name), description && h('p', null, description));
}

const muteButton = (ui: Ui): View => h('div', { class: 'corner' }, toolButton(ui, 'mute'));

const commonPanels = (ui: Ui): View => [
  button('Controls', () => ui.showPanel('controls')),
  button('Settings', () => ui.showPanel('settings')),
];

/** A visit cannot be won, so it has none. */
export const scoresButton = (ui: Ui): View =>
  goalOf(ui.game.run.world.level) !== 'none' && button('Scores', () => ui.showPanel('scores'));

export const leaveButton = (ui: Ui): View =>
  ui.options.onBack
    ? button('Back to the editor', ui.options.onBack)
    : button('Title', () => ui.open(ui.game.scene.level));

/** With `isOffered`, the main button already continues the latest, and a new run takes its place here. */
function savedRunButtons(ui: Ui, isOffered?: boolean): View {
  const [latest, ...others] = ui.runsToOffer;
  if (!latest) return null;
  const [, { replay }] = latest;
  const name = replay.levelName === ui.game.run.world.level.name ? 'last run' : replay.levelName;
  return h(
    'div',
    { class: 'saved' },
    isOffered
      ? button('Begin again', () => ui.game.play())
      : button(h('span', null, `Continue ${name}`, h('small', null, summaryOf(replay))), () =>
          withOpeners(ui, ({ resume }) => resume(ui, latest)),
        ),
    others.length > 0 && button('Other runs', () => ui.showPanel('runs')),
  );
}

function toggleFullscreen(ui: Ui): void {
  ui.game.play();
  if (document.fullscreenElement) return void document.exitFullscreen();
  // Going full screen uses up the gesture, so the lock has to come first.
  if (ui.controls.device === 'keyboard') void ui.controls.mouse.lock();
  ui.viewport.host.requestFullscreen().catch(() => ui.notify('The browser refused full screen.'));
}

/** `progress` is from 0 to 1. */
export const loadingScreen = (progress: number): View =>
  dialog(
    'loading',
    'Loading',
    masthead(),
    h('footer', null, h('progress', { value: progress, 'aria-label': 'Loading' })),
  );

export function titleScreen(ui: Ui): View {
  const { game } = ui;
  const { level } = game.run.world;
  const choice = (label: string, value: Scene['level']): View =>
    button(label, () => ui.open(value), { 'aria-pressed': value === game.scene.level });
  // A puzzle is long, and whoever comes back to one most likely wants to go on.
  const [latest] = level.receivers ? ui.runsToOffer : [];
  const goesOn = latest?.[1].replay.levelName === level.name;
  return dialog(
    'title',
    `${level.name}. ${briefOf(level)}`,
    masthead(),
    notices(ui),
    h(
      'footer',
      null,
      h('p', { class: 'brief' }, briefOf(level)),
      goesOn
        ? primaryButton('Continue', () => withOpeners(ui, ({ resume }) => resume(ui, latest)))
        : primaryButton('Begin', () => game.play()),
      h('p', { class: 'begin' }, goesOn ? summaryOf(latest[1].replay) : BEGIN_HINTS[ui.controls.device]),
      savedRunButtons(ui, goesOn),
      !IS_PUBLISHED &&
        h(
          'div',
          { class: 'levels', role: 'group', 'aria-label': 'Level' },
          LEVEL_NAMES.map((name) => choice(capitalised(name), name)),
          !isBuiltIn(game.scene.level) && choice(level.name, game.scene.level),
          ui.panels?.dailyButton(ui),
        ),
      links(
        commonPanels(ui),
        scoresButton(ui),
        (!IS_PUBLISHED || goalOf(level) !== 'none') &&
          button(IS_PUBLISHED ? 'Open replay' : 'Open file', () =>
            pickFiles((files) => withOpeners(ui, ({ openFile }) => openFile(ui, { files }))),
          ),
        !IS_PUBLISHED &&
          ui.options.wholePage && [
            h('a', { href: '#edit' }, 'Editor'),
            h('a', { href: '#compare' }, 'Compare'),
          ],
      ),
    ),
    muteButton(ui),
  );
}

export function pauseScreen(ui: Ui): View {
  const { game, controls } = ui;
  const { level } = game.run.world;
  return dialog(
    'card paused',
    'Paused',
    h('header', null, h('h2', null, 'Paused'), h('p', null, game.run.watching ? 'A replay' : briefOf(level))),
    h(
      'div',
      { class: 'actions' },
      primaryButton('Resume', () => game.play()),
      button('Sun study', () => controls.command('sun')),
      ui.panels?.raceButton(ui),
      button('Restart', () => ui.restart()),
      leaveButton(ui),
    ),
    savedRunButtons(ui),
    links(
      commonPanels(ui),
      button('Screenshot', () => controls.command('screenshot')),
      // An iPhone has none.
      document.fullscreenEnabled && button('Full screen', () => toggleFullscreen(ui)),
    ),
    muteButton(ui),
  );
}

export const faultScreen = (ui: Ui, message: string): View =>
  dialog(
    'card fault',
    IS_PUBLISHED ? 'Cannot start' : 'Rotunda cannot start',
    h('header', null, h('h2', null, 'Cannot start'), problem(message)),
    h(
      'div',
      { class: 'actions' },
      primaryButton('Start with the defaults', () => ui.startWithDefaults()),
    ),
  );
