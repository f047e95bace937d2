// The game without its UI: which scene is loaded, which screen is up, and what each frame does. It emits `events`,
// to which the UI and the handle both listen.

import type { Frame } from '../engine/view/frame.ts';
import { messageOf } from '../platform/dom.ts';
import type { Emitter } from '../platform/emitter.ts';
import { arrivalOf } from '../platform/lazy.ts';
import { Loop } from '../platform/loop.ts';
import { Presenter } from '../platform/presenter.ts';
import { MOST_STEPS, StepClock } from '../platform/step-clock.ts';
import { Describer } from './describer.ts';
import type { Caption, MountOptions, Screen } from './handle.ts';
import { LevelLoader, type Start } from './level-loader.ts';
import { DEFAULT_LEVEL, isBuiltIn } from './levels/builtin.ts';
import type { Level, Planet, World } from './levels/format.ts';
import { findProblems } from './on-demand.ts';
import { NO_INPUT, PlayedRun, UnrecordedRun, type InputSource, type Run } from './rules/run.ts';
import { changedParts } from './rules/scene-change.ts';
import { civilTimeIn, inSolarTime, merged } from './rules/scene-clock.ts';
import { sidesOf, zoomOf } from './rules/scene-values.ts';
import type { Scene } from './rules/scene.ts';
import { hasMechanisms, type Systems } from './rules/systems.ts';
import { STEP_MS } from './rules/tick.ts';
import { skyOf } from './sky.ts';
import { cameraInPlay, withSettings, type Settings } from './storage/settings.ts';
import type { SunHoursOverlay } from './sun-hours/overlay.ts';

export interface GameEvents {
  /** Another run has taken the place of the last. */
  run: Run;
  /** Sent on every call of `go`, even if that screen was up already. `screen` is sent only on a change. */
  transition: Screen;
  screen: Screen;
  step: Run;
  /** The steps that were due have all been run. */
  advanced: Run;
  sigil: Planet;
  caption: Caption | null;
  won: Run;
  /** `ms` have passed since the last frame of play, or 0 for a still. This frame's script took `scriptMs`. */
  frame: { frame: Frame; ms: number; scriptMs: number };
  /** Something else that the interface shows has changed. */
  change: void;
  /** A line for the player. */
  notice: string;
  /** What the check found in the level. */
  problems: string[];
  /** A frame has thrown this, and play has paused. */
  crash: unknown;
  error: Error;
}

export class Game {
  readonly presenter: Presenter;
  readonly loader: LevelLoader;
  readonly describer = new Describer(null);
  /** Those that have been downloaded. */
  readonly systems: Systems = {};
  input: InputSource = NO_INPUT;
  scene: Scene = {};
  screen: Screen = 'title';
  /** Unset until the first level has loaded. */
  run!: Run;
  /** True in the pause that `show` leaves, which has no menu. */
  isStill = false;
  /** From 0 to 1 while a level or a saved run loads, and otherwise null. */
  loading: number | null = null;
  /** The share of the level's full detail that has arrived. */
  detail = 1;
  /** Why the game could not start. */
  fault: string | null = null;
  /** Why nothing can be drawn at present. */
  outage: string | null = null;

  private readonly loop = new Loop((ms) => this.frame(ms));
  private clock = new StepClock(STEP_MS);
  private zoom = 1;
  private overlay?: Promise<SunHoursOverlay | void>;
  private told: { screen?: Screen; caption?: Caption } = {};
  /** Calls that wait for the tasks given to `hold`. Null while there is no such task. */
  private waiting: (() => void)[] | null = null;

  constructor(
    private readonly stage: HTMLElement,
    readonly settings: Settings,
    private readonly options: MountOptions,
    readonly events: Emitter<GameEvents>,
    readonly signal: AbortSignal,
  ) {
    const redraw = (): void => this.redraw();
    this.presenter = new Presenter(stage, signal, {
      redraw,
      lost: () => this.update({ outage: 'The graphics were reset and are being rebuilt. Your run is kept.' }),
      fellBack: (reason) => events.emit('notice', `${reason}, so the CPU is drawing instead, more slowly.`),
      failed: (error) => {
        this.update({ outage: `Nothing can be drawn: ${messageOf(error)}` });
        this.report(error);
      },
    });
    const onError = (error: Error): void => {
      this.update({ detail: 1 });
      // The browser's own messages have no full stop.
      events.emit('notice', `${error.message.replace(/\.?$/, '.')} The game goes on without it.`);
      this.report(error);
    };
    const onProgress = (detail: number): void => this.update({ detail });
    this.loader = new LevelLoader(options, { onChange: redraw, onError, onProgress }, signal);
    signal.addEventListener('abort', () => this.loop.end());
  }

