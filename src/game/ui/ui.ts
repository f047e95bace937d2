// The state of the interface, and what the player can ask of it. The components only read this state, and app.ts
// renders them again after each change.

import { messageOf } from '../../platform/dom.ts';
import { browserStore } from '../../platform/storage/local-store.ts';
import { keepStorage } from '../../platform/storage/persist.ts';
import { IS_PUBLISHED } from '../../platform/published.ts';
import type { Game } from '../game.ts';
import type { MountOptions, Screen } from '../handle.ts';
import type { Action } from '../input/bindings.ts';
import { Controls } from '../input/controls.ts';
import type { Start } from '../level-loader.ts';
import type { World } from '../levels/format.ts';
import { screenshots } from '../stills/on-demand.ts';
import { releasedName } from '../levels/released.ts';
import { hashLevel, type Replay } from '../rules/recorder.ts';
import type { Run } from '../rules/run.ts';
import type { Scene } from '../rules/scene.ts';
import type { State } from '../rules/state.ts';
import type { Entry } from '../storage/run-store.ts';
import { SavedRuns } from '../storage/saved-runs.ts';
import { cameraInPlay, saveSettings, type Settings } from '../storage/settings.ts';
import { Address } from './address.ts';
import { enterScore } from './standing.ts';
import type { Viewport } from './viewport.ts';
import type { View } from './widgets.ts';

export type Panel =
  'controls' | 'settings' | 'scores' | 'runs' | { title: string; text: string; more?: View };

export interface Ending {
  /** How the score stands, in words. */
  standing: string;
  replay: Replay | null;
}

const TEACH_SECONDS = 45;
const NOTICE_MS = 8000;
const RUN_KEPT = 'Your last run is kept. Pause to continue it.';
const NEXT_MAP = { off: 'map', map: 'order', order: 'off' } as const;

export class Ui {
  readonly controls: Controls;
  /** Where keys count: anywhere if the game is the whole page, and otherwise only inside it. */
  readonly keysFrom: EventTarget;
  readonly savedRuns: SavedRuns;
  readonly address: Address;
  /** Each with the timer that removes it. */
  readonly notices = new Map<string, ReturnType<typeof setTimeout>>();
  /** It takes the place of the screen's menu. */
  panel: Panel | null = null;
  map: keyof typeof NEXT_MAP = 'off';
  /** The run that the sun study is open on. */
  studied: State | null = null;
  ending: Ending | null = null;
  /** The second of the run after which the line about the controls no longer comes back. */
  teachUntil = 0;
  /** What is downloaded behind play, once it is here. */
  panels?: typeof import('./panels.ts');
  /** The world that is loaded, and the hash of its level once that has been needed. */
  private loaded?: { world: World; hash?: string };

  constructor(
    readonly game: Game,
    readonly viewport: Viewport,
    readonly options: MountOptions,
  ) {
    const { events, signal } = game;
    this.keysFrom = options.wholePage ? window : viewport.host;
    game.input = this.controls = new Controls(viewport.stage, signal, this.keysFrom);
    this.controls.preferences = game.settings;
    this.controls.onCommand = (command) => this.obey(command);
    this.address = new Address(game, !!options.wholePage);
    // A trial from the editor is not worth keeping past its end.
    this.savedRuns = new SavedRuns(!options.onBack);
    this.savedRuns.onRefusal = () =>
      this.notify('This browser will not store your run, so it lasts until you leave.');

    events.on('run', (run) => this.onRun(run));
    events.on('transition', (screen) => this.onTransition(screen));
    events.on('advanced', () => this.savedRuns.saveIfDue());
    events.on('notice', (text) => this.notify(text));
    events.on('problems', (problems) => this.tellProblems(problems));
    events.on('crash', (error) => this.explain(error));
    signal.addEventListener('abort', () => {
      this.savedRuns.save();
      this.notices.forEach((timer) => clearTimeout(timer));
    });
  }

  /** A study that is open waits out a pause, under the menu. */
  get studying(): boolean {
    return !!this.studied && this.game.screen === 'playing';
  }

  /** A published site, or a game in someone else's page, is offered no run that would lead it to another level. */
  get runsToOffer(): Entry[] {
    const loaded = this.loaded!;
    return this.savedRuns.others(
      ({ replay }) =>
        (!IS_PUBLISHED && !!this.options.wholePage) ||
        releasedName(replay.levelHash) === (this.game.scene.level ?? '') ||
        replay.levelHash === (loaded.hash ??= hashLevel(loaded.world.level)),
    );
  }

  changed(): void {
    this.game.update({});
  }

  /** Shows a line for a while. */
  notify(text: string): void {
    clearTimeout(this.notices.get(text));
    this.notices.set(
      text,
      setTimeout(() => this.dismiss(text), NOTICE_MS),
    );
    this.changed();
  }

  dismiss(text: string): void {
    clearTimeout(this.notices.get(text));
    if (this.notices.delete(text)) this.changed();
  }

  showPanel(panel: Panel | null): void {
    this.game.pause();
    this.panel = panel;
    this.changed();
  }

  /** Closes whatever has been opened that needs the code in panels.ts, which has failed to download. */
  refusePanels(): void {
    if (typeof this.panel !== 'string' && this.map === 'off' && !this.studied) return;
    if (typeof this.panel === 'string') this.panel = null;
    this.map = 'off';
    this.studied = null;
    this.notify(
      'The map and the panels could not be downloaded. Your run is kept; reload when you are back online.',
    );
  }

  /** Escape, or a gamepad's B. */
  back(): void {
    if (this.panel) this.showPanel(null);
    else if (this.studying) this.toggleSunStudy();
    else if (this.game.screen === 'playing') this.game.pause();
    else if (this.game.screen === 'paused') this.game.play();
  }

