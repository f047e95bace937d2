// Decides each frame's size and quality, from the element's shape, what the game fixes, and the governor.

import { isSoftware } from '../engine/render/renderer.ts';
import type { Quality } from '../engine/view/frame.ts';
import type { Display } from './display.ts';
import { Governor } from './governor.ts';
import { costOf, QualityLevels, type QualityLevel } from './quality-levels.ts';
import { desktopCost, guessCost, recallCost, rememberCost } from './starting-cost.ts';
import { browserStore } from './storage/local-store.ts';

/** Whichever is left out adapts to the device. */
export interface Fixed {
  /** Pixels. The frame is then scaled to fit inside the element. */
  size?: readonly [width: number, height: number];
  quality?: Quality;
}

/** Whatever the screen's pixel ratio. */
const MOST_PIXELS = { gpu: 3840 * 2160, cpu: 640 * 480 };
const LONGEST_SIDE = 4096;

export class Sizing {
  width = 1;
  height = 1;
  quality: Quality = 'fast';
  readonly governor = new Governor();
  /** The size at which a frame's pixel is the screen's, or else the fixed size. */
  private native = [1, 1];
  private key = '';
  private renderer?: string;
  /** The cost that the device is known to hold the display's rate at. */
  private held?: number;
  /** For a still, which need not be drawn at the display's rate. */
  private stillLevel?: QualityLevel;
  private isStill = false;

  constructor(private readonly element: HTMLElement) {}

  /** Returns whether anything changed. */
  fit({ size, quality }: Fixed, { backend, renderer }: Pick<Display, 'backend' | 'renderer'>): boolean {
    const { element, governor } = this;
    const box = [element.clientWidth, element.clientHeight];
    const name = renderer?.name ?? this.renderer ?? '';
    const key = [size, quality, name, devicePixelRatio, box].join();
    if (key === this.key) return false;
    this.key = key;

    this.native = size ? [...size] : box.map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    const pixels = this.native[0] * this.native[1];
    const withinSide = pixels * (LONGEST_SIDE / Math.max(...this.native)) ** 2;
    const most = size ? pixels : Math.min(pixels, MOST_PIXELS[backend], withinSide);
    const isSameDevice = name === this.renderer;
    if (!isSameDevice) this.held = recallCost(browserStore, name);
    this.renderer = name;
    const area = box[0] * box[1];
    const isHandheld = matchMedia('(pointer: coarse)').matches;
    // A phone that could hold best quality would spend its battery on it.
    const strong = backend === 'gpu' && !!renderer?.canDrawBest && !isSoftware(name) && !isHandheld;
    const guess =
      backend === 'cpu'
        ? 0
        : guessCost({
            renderer: name,
            cores: navigator.hardwareConcurrency,
            isHandheld,
            area,
          });
    // What the governor has learnt of this device still holds after a resize.
    const cost = isSameDevice && governor.hasFallen ? costOf(governor.level) : (this.held ?? guess);
    const levels = new QualityLevels(
      most,
      !!size,
      quality === 'best' && renderer?.canDrawBest === false ? 'full' : quality,
      strong,
    );
    governor.setLevels(levels, cost);
    const stills = new QualityLevels(most, !!size, quality && levels.list[0].quality);
    this.stillLevel = stills.list[stills.indexWithin(size ? Infinity : desktopCost(area))];
    this.apply();
    return true;
  }

  /** While it is set, the size and quality are the same on every device. */
  setStill(isStill: boolean): void {
    this.isStill = isStill;
    this.apply();
  }

  /** Takes the milliseconds since the last frame of play. */
  observe(ms: number): void {
    const { governor, held = 0 } = this;
    governor.observe(ms);
    this.apply();
    const cost = costOf(governor.level);
    // Holding the top level of a small window does not show that the device can hold no more.
    if (governor.isSteady && (cost > held || (cost < held && !governor.isAtTop)))
      rememberCost(browserStore, this.renderer!, (this.held = cost));
  }

  private apply(): void {
    const { pixels, quality } = (this.isStill && this.stillLevel) || this.governor.level;
    const [width, height] = this.native;
    const scale = Math.sqrt(pixels / (width * height));
    this.width = Math.max(1, Math.round(width * scale));
    this.height = Math.max(1, Math.round(height * scale));
    this.quality = quality;
  }
}
