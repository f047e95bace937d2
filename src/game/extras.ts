// Everything that play can start without, each downloaded when it is first wanted; and the settings,
// most of which steer those parts. A part that fails to arrive costs the player a notice, never the run.

import { goalOf } from './rules/goal.ts';
import type { Frame } from '../engine/view/frame.ts';
import { adoptStyles } from '../platform/dom.ts';
import { pickFile } from '../platform/download.ts';
import type { Game } from './game.ts';
import type { Tilt } from '../platform/input/tilt.ts';
import type { Sound } from './sound/sound.ts';
import { keepStorage } from '../platform/storage/persist.ts';
import { saveSettings, type Settings } from './storage/settings.ts';
import { browserStore } from '../platform/storage/local-store.ts';
import type { SunStudy } from './ui/sun-study/panel.ts';
import type { MapOverlay } from './ui/map/overlay.ts';
import { showMuted } from './ui/buttons.ts';
import type { Stats } from './ui/stats.ts';
import { playHint } from './ui/words.ts';

type Replays = typeof import('./replays.ts');

export class Extras {
  sound: Sound | null = null;
  stats: Stats | null = null;
  tilt: Tilt | null = null;
  study: SunStudy | null = null;
  private map: MapOverlay | null = null;
  private readonly added = new Set<string>();

  constructor(private readonly game: Game) {}

  /** A study that is open waits out a pause, under the menu. */
  get studying(): boolean {
    return !!this.study?.isOpen && this.game.screen === 'playing';
  }

  /** Sound has to be here before the gesture that may start it. */
  prefetch(): void {
    this.once(
      'The sound',
      () => import('./sound/sound.ts'),
      ({ Sound }) => {
        const sound = (this.sound = new Sound(() => this.tellMissing('The sound')));
        this.game.signal.addEventListener('abort', () => sound.dispose());
        this.apply();
        this.onScreen();
      },
    );
    this.addGamepad();
    // Early, so that a connection lost in mid-run does not lose the score.
    import('./ui/end-screen.ts').catch(() => {});
    import('./resume.ts').catch(() => {});
  }

  afterFrame(frame: Frame, ms: number): void {
    this.map?.update(frame);
    this.stats?.update(frame, ms);
    this.study?.update(ms);
  }

  onScreen(): void {
    const playing = this.game.screen === 'playing';
    this.sound?.setActive(playing);
    if (playing) this.showHint();
    this.study?.onScreen();
    this.map?.onScreen();
  }

  onGesture(): void {
    this.sound?.wake();
    this.tilt?.askOnce();
  }

  showHint(): void {
    this.game.hud.showHint(playHint(this.game));
  }

  change(change: Partial<Settings>): void {
    const { game } = this;
    Object.assign(game.settings, change);
    if (saveSettings(browserStore, change)) keepStorage();
    else {
      game.shell.notify('This browser will not store settings, so they last until you leave.');
    }
    if (change.camera && !game.run.watching) {
      const camera = change.camera === 'auto' ? (game.run.world.level.camera ?? 'shear') : change.camera;
      game.run.state.camera = game.controls.camera = camera;
      if (game.scene.camera) {
        game.scene.camera = undefined;
        game.showInAddress(game.scene);
        this.study?.address.refresh();
      }
    }
    this.apply();
    game.fit();
    game.loop.wake();
  }

  /** Brings every part into line with the settings. */
  apply(): void {
    const { game } = this;
    const { settings, shell } = game;
    game.controls.preferences = settings;
    shell.root.classList.toggle('left-handed', settings.leftHanded);
    shell.root.classList.toggle('with-stats', settings.stats);
    showMuted(shell.root, settings.muted);
    this.sound?.setVolume(settings.muted ? 0 : settings.volume);
    if (settings.tilt)
      this.once(
        'Tilting',
        () => import('../platform/input/tilt.ts'),
        ({ Tilt }) =>
          (this.tilt = new Tilt(game.signal, (right, up) => settings.tilt && game.controls.turn(right, up))),
      );
    if (settings.stats)
      this.once(
        'The overlay',
        () => import('./ui/stats.ts'),
        ({ Stats }) => (this.stats = new Stats(game)),
      );
  }

  addTouch(): void {
    const { shell, controls } = this.game;
    this.once(
      'Touch control',
      () => import('../platform/input/touch.ts'),
      ({ addTouch, TOUCH_STYLES }) => {
        adoptStyles(shell.shadow, TOUCH_STYLES);
        addTouch(shell.stage, shell.layer, controls);
      },
    );
  }

  addGamepad(): void {
    this.once(
      'Gamepad control',
      () => import('./ui/pad-menus.ts'),
      ({ connectGamepad }) => connectGamepad(this.game),
    );
  }

  cycleMap(): void {
    this.use('The map', import('./ui/map/overlay.ts'), ({ MapOverlay }) =>
      (this.map ??= new MapOverlay(this.game)).cycle(),
    );
  }

  toggleSunStudy(): void {
    if (this.studying) return this.study!.close();
    if (goalOf(this.game.run.world.level) !== 'none' || this.game.run.watching) return;
    this.use('The sun study', import('./ui/sun-study/panel.ts'), ({ SunStudy }) =>
      (this.study ??= new SunStudy(this.game)).open(),
    );
  }

  screenshot(): void {
    this.use('The screenshot tool', import('./capture.ts'), ({ saveScreenshot }) =>
      saveScreenshot(this.game),
    );
  }

  showEnd(): void {
    const { game } = this;
    const { run } = game;
    this.use('The end screen', import('./ui/end-screen.ts'), ({ showEnd }) => showEnd(game, run));
  }

  showSettings(): void {
    this.use('The settings page', import('./ui/settings-panel.ts'), ({ showSettings }) =>
      showSettings(this.game),
    );
  }

  showHelp(): void {
    this.use('The list of controls', import('./ui/help-panel.ts'), ({ showHelp }) => showHelp(this.game));
  }

  withReplays(act: (replays: Replays) => unknown): void {
    this.use('The code for scores and replays', import('./replays.ts'), act);
  }

  withSavedRuns(act: (resuming: typeof import('./resume.ts')) => unknown): void {
    this.use('The code for saved runs', import('./resume.ts'), act);
  }

  checkLevel(): void {
    this.use('The level checker', import('./level-problems.ts'), ({ tellProblems }) =>
      tellProblems(this.game),
    );
  }

  pickFile(): void {
    pickFile((file) => this.openFile(file));
  }

  openFile(file: File): void {
    this.use('The file reader', import('./open-file.ts'), ({ openFile }) => openFile(this.game, file));
  }

  private use<Module>(what: string, loading: Promise<Module>, act: (module: Module) => unknown): void {
    const { game } = this;
    loading
      .then(
        (module) => game.signal.aborted || act(module),
        () => this.tellMissing(what),
      )
      .catch((error: unknown) => game.explain(error));
  }

  private tellMissing(what: string): void {
    this.game.shell.notify(
      `${what} could not be downloaded. Your run is kept; reload when you are back online.`,
    );
  }

  private once<Module>(what: string, load: () => Promise<Module>, act: (module: Module) => unknown): void {
    if (this.added.has(what)) return;
    this.added.add(what);
    this.use(what, load(), act);
  }
}
