// Lays out the whole interface over the picture, and renders it again whenever something that it shows has changed.
// In play that is about once a second.

import { h, render } from 'preact';
import { adoptStyles, listen } from '../../platform/dom.ts';
import { IS_PUBLISHED } from '../../platform/published.ts';
import type { Game } from '../game.ts';
import type { MountOptions } from '../handle.ts';
import { replayFiles } from '../on-demand.ts';
import base from './base.css?inline';
import { listenToDevices } from './devices.ts';
import { endScreen } from './end-screen.ts';
import { Focus } from './focus.ts';
import hud from './hud.css?inline';
import { Hud } from './hud.ts';
import menus from './menus.css?inline';
import { faultScreen, loadingScreen, pauseScreen, titleScreen } from './menus.ts';
import published from './published.css?inline';
import { isSameReadout, readoutOf, type Readout } from './readout.ts';
import { Ui, type Panel } from './ui.ts';
import { viewportWith, type Viewport } from './viewport.ts';
import { notices, panel, problem, type View } from './widgets.ts';

function panelOf(ui: Ui, shown: Panel | null): View {
  const { panels } = ui;
  if (shown && typeof shown === 'object') return panel(ui, shown.title, problem(shown.text), shown.more);
  if (!shown || !panels) return null;
  if (shown === 'controls') return h(panels.HelpPanel, { ui });
  if (shown === 'settings') return panels.settingsPanel(ui);
  return shown === 'scores' ? panels.scoresPanel(ui) : panels.savedRunsPanel(ui);
}

/** The one menu or panel that is up. Notices take their place in its layout, and so cover none of it. */
function dialogOf(ui: Ui): View {
  const { loading, fault, screen, isStill, run } = ui.game;
  if (loading !== null) return [loadingScreen(loading), notices(ui)];
  const opened = panelOf(ui, ui.panel);
  if (opened) return [opened, notices(ui)];
  if (fault !== null) return [faultScreen(ui, fault), notices(ui)];
  if (ui.ending) return [endScreen(ui, ui.ending), notices(ui)];
  if (screen === 'paused' && !isStill) return [pauseScreen(ui), notices(ui)];
  return run && screen === 'title' ? titleScreen(ui) : null;
}

function app(ui: Ui, readout: Readout | null): View {
  const { game, controls, panels } = ui;
  const { settings, detail } = game;
  const dialog = dialogOf(ui);
  const classes = {
    game: true,
    watching: game.run?.watching,
    studying: ui.studied,
    locked: controls.mouse.locked,
    'left-handed': settings.leftHanded,
    'with-stats': settings.stats,
  };
  return viewportWith(
    {
      class: Object.entries(classes)
        .flatMap(([name, applies]) => (applies ? name : []))
        .join(' '),
      tabindex: 0,
      role: 'application',
      'aria-label': IS_PUBLISHED ? document.title : 'Rotunda',
      'data-screen': game.screen,
      'data-device': controls.device,
      'data-whole-page': ui.options.wholePage ? '' : undefined,
    },
    h(
      'div',
      { class: 'layer', inert: !!dialog },
      ui.map !== 'off' && panels && h(panels.MapOverlay, { ui }),
      readout && h(Hud, { ui, readout }),
      h('div', { class: 'touch' }),
      readout && panels && h(panels.RunHud, { ui }),
      settings.stats && panels && h(panels.Stats, { ui }),
      ui.studied && panels && h(panels.SunStudy, { ui }),
      !dialog && notices(ui),
    ),
    h('div', { class: 'menus' }, dialog),
    detail < 1 && h('progress', { class: 'detail', 'aria-label': 'Loading detail', value: detail }),
  );
}

export function showUi(game: Game, viewport: Viewport, options: MountOptions): void {
  const { events, signal } = game;
  // The menus hear a key before the controls do, so that the Space that begins a game is no jump.
  listen(options.wholePage ? window : viewport.host, 'keydown', signal, (event: KeyboardEvent) =>
    focus.onKey(event),
  );
  const ui = new Ui(game, viewport, options);
  const focus = new Focus(ui);
  let shown: Readout | null = null;
  let arePanelsMissing = false;

  async function downloadPanels(): Promise<void> {
    // Early, so that a connection lost in mid-run does not cost the run's replay.
    replayFiles().catch(() => {});
    const panels = (ui.panels = await import('./panels.ts').catch(() => undefined));
    if (panels) adoptStyles(viewport.shadow, panels.styles);
    if (!signal.aborted) for (const join of panels ? [panels.watchStudy, panels.joinRaces] : []) join(ui);
    arePanelsMissing = !panels;
    ui.changed();
  }

  function refresh(): void {
    shown = game.run ? readoutOf(game.run) : null;
    focus.keepThrough(() => render(app(ui, shown), viewport.shadow));
  }

  function refreshIfChanged(): void {
    if (!shown || !isSameReadout(shown, readoutOf(game.run))) refresh();
  }

  adoptStyles(viewport.shadow, base + hud + menus + (IS_PUBLISHED ? published : ''));
  events.on('change', () => {
    // Nobody can play what cannot be drawn.
    if (game.outage) game.pause();
    if (arePanelsMissing) ui.refusePanels();
    refresh();
  });
  const stopWaiting = events.on('screen', () => {
    stopWaiting();
    setTimeout(() => void downloadPanels());
  });
  events.on('advanced', refreshIfChanged);
  events.on('frame', refreshIfChanged);
  listenToDevices(ui, focus);
  if (options.onBack) viewport.root.focus();
}