  /** Loads the first scene and draws it. `read` gives that scene, and may throw. */
  start(read: () => Scene): Promise<void> {
    const { ui = true, onBack } = this.options;
    const started = this.hold(async () => {
      try {
        const scene = { level: DEFAULT_LEVEL, ...read() };
        await this.load(scene);
        // A shader that would not link leaves the first frame to the CPU.
        if (!this.draw(0)) await this.presenter.display.rebuilding.then(() => this.draw(0));
        this.go(scene.pose || onBack || !ui ? 'playing' : 'title');
        setTimeout(() => void this.complete().catch((error: unknown) => this.tell(error)));
      } catch (error) {
        this.update({ fault: messageOf(error), loading: null });
        this.report(error);
        throw error;
      }
    });
    this.update({ fault: null, loading: 0.15 });
    return started;
  }

  /** Loads a scene, and goes to its title, or else plays the run that `start` makes there. */
  open(scene: Scene, start?: Start): Promise<void> {
    return this.hold(async () => {
      await this.load(scene, start);
      this.go(start ? 'playing' : 'title');
    });
  }

  /** Pauses at a scene, and draws it at full detail. */
  show(wanted: Scene): Promise<void> {
    return this.hold(async () => {
      const { level = DEFAULT_LEVEL, size, quality, backend } = this.scene;
      const scene = { level, size, quality, backend, ...wanted };
      await this.load(scene, (world) => this.newRun(world, scene, false));
      this.go('paused', true);
      await Promise.all([this.loader.streamer.settle(skyOf(this.run.state)), this.complete()]);
      const overlay = await this.overlay;
      this.draw(0, true);
      await overlay?.finish();
    });
  }

  /** Changes the names given and no others. Another level or back end is loaded asynchronously. */
  set({ level, backend, ...change }: Scene): void {
    if (!this.run) throw new Error('The game did not start, so there is no scene to change.');
    const isOtherLevel = level !== undefined && !this.loader.holds(level);
    if (!isOtherLevel) this.changeRun(change);
    if (!isOtherLevel && (!backend || backend === (this.scene.backend ?? 'gpu'))) return;
    this.hold(async () => {
      const scene = { ...this.scene, ...(backend && { backend }) };
      if (!isOtherLevel) return this.load(scene, () => this.run).then(() => this.update({ loading: null }));
      // A place in one level means nothing in another.
      await this.load(
        merged({ ...scene, level, pose: undefined, facings: undefined, openings: undefined }, change),
      );
      this.go(this.screen === 'won' ? 'playing' : this.screen, this.isStill);
    }).catch((error: unknown) => this.report(error, true));
  }

  play(): void {
    if (!this.run || this.screen === 'playing' || this.screen === 'won') return;
    this.input.forget();
    this.go('playing');
  }

  pause(): void {
    if (this.screen === 'playing') this.go('paused');
  }

  restart(): void {
    const { run, scene } = this;
    const { world, state } = run;
    this.begin(run.again?.() ?? this.newRun(world, { ...scene, camera: state.camera }));
    this.go('playing');
  }

  /** A still, a pose or a host's own picture is a view that someone chose, so it has no default but the level's. */
  newRun(world: World, scene: Scene, isPlay = !scene.pose && this.options.ui !== false): Run {
    const { camera = isPlay ? cameraInPlay(world.level) : undefined, ...rest } = withSettings(
      scene,
      this.settings,
    );
    return new PlayedRun(this.systems, world, { ...rest, camera }, this.input);
  }

  /** Puts a new run in the place of the last, in the same level. */
  begin(run: Run): void {
    this.systems.birds?.catchUp(run.world, run.state);
    this.clock = new StepClock(STEP_MS);
    this.input.forget();
    this.events.emit('run', (this.run = run));
    this.redraw();
  }

  /** Runs the steps that fall due in so many milliseconds, but no more than `most`. */
  advance(ms: number, most = Infinity): void {
    const { state } = this.run;
    // A listener may start another run, or destroy the game.
    for (
      let steps = this.clock.add(ms, most);
      steps > 0 && state === this.run.state && !this.signal.aborted;
      steps--
    )
      if (!this.step()) break;
    this.events.emit('advanced', this.run);
  }