  /** Does something that may fail, and explains it in a panel if it does. */
  attempt(act: () => unknown): void {
    new Promise((resolve) => resolve(act())).catch((error: unknown) => this.explain(error));
  }

  /** Goes to a level's title, or plays the run that `start` makes there. Only the `alterations` given here apply. */
  async open(level: Scene['level'], start?: Start, alterations: Scene = {}): Promise<void> {
    const { size, quality, backend, pose, camera, fov, exposure, seed } = this.game.scene;
    // A camera and a seed that came with a pose are part of that view, and go with it.
    const kept = { size, quality, backend, fov, exposure, ...(!pose && { camera, seed }) };
    try {
      await this.game.open({ level, ...kept, ...alterations }, start);
      this.address.write();
    } catch (error) {
      this.explain(error);
    }
  }

  /** A script that failed to download is not asked for again until the page is loaded afresh. */
  startWithDefaults(): void {
    if (this.options.wholePage) location.assign(location.pathname);
    else this.game.start(() => ({})).catch(() => {});
  }

  restart(): void {
    if (this.game.screen === 'title') return;
    if (this.game.run.suspended) this.game.begin(this.game.run.suspended);
    const kept = this.savedRuns.save();
    this.game.restart();
    if (kept) this.mentionSavedRun();
  }

  toggleSunStudy(): void {
    const { game } = this;
    this.studied = this.studying ? null : game.run.state;
    game.play();
    this.controls.mouse.unlock();
    this.changed();
  }

  changeSettings(change: Partial<Settings>): void {
    const { game } = this;
    Object.assign(game.settings, change);
    if (saveSettings(browserStore, change)) keepStorage();
    else this.notify('This browser will not store settings, so they last until you leave.');
    if (change.camera && !game.run.watching) {
      game.run.state.camera = change.camera === 'auto' ? cameraInPlay(game.run.world.level) : change.camera;
      if (game.scene.camera) {
        game.scene.camera = undefined;
        this.address.write();
      }
    }
    game.fit();
    this.changed();
  }

  /** Finds the runs that earlier visits and other tabs have left. */
  async readSavedRuns(): Promise<void> {
    await this.savedRuns.read();
    this.changed();
  }

  private obey(command: Action): void {
    const { game } = this;
    const { settings, screen } = game;
    if (game.loading !== null) return game.whenIdle(() => this.controls.command(command));
    if (!game.run || this.panel) return;
    if (command === 'pause') return screen === 'playing' ? game.pause() : game.play();
    if (command === 'restart') return this.restart();
    if (command === 'mute') return this.changeSettings({ muted: !settings.muted });
    if (command === 'stats') return this.changeSettings({ stats: !settings.stats });
    if (command === 'screenshot')
      return this.attempt(() =>
        game.hold(async () => this.notify(await (await screenshots()).saveScreenshot(game))),
      );
    if (screen === 'title' || screen === 'won') return;
    if (command === 'sun') return this.toggleSunStudy();
    if (command === 'hint') this.panels?.askForHint(this);
    // A puzzle's map is opened often, so it has the draw order only while the statistics are on.
    const isPlain = this.map === 'map' && game.run.state.mechanisms && !settings.stats;
    if (command === 'map') this.map = isPlain ? 'off' : NEXT_MAP[this.map];
    this.changed();
  }

  /** The map stays open through a restart, but not into another level. The sun study closes with its run. */
  private onRun(run: Run): void {
    if (!this.loaded)
      void this.readSavedRuns().then(() => this.runsToOffer.length > 0 && this.mentionSavedRun());
    if (run.world !== this.loaded?.world) {
      this.loaded = { world: run.world };
      this.map = 'off';
    }
    if (run.state !== this.studied) this.studied = null;
    this.teachUntil = run.state.seconds + TEACH_SECONDS;
    this.savedRuns.follow(run.suspended ?? run);
    this.changed();
  }

  private onTransition(screen: Screen): void {
    this.panel = null;
    this.ending = null;
    if (screen === 'won') void this.finish();
    if (screen === 'title') this.map = 'off';
    if (screen !== 'playing') {
      this.controls.mouse.unlock();
      this.dismiss(RUN_KEPT);
      // Not in play, since Firefox asks the player. A win leaves a score to keep.
      if (this.savedRuns.save() || screen === 'won') keepStorage();
    }
    this.changed();
  }

  private async finish(): Promise<void> {
    const { scene, run } = this.game;
    const { panels } = this;
    const [standing] = await Promise.all([
      enterScore(scene, run, panels?.dailyTableOf(run)),
      panels?.playFinale(this),
    ]);
    // The player may have restarted meanwhile.
    if (this.game.run.state === run.state) this.ending = { standing, replay: run.replay() };
    this.changed();
  }

  /** In play, says where the run that was left can be found. The menus show that themselves. */
  private mentionSavedRun(): void {
    if (this.game.screen === 'playing') this.notify(RUN_KEPT);
  }

  private explain(error: unknown): void {
    if (!this.game.signal.aborted) this.showPanel({ title: 'That did not work', text: messageOf(error) });
  }

  /** The title gets the whole list. Play, or a scene that a script shows, is not interrupted for it. */
  private tellProblems(problems: string[]): void {
    const title = problems.length === 1 ? 'This level has a problem' : 'This level has problems';
    if (this.game.screen === 'title' && !this.panel) this.showPanel({ title, text: problems.join('\n\n') });
    else this.notify(`${title}. ${problems[0]}${problems.length > 1 ? ' The editor lists the rest.' : ''}`);
  }
}
