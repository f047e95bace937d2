// The game's flow: which scene is loaded, which screen is up, and what each frame does.

import { DEFAULT_LEVEL, isBuiltIn } from './levels/builtin.ts';
import { sceneToQuery, type Scene } from './rules/scene.ts';
import { STEP_MS } from './rules/tick.ts';
import { gatherProps } from './props/all.ts';
import type { World } from '../engine/world/world.ts';
import { h, messageOf } from '../platform/dom.ts';
import { Extras } from './extras.ts';
import type { MountOptions, Screen } from './handle.ts';
import { Controls } from './input/controls.ts';
import { Loop } from '../platform/loop.ts';
import type { Opening } from './opening.ts';
import type { Presenter } from './presenter.ts';
import { PlayedRun, type Run } from './run.ts';
import { MOST_STEPS, StepClock } from '../platform/step-clock.ts';
import { keepStorage } from '../platform/storage/persist.ts';
import { SavedRuns } from './storage/saved-runs.ts';
import { withCamera, type Settings } from './storage/settings.ts';
import { loadingBar, loadingScreen } from './ui/casing.ts';
import { Hud } from './ui/hud.ts';
import { pauseScreen, titleScreen } from './ui/menus.ts';
import { Shell } from './ui/shell.ts';

/** Makes a run in a level that has loaded. */
type Start = (world: World) => Run | Promise<Run>;

export class Game {
  readonly shell: Shell;
  readonly controls: Controls;
  readonly presenter: Presenter;
  readonly extras = new Extras(this);
  readonly hud = new Hud((command) => this.controls.command(command));
  readonly loop = new Loop((ms) => this.frame(ms));
  readonly settings: Settings;
  readonly savedRuns: SavedRuns;
  scene: Scene = {};
  screen: Screen = 'title';
  /** Unset until the first level has loaded. */
  run!: Run;
  private endMention?: () => void;
  private clock = new StepClock(STEP_MS);

  constructor(
    { casing, presenter, settings }: Opening,
    readonly options: MountOptions,
    readonly signal: AbortSignal,
  ) {
    this.settings = settings;
    this.shell = new Shell(casing, signal);
    this.shell.layer.append(this.hud.element);
    this.controls = new Controls(casing.stage, signal, casing.keysFrom);
    this.presenter = presenter;
    presenter.viewer.place = gatherProps;
    presenter.host = {
      redraw: () => this.loop.wake(),
      interrupt: () => this.pause(),
    };
    // A trial from the editor is not worth keeping past its end.
    this.savedRuns = new SavedRuns(!options.onBack);
    this.savedRuns.onRefusal = () =>
      this.shell.notify('This browser will not store your run, so it lasts until you leave.');
    signal.addEventListener('abort', () => {
      this.savedRuns.save();
      this.loop.end();
    });
  }

  /** Loads a scene and makes a run in it. If that fails, the old run stays. Call it with the loop held. */
  async load(scene: Scene, start: Start = (world) => this.newRun(world, scene)): Promise<void> {
    const { shell, presenter } = this;
    const sameLevel = presenter.holds(scene.level);
    const before = shell.menu;
    const last = this.run as Run | undefined;
    const progress = loadingBar();
    if (!sameLevel) shell.showMenu(loadingScreen(progress));
    try {
      this.begin(await presenter.load(scene, start, progress));
    } catch (error) {
      if (shell.menu !== before) shell.showMenu(before);
      throw error;
    }
    const { level } = this.run.world;
    // A host may go on to change the object that it gave, so the scene keeps the copy that was loaded.
    this.scene = typeof scene.level === 'object' ? { ...scene, level } : scene;
    if (level !== last?.world.level && !isBuiltIn(scene.level) && !this.options.onBack)
      this.extras.checkLevel();
    presenter.fit(scene, this.settings);
  }