  /** Call it when the scene or the settings have changed. */
  fit(): void {
    const { size, quality, fov } = withSettings(this.scene, this.settings);
    this.zoom = zoomOf(fov);
    this.presenter.fit({ size: size ? sidesOf(size) : undefined, quality });
    const report = (error: unknown): void => this.tell(error);
    if (this.scene.overlay === 'sunhours')
      this.overlay ??= arrivalOf('The code for sun hours', import('./sun-hours/overlay.ts')).then(
        ({ SunHoursOverlay }) => new SunHoursOverlay(this, this.stage, report),
        report,
      );
    this.redraw();
  }

  /** Asks for a frame, even in a pause. */
  redraw(): void {
    this.loop.wake();
  }

  update(change: Partial<Pick<Game, 'loading' | 'detail' | 'fault' | 'outage'>>): void {
    Object.assign(this, change);
    this.events.emit('change', undefined);
  }

  /** Runs slow tasks one at a time, with no frames meanwhile. */
  hold<Result>(task: () => Promise<Result>): Promise<Result> {
    const waiting: (() => void)[] = (this.waiting = []);
    return this.loop.hold(() => task().finally(() => this.catchUp(waiting)));
  }

  /** Acts now, or else after the slow tasks that have been asked for. What it throws then is reported. */
  whenIdle(act: () => void): void {
    if (this.waiting) this.waiting.push(act);
    else act();
  }

  private catchUp(waiting: (() => void)[]): void {
    if (this.waiting === waiting) this.waiting = null;
    const before = this.waiting;
    for (const act of waiting) {
      if (this.signal.aborted) return;
      try {
        // One of these may start a slow task of its own, which the rest must follow.
        if (this.waiting === before) act();
        else this.whenIdle(act);
      } catch (error) {
        this.report(error, true);
      }
    }
  }

  private tell(error: unknown): void {
    this.events.emit('notice', messageOf(error));
    this.report(error);
  }

  /** An error that no listener hears and no interface shows goes to the console. */
  private report(cause: unknown, isUnseen = this.options.ui === false): void {
    const error = cause instanceof Error ? cause : new Error(messageOf(cause));
    if (!this.events.emit('error', error) && isUnseen && !this.signal.aborted) console.error(error);
  }

  /** Brings what this scene cannot start without, of the code that most can. */
  private async prepare(world: World, scene: Scene): Promise<void> {
    if (hasMechanisms(world.level))
      this.systems.mechanisms ??= await arrivalOf(
        'The code for mechanisms',
        import('./rules/mechanism-system.ts'),
      );
    if (world.glass || withSettings(scene, this.settings).quality === 'best') await this.presenter.complete();
  }

  /** Brings what the first frame and the first step do without. */
  private async complete(): Promise<void> {
    const [{ gatherProps }, birds] = await arrivalOf(
      'The code for birds and sigils',
      Promise.all([import('./props/all.ts'), import('./rules/birds/flock.ts'), this.presenter.complete()]),
    );
    this.describer.place = gatherProps;
    this.systems.birds = birds;
    birds.catchUp(this.run.world, this.run.state);
    this.redraw();
  }

  /** Loads a scene and makes a run in it. If that fails, the old run stays. `go` then ends the loading screen. */
  private async load(scene: Scene, start: Start = (world) => this.newRun(world, scene)): Promise<void> {
    const { loader, presenter } = this;
    this.signal.throwIfAborted();
    const last = this.run as Run | undefined;
    if (!loader.holds(scene.level)) this.update({ loading: 0.15 });
    try {
      const [found] = await Promise.all([
        loader.find(scene.level),
        presenter.display.use(scene.backend ?? 'gpu'),
      ]);
      if (found) this.update({ loading: 0.6 });
      const prepared: Start = (world) => this.prepare(world, scene).then(() => start(world));
      const run = await (found ? loader.enter(found, scene, prepared) : prepared(loader.world));
      this.signal.throwIfAborted();
      const { level } = run.world;
      // A host may go on to change the object that it gave, so the scene keeps the copy that was loaded.
      this.scene = typeof scene.level === 'object' ? { ...scene, level } : scene;
      presenter.streamer = loader.streamer;
      if (run !== last) this.begin(run);
      if (level !== last?.world.level && !isBuiltIn(scene.level) && !this.options.onBack)
        void this.check(level);
      this.fit();
    } catch (error) {
      this.update({ loading: null });
      throw error;
    }
  }

