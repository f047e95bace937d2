// The two pictures and the ways to look at them: side by side, under a wipe, blinking, or as an amplified
// map of their difference. The style sheet arranges the panes for each; a click or a tap picks a pixel.

import { h, resize } from '../../platform/dom.ts';
import { rangeInput } from '../../game/ui/slider.ts';
import { differenceMap } from '../../engine/image/difference.ts';
import type { Picture } from '../../engine/image/picture.ts';
import { clamp } from '../../engine/math/vector.ts';
import type { Pair } from '../../game/stills/parity.ts';

export const MODES = { side: 'Side by side', wipe: 'Wipe', blink: 'Blink', difference: 'Difference' };
export type Mode = keyof typeof MODES;

export interface Pixel {
  x: number;
  y: number;
}

/** A pointer that moves further than this, in CSS pixels, is dragging and not picking. */
const SLOP = 8;

function paint(canvas: HTMLCanvasElement, { width, height, data }: Picture): void {
  Object.assign(canvas, { width, height });
  canvas.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
}

class Pane {
  readonly canvas = h('canvas');
  readonly caption = h('figcaption');
  readonly element: HTMLElement;

  constructor(name: string, onPick: (pixel: Pixel) => void) {
    const { canvas } = this;
    this.element = h(
      'figure',
      { class: `pane ${name}` },
      canvas,
      this.caption,
      h('span', { class: 'marker' }),
    );
    /** A press that is still a click or a tap. */
    let down: PointerEvent | null = null;
    canvas.addEventListener('pointerdown', (event) => (down = event.isPrimary ? event : null));
    canvas.addEventListener('pointerleave', () => (down = null));
    canvas.addEventListener('pointermove', (event) => {
      if (!down) return;
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLOP) down = null;
      // The controls do not hear of an unsteady tap, so it leaves the view as it is.
      else event.stopPropagation();
    });
    canvas.addEventListener('pointerup', () => {
      if (!down) return;
      const { clientX, clientY } = down;
      down = null;
      const box = canvas.getBoundingClientRect();
      const along = (share: number, side: number): number => clamp(Math.floor(share * side), 0, side - 1);
      onPick({
        x: along((clientX - box.left) / box.width, canvas.width),
        y: along((clientY - box.top) / box.height, canvas.height),
      });
    });
  }
}

export class Screens {
  /** It takes the keys and drags that walk. */
  readonly surface: HTMLElement;
  /** Over the surface, for the thumb stick. */
  readonly layer = h('div', { class: 'layer' });
  readonly element: HTMLElement;
  private readonly gpu: Pane;
  private readonly cpu: Pane;
  private readonly difference: Pane;
  /** The amplification is 2 to this power. */
  private readonly gain = rangeInput({ min: 0, max: 7, value: 5 }, () => this.paintDifference());
  private pair: Pair | null = null;

  constructor(onPick: (pixel: Pixel) => void) {
    const panes = ['gpu', 'cpu', 'difference'].map((name) => new Pane(name, onPick));
    [this.gpu, this.cpu, this.difference] = panes;
    this.gpu.caption.textContent = 'GPU';
    this.cpu.caption.textContent = 'CPU';
    this.surface = h(
      'div',
      { class: 'panes', tabindex: 0, role: 'application', 'aria-label': 'The frames' },
      ...panes.map(({ element }) => element),
      this.layer,
    );
    const wipe: HTMLInputElement = rangeInput({}, () => this.set('--wipe', `${wipe.value}%`));
    this.element = h(
      'div',
      { class: 'screens' },
      this.surface,
      h('label', { class: 'slider for-wipe' }, 'Wipe', wipe),
      h('label', { class: 'slider for-difference' }, 'Amplify', this.gain),
    );
  }

  setMode(mode: Mode): void {
    this.element.dataset.mode = mode;
  }

  /** Frames that do not walk leave swipes to the page, to scroll by. */
  setWalkable(walkable: boolean): void {
    this.surface.classList.toggle('walkable', walkable);
    this.surface.setAttribute('aria-label', walkable ? 'The frames. The arrow keys walk.' : 'The frames');
  }

  /** With no pair, the last one stays on show, dimmed. */
  show(pair: Pair | undefined, reference: string): void {
    this.element.classList.toggle('stale', !pair);
    if (!pair || pair === this.pair) return;
    this.pair = pair;
    this.element.classList.remove('live');
    this.cpu.caption.textContent = reference;
    this.set('--aspect', `${pair.gpu.width / pair.gpu.height}`);
    // Smoothing would hide a wrong pixel in a frame that is shown enlarged.
    this.element.classList.toggle(
      'coarse',
      1.5 * pair.gpu.width < this.gpu.canvas.clientWidth * devicePixelRatio,
    );
    paint(this.gpu.canvas, pair.gpu);
    paint(this.cpu.canvas, pair.cpu);
    this.paintDifference();
  }

  /** While walking or loading, the GPU's pane follows at once and the rest wait. */
  showLive(source: HTMLCanvasElement): void {
    const { canvas } = this.gpu;
    this.element.classList.add('live');
    this.set('--aspect', `${source.width / source.height}`);
    resize(canvas, source.width, source.height);
    canvas.getContext('2d')!.drawImage(source, 0, 0);
  }

  mark({ x, y }: Pixel): void {
    const { width, height } = this.cpu.canvas;
    this.set('--x', `${(100 * (x + 0.5)) / width}%`);
    this.set('--y', `${(100 * (y + 0.5)) / height}%`);
  }

  private paintDifference(): void {
    if (!this.pair) return;
    const gain = 2 ** this.gain.valueAsNumber;
    this.difference.caption.textContent = `Difference × ${gain}`;
    paint(this.difference.canvas, differenceMap(this.pair.gpu, this.pair.cpu, gain));
  }

  private set(property: string, value: string): void {
    this.element.style.setProperty(property, value);
  }
}