  /** Goes to a level's title, or plays the run that `start` makes there. Only the `alterations` given here apply. */
  async open(level: Scene['level'], start?: Start, alterations: Scene = {}): Promise<void> {
    const { size, quality, backend, pose, camera, seed } = this.scene;
    // A camera that came with a pose is part of that view, and goes with it.
    const scene = { level, size, quality, backend, camera: pose ? undefined : camera, seed, ...alterations };
    try {
      await this.loop.hold(() => this.load(scene, start));
    } catch (error) {
      return this.explain(error);
    }
    this.showInAddress(scene);
    this.go(start ? 'playing' : 'title');
  }

  showInAddress(scene: Scene): void {
    const query = sceneToQuery({ ...scene, level: scene.level === DEFAULT_LEVEL ? undefined : scene.level });
    if (this.options.wholePage) history.replaceState(null, '', location.pathname + (query && `?${query}`));
  }

  explain(error: unknown): void {
    this.pause();
    this.shell.showPanel('That did not work', h('p', { class: 'problem', role: 'alert' }, messageOf(error)));
  }

  /** A bare pause has no menu, so that the scene can be looked at. */
  go(screen: Screen, bare = false): void {
    const playing = screen === 'playing';
    this.shell.root.dataset.screen = this.screen = screen;
    this.hud.update(this.run);
    this.shell.root.classList.toggle('watching', this.run.watching);
    if (!playing) {
      this.controls.mouse.unlock();
      this.endMention?.();
      // Not in play, since Firefox asks the player. A win leaves a score to keep.
      if (this.savedRuns.save() || screen === 'won') keepStorage();
    }
    this.extras.onScreen();
    this.shell.showMenu(
      screen === 'title' ? titleScreen(this) : screen === 'paused' && !bare ? pauseScreen(this) : null,
    );
    if (screen === 'won') this.extras.showEnd();
    this.loop.run(playing);
    this.loop.wake();
  }

  play(): void {
    if (!this.run || this.screen === 'playing' || this.screen === 'won' || !this.presenter.display.renderer)
      return;
    this.controls.forget();
    this.go('playing');
  }

  pause(): void {
    if (this.screen === 'playing') this.go('paused');
  }

  restart(): void {
    if (this.screen === 'title') return;
    const kept = this.savedRuns.save();
    this.begin(this.run.again());
    this.go(this.presenter.display.renderer ? 'playing' : 'paused');
    if (kept) this.mentionSavedRun();
  }

  /** In play, says where the run that was left can be found. The menus show that themselves. */
  mentionSavedRun(): void {
    if (this.screen === 'playing')
      this.endMention = this.shell.notify('Your last run is kept. Pause to continue it.');
  }

  fit(): void {
    if (this.run) this.presenter.fit(this.scene, this.settings);
  }

  /** Runs the steps that fall due in so many milliseconds. */
  advance(ms: number, most = Infinity): void {
    const { run, extras } = this;
    for (let steps = this.clock.add(ms, most); steps > 0; steps--) {
      if (!run.step()) return this.pause();
      extras.sound?.hear(run.world, run.state);
      if (run.state.won) return this.go('won');
    }
    this.savedRuns.saveIfDue();
  }

  /** `ms` is the time since the last frame of play. */
  draw(ms = 0, still = false): void {
    const { run, presenter } = this;
    const { view } = presenter;
    const playing = this.screen === 'playing';
    view.blend = playing ? this.clock.blend : 1;
    view.seconds = playing ? ms / 1000 : Infinity;
    if (playing) run.aim(view);
    else view.turn = view.tilt = 0;
    this.loop.drawn();
    const frame = presenter.draw(run.state, still);
    this.hud.update(run);
    if (frame) this.extras.afterFrame(frame, ms);
  }

  private frame(ms: number): void {
    if (!this.run) return;
    const began = performance.now();
    try {
      if (ms > 0) this.advance(ms, MOST_STEPS);
      this.draw(ms);
    } catch (error) {
      reportError(error);
      this.explain(error);
    }
    this.extras.stats?.addWork(performance.now() - began);
  }

  private newRun(world: World, scene: Scene): Run {
    return new PlayedRun(world, withCamera(scene, this.settings), this.controls);
  }

  private begin(run: Run): void {
    this.savedRuns.follow(run);
    this.run = run;
    this.clock = new StepClock(STEP_MS);
    this.controls.forget();
    this.controls.camera = null;
  }
}
