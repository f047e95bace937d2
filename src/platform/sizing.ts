// Decides each frame's size and quality, from the element's shape, the scene, the settings and the governor.

import { clamp } from '../engine/math/vector.ts';
import { MAX_SIZE, sidesOf } from '../game/rules/scene-values.ts';
import type { Scene } from '../game/rules/scene.ts';
import type { ViewOptions } from '../game/viewer.ts';
import type { Backend } from './display.ts';
import { listen } from './dom.ts';
import type { Governor } from './governor.ts';
import { costOf, dearestWithin, ladderTo, type QualityLevel } from './quality-levels.ts';
import type { Settings } from '../game/storage/settings.ts';

const CLASSIC_SIZE = '640x480';
/** Whatever the screen's pixel ratio. */
const MOST_PIXELS = { gpu: 3840 * 2160, cpu: 640 * 480 };
/** The first frame has about the element's CSS pixels, within these bounds. */
const FIRST_PIXELS = [1_100_000, 2_100_000] as const;
/** While a window is being dragged or a phone turned, the old frame is stretched instead. */
const RESIZE_MS = 150;
const PROBE_FRAMES = 8;

export class Sizing {
  private governor: Governor | null = null;
  /** Milliseconds between the first few empty frames. */
  private readonly periods: number[] = [];
  private rung: QualityLevel | null = null;
  private width = 1;
  private height = 1;
  private key = '';
  private backend: Backend | null = null;

  constructor(
    private readonly element: HTMLElement,
    private readonly view: ViewOptions,
    signal: AbortSignal,
    onResize: () => void,
  ) {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const resized = () => {
      clearTimeout(timer);
      timer = setTimeout(onResize, RESIZE_MS);
    };
    const observer = new ResizeObserver(resized);
    observer.observe(element);
    // Moving to another screen can change the pixel ratio alone.
    listen(window, 'resize', signal, resized);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      clearTimeout(timer);
    });
    this.probe(NaN);
  }

  /** Returns whether anything changed. */
  fit(scene: Scene, settings: Settings, backend: Backend): boolean {
    const { element, governor } = this;
    const size = scene.size ?? (settings.resolution === 'classic' ? CLASSIC_SIZE : undefined);
    const quality = scene.quality ?? (settings.quality === 'auto' ? undefined : settings.quality);
    const box = [element.clientWidth, element.clientHeight];
    const key = [size, quality, backend, devicePixelRatio, box].join();
    if (key === this.key) return false;
    this.key = key;

    element.classList.toggle('fixed', !!size);
    [this.width, this.height] = size
      ? sidesOf(size)
      : box.map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    const pixels = this.width * this.height;
    const longest = Math.max(this.width, this.height);
    const most = size ? pixels : Math.min(pixels, MOST_PIXELS[backend], pixels * (MAX_SIZE / longest) ** 2);
    // What the governor has learnt of this device still holds after a resize.
    const learnt = backend === this.backend && governor?.hasFallen;
    const first = costOf({
      pixels: size ? pixels : clamp(box[0] * box[1], ...FIRST_PIXELS),
      quality: quality ?? 'full',
    });
    const ladder = ladderTo(most, !!size, quality);
    const cost = learnt ? costOf(governor.rung) : first;
    governor?.setLadder(ladder, cost);
    this.backend = backend;
    this.apply(ladder[dearestWithin(ladder, cost)]);
    return true;
  }

  /** Lets a governor adapt the frames, from the next `fit` on. */
  govern(governor: Governor): void {
    const periods = this.periods.toSorted((a, b) => a - b);
    if (periods.length > 2) governor.sawPeriod(periods[periods.length >> 1]);
    this.governor = governor;
    this.key = '';
  }

  /** Takes the milliseconds since the last frame of play. */
  observe(ms: number): void {
    const { governor } = this;
    governor?.observe(ms);
    if (governor && governor.rung !== this.rung) this.apply(governor.rung);
  }

  private apply(rung: QualityLevel): void {
    const { view, width, height } = this;
    const scale = Math.sqrt(rung.pixels / (width * height));
    view.width = Math.max(1, Math.round(width * scale));
    view.height = Math.max(1, Math.round(height * scale));
    view.quality = rung.quality;
    this.rung = rung;
  }

  /** Times a few empty frames while the level loads: once a GPU is busy, nothing shows how fast the display is. */
  private probe(last: number): void {
    requestAnimationFrame((now) => {
      if (now > last) this.periods.push(now - last);
      if (this.periods.length < PROBE_FRAMES && !this.rung) this.probe(now);
    });
  }
}
