// The hours of sun over the live view, on a canvas of their own. They are measured for one camera, so they give way
// to the plain view while it moves, and come back coarse and then sharp once it rests.

import type { Picture } from '../../engine/image/picture.ts';
import type { Pinhole } from '../../engine/view/pinhole.ts';
import type { World } from '../../engine/world/world.ts';
import { resize } from '../../platform/dom.ts';
import type { Game } from '../game.ts';
import type { Use } from './jobs.ts';
import { SunThread } from './sun-thread.ts';

/** For so long, nothing may change before the work starts. */
const REST_MS = 100;
const MOST_PIXELS = 1_000_000;

export class SunHoursOverlay {
  private readonly canvas = document.createElement('canvas');
  private readonly thread = new SunThread();
  /** What is on show or on its way, or null while the overlay is off. */
  private shown: { world: World; key: string } | null = null;
  private timer?: ReturnType<typeof setTimeout>;
  private work?: Promise<void>;

  constructor(
    private readonly game: Game,
    private readonly stage: HTMLElement,
    private readonly onError: (error: unknown) => void,
  ) {
    this.canvas.className = 'sun-hours';
    this.canvas.style.cssText = 'z-index: 1; width: 100%; height: 100%; pointer-events: none';
    stage.style.isolation = 'isolate';
    game.events.on('frame', () => this.follow());
    game.signal.addEventListener('abort', () => this.turnOff());
    game.redraw();
  }

  /** Resolves when the last frame has its overlay in full, if it is to have one. */
  async finish(): Promise<void> {
    if (this.shown) await (this.work ??= this.measure());
  }

  /** The sun study has a legend of its own, where its panel does not cover it. */
  private get use(): Use {
    return this.stage.closest('.studying') ? 'overlay' : 'overlay with legend';
  }

  private follow(): void {
    const { game } = this;
    if (game.scene.overlay !== 'sunhours') return this.turnOff();
    const { state } = game.run;
    const { world, camera } = game.presenter.frame;
    const { position, heading, pitch, pixel, sheared, width, height } = camera;
    // The frame's own size is left out, since that adapts to the device as it goes.
    const lens = [width * pixel, height * pixel].map((side) => side.toFixed(1));
    const pose = [...position, heading, pitch].map((value) => value.toFixed(3));
    const key = [state.date, this.use, sheared, game.scene.size, lens, pose].join();
    if (world === this.shown?.world && key === this.shown.key) return;
    this.drop();
    this.shown = { world, key };
    this.timer = setTimeout(() => void this.finish().catch(this.onError), REST_MS);
  }

  private measure(): Promise<void> {
    const { site, date } = this.game.run.state;
    const job = { camera: this.pinhole(), site, date, use: this.use };
    return this.thread.run('hours', this.shown!.world, job, (picture) => this.paint(picture));
  }

  /** The frame's camera, with as many pixels as the overlay is to have. */
  private pinhole(): Pinhole {
    const { stage, game } = this;
    const { position, forward, tilt, pixel, width, height } = game.presenter.frame.camera;
    const onScreen = (stage.clientWidth * Math.min(devicePixelRatio, 2)) / width;
    const scale = game.scene.size ? 1 : Math.min(onScreen, Math.sqrt(MOST_PIXELS / (width * height))) || 1;
    return {
      position,
      forward,
      tilt,
      pixel: pixel / scale,
      width: Math.ceil(width * scale),
      height: Math.ceil(height * scale),
    };
  }

  private paint({ width, height, data }: Picture): void {
    const { canvas } = this;
    resize(canvas, width, height);
    canvas.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
    canvas.style.objectFit = this.game.scene.size ? 'contain' : 'cover';
    this.stage.append(canvas);
  }

  private drop(): void {
    clearTimeout(this.timer);
    this.thread.stop();
    this.canvas.remove();
    this.work = undefined;
  }

  private turnOff(): void {
    if (!this.shown) return;
    this.drop();
    this.thread.end();
    this.shown = null;
  }
}