  /** A faulty level still opens if it can, since it may be a draft, or one that a replay needs. */
  private async check(level: Level): Promise<void> {
    const problems = await findProblems(level, this.signal);
    if (problems.length === 0 || this.run.world.level !== level) return;
    console.warn(
      [`This level has ${problems.length === 1 ? 'a problem' : 'problems'}:`, ...problems].join('\n'),
    );
    this.events.emit('problems', problems);
  }

  /** A replay cannot hold most of these changes, so the recording ends here and the state carries on unrecorded. */
  private changeRun(change: Scene): void {
    const { world, state, watching } = this.run;
    const { camera = state.camera } = change;
    const scene = merged(this.scene, change);
    // A clock holds through a change of date, as a time does.
    const clock = (change.clock ?? change.date) && scene.clock;
    if (clock) scene.date = change.date ?? civilTimeIn(world.level, state.date, state.hour).date;
    const parts = changedParts(
      this.systems,
      world,
      state,
      clock ? inSolarTime(world.level, { ...change, clock, date: scene.date }) : change,
    );
    const isRecorded = this.run instanceof PlayedRun || watching;
    if (isRecorded && (parts || (watching && camera !== state.camera)))
      this.events.emit('run', (this.run = new UnrecordedRun(this.systems, world, state, this.input)));
    Object.assign(state, parts, { camera });
    this.scene = scene;
    this.fit();
    this.tellCaption();
  }

  private go(screen: Screen, isStill = false): void {
    const { events, told } = this;
    this.screen = screen;
    this.isStill = isStill;
    this.loading = this.fault = null;
    this.loop.run(screen === 'playing');
    this.redraw();
    events.emit('transition', screen);
    if (told.screen !== this.screen) events.emit('screen', (told.screen = this.screen));
    this.tellCaption();
  }

  private tellCaption(): void {
    const { world, state } = this.run;
    const caption = world.level.captions?.[state.caption];
    if (caption === this.told.caption) return;
    this.told.caption = caption;
    this.events.emit('caption', caption ? { title: caption.title, text: caption.text } : null);
  }

  /** Returns false once the run is over. */
  private step(): boolean {
    const { run, events } = this;
    const { world, state } = run;
    const { sigils } = state;
    if (!run.step()) return (this.pause(), false);
    events.emit('step', run);
    if (state.sigils > sigils) {
      const taken = world.level.sigils!.filter((_, i) => state.takenAt[i] === state.seconds);
      for (const { planet } of taken) events.emit('sigil', planet);
    }
    this.tellCaption();
    if (!state.won || state !== this.run.state) return true;
    this.go('won');
    events.emit('won', run);
    return false;
  }

  /** `ms` is the time since the last frame of play. Returns false if there was nothing to draw with. */
  private draw(ms: number, isFinal = false, began = performance.now()): boolean {
    const { run, presenter, zoom } = this;
    const { streamer } = this.loader;
    const { width, height, quality } = presenter.sizing;
    const playing = this.screen === 'playing';
    const blend = playing ? this.clock.blend : 1;
    const view = {
      width,
      height,
      quality,
      seconds: 0,
      blend,
      zoom,
      turn: 0,
      tilt: 0,
      camera: run.state.camera,
      exposure: this.scene.exposure,
    };
    if (playing) run.aim(view);
    const moment = this.describer.describe(streamer.resources, run.state, view);
    this.loop.drawn();
    const frame = isFinal ? presenter.drawStill(moment) : presenter.draw(moment, playing ? ms : 0);
    if (frame && this.outage) this.update({ outage: null });
    if (frame) this.events.emit('frame', { frame, ms, scriptMs: performance.now() - began });
    return !!frame;
  }

  private frame(ms: number): void {
    if (!this.run) return;
    const began = performance.now();
    try {
      if (ms > 0) this.advance(ms, MOST_STEPS);
      if (!this.signal.aborted) this.draw(ms, false, began);
    } catch (error) {
      reportError(error);
      // A pause asks for one frame, which may well throw again. It asks for no more.
      this.pause();
      this.events.emit('crash', error);
      this.report(error, false);
    }
  }
}
