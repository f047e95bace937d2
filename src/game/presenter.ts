// The way from a run to the screen: the level's resources, the walk, the frame's size, and the display.

import { sidesOf, zoomOf } from './rules/scene-values.ts';
import { isBuiltIn } from './levels/builtin.ts';
import type { Scene } from './rules/scene.ts';
import type { State } from './rules/state.ts';
import type { Frame } from '../engine/view/frame.ts';
import { Viewer, type ViewOptions } from './viewer.ts';
import { compile } from './levels/compile.ts';
import type { World } from '../engine/world/world.ts';
import type { Display } from '../platform/display.ts';
import { h, messageOf } from '../platform/dom.ts';
import { explainStart, keyOfLevel, resolveLevel } from './resolve-level.ts';
import { Presenter as PlatformPresenter } from '../platform/presenter.ts';
import { DEFAULT_SETTINGS, type Settings } from './storage/settings.ts';
import type { ResourceStreamer } from '../engine/resources/resource-streamer.ts';
import type { Casing } from './ui/casing.ts';
import { fetchPreview, openResources } from './resources.ts';
import { skyOf } from './sky.ts';

export interface PresenterHost {
  /** A still picture is out of date. */
  redraw(): void;
  /** Nothing can be drawn for now. */
  interrupt(): void;
}

/** The scene's field of view comes before the setting's. Undefined is the camera's default. */
export const fovOf = ({ fov }: Scene, { fieldOfView }: Settings): number | undefined =>
  fov ?? (fieldOfView === DEFAULT_SETTINGS.fieldOfView ? undefined : fieldOfView);

export class Presenter {
  readonly view: ViewOptions = {
    width: 1,
    height: 1,
    quality: 'full',
    camera: 'shear',
    blend: 1,
    zoom: 1,
    turn: 0,
    tilt: 0,
    seconds: Infinity,
    record: false,
  };
  readonly display: Display;
  private readonly screen: PlatformPresenter;
  supply!: ResourceStreamer;
  /** Drawn so far. */
  frames = 0;
  /** Null until the game has arrived. */
  host: PresenterHost | null = null;
  readonly viewer = new Viewer(null);
  /** Of the level that is loaded, as it was given. */
  private levelKey?: string;
  private readonly progress = h('progress', {
    class: 'detail',
    'aria-label': 'Loading detail',
    hidden: true,
  });

  constructor(
    private readonly casing: Casing,
    private readonly signal: AbortSignal,
    private readonly lent?: ResourceStreamer,
  ) {
    if (lent) this.supply = lent;
    let lostNotice: (() => void) | null = null;
    this.screen = new PlatformPresenter(casing.stage, signal, {
      redraw: () => this.host?.redraw(),
      lost: () => {
        lostNotice ??= casing.notify(
          'The graphics were reset and are being rebuilt. Your run is kept.',
          true,
        );
        this.host?.interrupt();
      },
      restored: () => {
        lostNotice?.();
        lostNotice = null;
      },
      fellBack: (reason) => casing.notify(`${reason}, so the CPU is drawing instead, more slowly.`),
      failed: (error) => {
        casing.notify(`Nothing can be drawn: ${messageOf(error)}`, true);
        this.host?.interrupt();
      },
    });
    this.display = this.screen.display;
    casing.root.append(this.progress);
    signal.addEventListener('abort', () => {
      this.release();
    });
  }

  /** Whether this is the level that is loaded. */
  holds(level: Scene['level']): boolean {
    return (
      !!this.supply && (level === this.supply.resources.world.level || keyOfLevel(level) === this.levelKey)
    );
  }

  /** Gets the scene's back end, level and resources, and starts a run there. If any of that fails, the old level stays. */
  async load<Started extends { state: State }>(
    scene: Scene,
    start: (world: World) => Started | Promise<Started>,
    progress: HTMLProgressElement,
  ): Promise<Started> {
    this.signal.throwIfAborted();
    const [found] = await Promise.all([
      this.holds(scene.level) ? null : resolveLevel(scene.level),
      this.display.use(scene.backend ?? 'gpu'),
    ]);
    if (!found) return start(this.supply.resources.world);
    progress.value = 0.6;
    const preview = fetchPreview(scene.level);
    const world = compile(found.level);
    const started = await Promise.resolve(world)
      .then(start)
      .catch(async (error: unknown) => {
        throw isBuiltIn(scene.level) || scene.pose
          ? error
          : await explainStart(found.level, error, this.signal);
      });
    const supply = await openResources(world, started.state, {
      preview,
      bake: found.bake,
      onProgress: (share) => Object.assign(this.progress, { value: share, hidden: share >= 1 }),
      onChange: () => this.host?.redraw(),
      onError: (error) => {
        this.progress.hidden = true;
        // The browser's own messages have no full stop.
        this.casing.notify(`${error.message.replace(/\.?$/, '.')} The game goes on without it.`);
      },
    });
    if (this.signal.aborted) supply.dispose();
    this.signal.throwIfAborted();
    this.release();
    this.supply = supply;
    this.levelKey = found.key ?? keyOfLevel(scene.level);
    return started;
  }

  fit(scene: Scene, settings: Settings): void {
    this.view.zoom = zoomOf(fovOf(scene, settings));
    const size = scene.size ?? (settings.resolution === 'classic' ? '640x480' : undefined);
    const quality = scene.quality ?? (settings.quality === 'auto' ? undefined : settings.quality);
    this.screen.fit({ size: size ? sidesOf(size) : undefined, quality });
  }

  /** Draws with `view` as it stands. Returns null if there is nothing to draw with. */
  draw(state: State, still = false): Frame | null {
    const { view, supply, screen } = this;
    const { width, height, quality } = screen.sizing;
    Object.assign(view, { width, height, quality, camera: state.camera });
    screen.record = !!view.record;
    screen.streamer = {
      resources: supply.resources,
      follow: (_, seconds) => supply.follow(skyOf(state), seconds),
    };
    const moment = this.viewer.describe(supply.resources, state, view);
    const frame = still
      ? screen.drawStill(moment)
      : screen.draw(moment, view.seconds < Infinity ? 1000 * view.seconds : 0);
    this.frames = screen.frames;
    return frame;
  }

  private release(): void {
    if (this.supply !== this.lent) this.supply.dispose();
  }
}
