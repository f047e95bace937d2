// The game's flow: which scene is loaded, which screen is up, and what each frame does.

import { sceneToQuery, type Scene } from '../sim/scene.ts';
import type { World } from '../world/world.ts';
import { h, messageOf } from './dom.ts';
import { Extras } from './extras.ts';
import type { MountOptions, Screen } from './handle.ts';
import { Controls } from './input/controls.ts';
import { DEFAULT_LEVEL, resolveLevel } from './levels.ts';
import { Loop } from './loop.ts';
import { Presenter } from './presenter.ts';
import { PlayedRun, type Run } from './run.ts';
import { MOST_STEPS, StepClock } from './step-clock.ts';
import { browserShelf, loadSettings, type Settings } from './storage/settings.ts';
import { Hud } from './ui/hud.ts';
import { loadingScreen, pauseScreen, titleScreen } from './ui/menus.ts';
import { Shell } from './ui/shell.ts';

export class Game {
  readonly shell: Shell;
  readonly controls: Controls;
  readonly presenter: Presenter;
  readonly extras = new Extras(this);
  readonly hud = new Hud((command) => this.controls.command(command));
  readonly loop = new Loop((ms) => this.frame(ms));
  readonly settings: Settings = loadSettings(browserShelf);
  scene: Scene = {};
  screen: Screen = 'title';
  /** Unset until the first level has loaded. */
  run!: Run;
  private clock = new StepClock();

  constructor(
    parent: HTMLElement,
    readonly options: MountOptions,
    readonly signal: AbortSignal,
  ) {
    this.shell = new Shell(parent, !!options.wholePage, signal);
    this.shell.layer.append(this.hud.element);
    this.controls = new Controls(this.shell.stage, signal, this.shell.keysFrom);
    this.presenter = new Presenter(this.shell, signal, {
      redraw: () => this.loop.wake(),
      interrupt: () => this.pause(),
      resized: () => this.fit(),
    });
    signal.addEventListener('abort', () => this.loop.end());
  }

  /** Loads a scene and makes a run in it. If that fails, the old run stays. Call it with the loop held. */
  async load(scene: Scene, start = (world: World) => this.newRun(world, scene)): Promise<void> {
    const { shell, presenter } = this;
    const sameLevel = this.run && scene.level === this.scene.level;
    const before = shell.menu;
    const progress = h('progress', { value: 0.15, 'aria-label': 'Loading' });
    if (!sameLevel) shell.showMenu(loadingScreen(progress));
    try {
      const [level] = await Promise.all([
        sameLevel ? null : resolveLevel(scene.level),
        presenter.display.use(scene.backend ?? 'gpu'),
      ]);
      progress.value = 0.6;
      this.begin(level ? await presenter.load(level, start) : start(this.run.world));
    } catch (error) {
      if (!sameLevel) shell.showMenu(before);
      throw error;
    }
    this.scene = scene;
    presenter.fit(scene, this.settings);
  }

  /** Goes to a level's title, or plays the run that `start` makes there. The scene's alterations are dropped. */
  async open(level: Scene['level'], start?: (world: World) => Run): Promise<void> {
    const { size, quality, backend, camera, seed } = this.scene;
    const scene = { level, size, quality, backend, camera, seed };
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
    if (!playing) this.controls.mouse.unlock();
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
    this.begin(this.run.again());
    this.go(this.presenter.display.renderer ? 'playing' : 'paused');
  }

  fit(): void {
    if (this.run && this.presenter.fit(this.scene, this.settings)) this.loop.wake();
  }

  /** Runs the steps that fall due in so many milliseconds. */
  advance(ms: number, most = Infinity): void {
    const { run, extras } = this;
    for (let steps = this.clock.add(ms, most); steps > 0; steps--) {
      if (!run.step()) return this.pause();
      extras.sound?.hear(run.world, run.state);
      if (run.state.won) return this.go('won');
    }
  }

  /** `ms` is the time since the last frame of play. */
  draw(ms = 0): void {
    const { run, presenter } = this;
    const { view } = presenter;
    const playing = this.screen === 'playing';
    view.blend = playing ? this.clock.blend : 1;
    view.seconds = playing ? ms / 1000 : Infinity;
    if (playing) run.aim(view);
    else view.turn = view.tilt = 0;
    this.loop.drawn();
    const frame = presenter.draw(run);
    this.hud.update(run);
    if (frame) this.extras.afterFrame(frame, ms);
  }

  private frame(ms: number): void {
    if (!this.run) return;
    const began = performance.now();
    try {
      if (ms > 0) {
        this.presenter.sizing.observe(ms);
        this.advance(ms, MOST_STEPS);
      }
      this.draw(ms);
    } catch (error) {
      reportError(error);
      this.explain(error);
    }
    this.extras.stats?.addWork(performance.now() - began);
  }

  private newRun(world: World, scene: Scene): Run {
    const { camera } = this.settings;
    return new PlayedRun(
      world,
      { ...scene, camera: scene.camera ?? (camera === 'auto' ? undefined : camera) },
      this.controls,
    );
  }

  private begin(run: Run): void {
    this.run = run;
    this.clock = new StepClock();
    this.controls.forget();
    this.controls.camera = null;
  }
}
