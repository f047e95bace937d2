// The two pictures and the ways to look at them: side by side, under a wipe, blinking, or as an amplified
// map of their difference. The style sheet arranges the panes for each; a click or a tap picks a pixel.

import { h, type Ref } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { resize } from '../../platform/dom.ts';
import { Slider } from '../../game/ui/slider.ts';
import { differenceMap } from '../../engine/image/difference.ts';
import type { Picture } from '../../engine/image/picture.ts';
import { clamp } from '../../engine/math/vector.ts';
import type { Pair } from '../../game/stills/parity.ts';
import type { View } from './controls.ts';

export const MODES = { side: 'Side by side', wipe: 'Wipe', blink: 'Blink', difference: 'Difference' };
export type Mode = keyof typeof MODES;

export interface Pixel {
  x: number;
  y: number;
}

/** A pointer that moves further than this, in CSS pixels, is dragging and not picking. */
const SLOP = 8;

export function paint(canvas: HTMLCanvasElement, { width, height, data }: Picture): void {
  Object.assign(canvas, { width, height });
  canvas.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
}

interface PaneProps {
  name: string;
  caption: string;
  canvas: Ref<HTMLCanvasElement>;
  onPick: (pixel: Pixel) => void;
}

function Pane({ name, caption, canvas, onPick }: PaneProps): View {
  /** A press that has not yet moved far enough to be a drag. */
  const press = useRef<PointerEvent | null>(null);
  const onPointerDown = (event: PointerEvent): unknown => (press.current = event.isPrimary ? event : null);
  const onPointerLeave = (): unknown => (press.current = null);
  const onPointerMove = (event: PointerEvent): void => {
    const start = press.current;
    if (!start) return;
    if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SLOP) press.current = null;
    // Kept from the walking controls, so that an unsteady tap does not turn the view.
    else event.stopPropagation();
  };
  const onPointerUp = (event: PointerEvent): void => {
    if (!press.current) return;
    const { clientX, clientY } = press.current;
    press.current = null;
    const target = event.currentTarget as HTMLCanvasElement;
    const box = target.getBoundingClientRect();
    const along = (share: number, side: number): number => clamp(Math.floor(share * side), 0, side - 1);
    onPick({
      x: along((clientX - box.left) / box.width, target.width),
      y: along((clientY - box.top) / box.height, target.height),
    });
  };
  return h(
    'figure',
    { class: `pane ${name}` },
    h('canvas', { ref: canvas, onPointerDown, onPointerLeave, onPointerMove, onPointerUp }),
    h('figcaption', null, caption),
    h('span', { class: 'marker' }),
  );
}

export interface ScreensProps {
  mode: Mode;
  pair?: Pair;
  /** The caption of the picture that the GPU's is compared with. */
  reference: string;
  /** The pixel to mark. */
  pixel?: Pixel;
  onPick: (pixel: Pixel) => void;
  /** The pair is out of date, and is dimmed. */
  stale?: boolean;
  /** Each new one replaces the GPU's picture until there is a new pair. */
  preview?: { readonly canvas: HTMLCanvasElement } | null;
  /** Adds the walking controls to `surface`, with the thumb stick in `layer`. Without it, a swipe scrolls. */
  addWalking?: (surface: HTMLElement, layer: HTMLElement, signal: AbortSignal) => void;
}

export function Screens(props: ScreensProps): View {
  const { mode, pair, reference, pixel, onPick, stale, preview, addWalking } = props;
  const surface = useRef<HTMLDivElement>(null);
  const layer = useRef<HTMLDivElement>(null);
  const gpu = useRef<HTMLCanvasElement>(null);
  const cpu = useRef<HTMLCanvasElement>(null);
  const difference = useRef<HTMLCanvasElement>(null);
  const [wipe, setWipe] = useState(50);
  const [gainStops, setGainStops] = useState(5);
  const [painted, setPainted] = useState({ aspect: 4 / 3, live: false, coarse: false });
  const gain = 2 ** gainStops;
  const walkable = !!addWalking;

  const notePainted = (live: boolean): void => {
    const { width, height, clientWidth } = gpu.current!;
    // Smoothing would hide a wrong pixel in a frame that is shown enlarged.
    setPainted({ aspect: width / height, live, coarse: 1.5 * width < clientWidth * devicePixelRatio });
  };
  useLayoutEffect(() => {
    if (!preview) return;
    resize(gpu.current!, preview.canvas.width, preview.canvas.height);
    gpu.current!.getContext('2d')!.drawImage(preview.canvas, 0, 0);
    notePainted(true);
  }, [preview]);
  useLayoutEffect(() => {
    if (!pair) return;
    paint(gpu.current!, pair.gpu);
    paint(cpu.current!, pair.cpu);
    notePainted(false);
  }, [pair]);
  useLayoutEffect(() => {
    const compared = pair?.floats ?? pair;
    if (compared) paint(difference.current!, differenceMap(compared.gpu, compared.cpu, gain));
  }, [pair, gain]);
  useLayoutEffect(() => {
    const walking = new AbortController();
    addWalking?.(surface.current!, layer.current!, walking.signal);
    return () => {
      walking.abort();
      layer.current?.replaceChildren();
    };
  }, [walkable]);

  const marker = pair &&
    pixel && {
      '--x': `${(100 * (pixel.x + 0.5)) / pair.gpu.width}%`,
      '--y': `${(100 * (pixel.y + 0.5)) / pair.gpu.height}%`,
    };
  const classes = ['screens', stale && 'stale', painted.live && 'live', painted.coarse && 'coarse'];
  return h(
    'div',
    {
      class: classes.filter(Boolean).join(' '),
      'data-mode': mode,
      style: { '--aspect': painted.aspect, '--wipe': `${wipe}%`, ...marker },
    },
    h(
      'div',
      {
        ref: surface,
        class: walkable ? 'panes walkable' : 'panes',
        tabIndex: 0,
        role: 'application',
        'aria-label': walkable ? 'The frames. The arrow keys walk.' : 'The frames',
      },
      h(Pane, { name: 'gpu', caption: 'GPU', canvas: gpu, onPick }),
      h(Pane, { name: 'cpu', caption: reference, canvas: cpu, onPick }),
      h(Pane, { name: 'difference', caption: `Difference × ${gain}`, canvas: difference, onPick }),
      h('div', { ref: layer, class: 'layer' }),
    ),
    h('label', { class: 'slider for-wipe' }, 'Wipe', h(Slider, { value: wipe, onValue: setWipe })),
    h(
      'label',
      { class: 'slider for-difference' },
      'Amplify',
      h(Slider, { min: 0, max: 7, value: gainStops, onValue: setGainStops }),
    ),
  );
}
