// The way from a run to the screen: the level's scenery, the walk, the frame's size, and the display.

import type { Level } from '../level/format.ts';
import { DEGREE } from '../math/trig.ts';
import type { Scene } from '../sim/scene.ts';
import type { Frame } from '../view/frame.ts';
import { gatherProps } from '../view/props/all.ts';
import { Viewer, type ViewOptions } from '../view/viewer.ts';
import { compile } from '../world/compile.ts';
import type { World } from '../world/world.ts';
import { Display } from './display.ts';
import { h, messageOf } from './dom.ts';
import type { Run } from './run.ts';
import { Sizing } from './sizing.ts';
import { DEFAULT_SETTINGS, type Settings } from './storage/settings.ts';
import { Supply } from './supply/supply.ts';
import type { Shell } from './ui/shell.ts';

export interface PresenterHost {
  /** A still picture is out of date. */
  redraw(): void;
  /** Nothing can be drawn for now. */
  interrupt(): void;
  resized(): void;
}

const halfWidthOf = (fieldOfView: number): number => Math.tan((fieldOfView / 2) * DEGREE);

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
  readonly sizing: Sizing;
  supply!: Supply;
  /** Drawn so far. */
  frames = 0;
  private readonly viewer = new Viewer(gatherProps);
  private readonly progress = h('progress', {
    class: 'detail',
    'aria-label': 'Loading detail',
    hidden: true,
  });

  constructor(
    private readonly shell: Shell,
    private readonly signal: AbortSignal,
    private readonly host: PresenterHost,
  ) {
    let lostNotice: (() => void) | null = null;
    this.sizing = new Sizing(shell.stage, this.view, signal, () => host.resized());
    this.display = new Display(shell.stage, {
      lost() {
        lostNotice ??= shell.notify('The graphics were reset and are being rebuilt. Your run is kept.', true);
        host.interrupt();
      },
      rebuilt: () => {
        if (signal.aborted) return this.display.dispose();
        lostNotice?.();
        lostNotice = null;
        host.resized();
        host.redraw();
      },
      fellBack: (reason) => shell.notify(`${reason}, so the CPU is drawing instead, more slowly.`),
      failed(error) {
        shell.notify(`Nothing can be drawn: ${messageOf(error)}`, true);
        host.interrupt();
      },
    });
    shell.root.append(this.progress);
    signal.addEventListener('abort', () => {
      this.supply?.dispose();
      this.display.dispose();
    });
  }

  /** Compiles a level, and starts a run and its scenery. If any of that fails, the old level stays. */
  async load(level: Level, start: (world: World) => Run): Promise<Run> {
    const run = start(compile(level));
    const supply = await Supply.open(run.world, run.state, {
      onProgress: (share) => Object.assign(this.progress, { value: share, hidden: share >= 1 }),
      onChange: () => this.host.redraw(),
      onError: (error) => {
        this.progress.hidden = true;
        this.shell.notify(`${error.message} The game goes on without it.`);
      },
    });
    if (this.signal.aborted) supply.dispose();
    this.signal.throwIfAborted();
    this.supply?.dispose();
    this.supply = supply;
    return run;
  }

  /** Returns whether the size or the quality may have changed. */
  fit(scene: Scene, settings: Settings): boolean {
    this.view.zoom = halfWidthOf(DEFAULT_SETTINGS.fieldOfView) / halfWidthOf(settings.fieldOfView);
    return this.sizing.fit(scene, settings, this.display.backend);
  }

  /** Draws with `view` as it stands. Returns null if there is nothing to draw with. */
  draw({ state }: Run): Frame | null {
    const { view, supply } = this;
    if (!this.display.renderer) return null;
    view.camera = state.camera;
    supply.follow(state, view.seconds);
    const frame = this.viewer.look(supply.scenery, state, view);
    if (!this.display.draw(frame)) return null;
    this.frames++;
    return frame;
  }
}
