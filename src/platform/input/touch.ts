// Two thumbs: a stick that appears wherever one lands on its half of the screen, a drag to look on the
// other half, and a button for the primary action. Each finger is tracked by its own id, so all three work at once.

import { h, render } from 'preact';
import { adoptStyles, listen } from '../dom.ts';
import { onLeaving, type Sink } from './device.ts';
import styles from './touch.css?inline';

/** CSS pixels from the stick's centre to full speed. */
const STICK_RADIUS = 44;
const DEAD_ZONE = 0.12;
/** A thumb has less room than a mouse. */
const LOOK_GAIN = 2.2;

interface Finger {
  readonly id: number;
  /** The stick's centre, or where a looking finger last was. */
  x: number;
  y: number;
}

/** Listens on `surface`, and puts the stick and the button in `layer`, which covers it. */
export function addTouch<Action extends string>(
  surface: HTMLElement,
  layer: HTMLElement,
  sink: Sink<Action>,
): void {
  const { signal } = sink;
  const { move, primary } = sink.scheme;
  const [heldByStick, heldByButton] = [sink.hold(), sink.hold()];
  const root = layer.appendChild(document.createElement('div'));
  root.className = 'touch-controls';
  adoptStyles(layer.getRootNode() as Document | ShadowRoot, styles, signal);
  signal.addEventListener('abort', () => root.remove());
  let walking: Finger | null = null;
  let looking: Finger | null = null;

  const cancel = (event: Event) => event.preventDefault();
  const letGo = () => heldByButton.clear();

  function button(action: Action) {
    const attributes = {
      class: 'jump',
      'aria-label': action[0].toUpperCase() + action.slice(1),
      tabIndex: -1,
      onPointerDown(event: Event) {
        cancel(event);
        heldByButton.set(action, 1);
        sink.press();
      },
      onPointerUp: letGo,
      onPointerCancel: letGo,
      onPointerLeave: letGo,
      // A long press would open a menu, and iOS shows its magnifier unless the touch itself is cancelled.
      onContextMenu: cancel,
      onTouchStart: cancel,
    };
    const arrow = h('path', { d: 'M6 13l6-6 6 6M8 18h8' });
    return h('button', attributes, h('svg', { viewBox: '0 0 24 24', 'aria-hidden': true }, arrow));
  }

  /** `right` and `up` are the knob's place, from -1 to 1. */
  function show(right = 0, up = 0): void {
    const at = (x: number, y: number) => ({ translate: `${x}px ${y}px` });
    const knob = h('div', { style: walking ? at(right * STICK_RADIUS, -up * STICK_RADIUS) : {} });
    const stick = walking ? { class: 'stick held', style: at(walking.x, walking.y) } : { class: 'stick' };
    render([h('div', stick, knob), primary && button(primary)], root);
  }

  /** In the layer's own pixels, which are not the window's under CSS `zoom` or `scale`. */
  function fingerOf({ pointerId, clientX, clientY }: PointerEvent): Finger {
    const { left, top, width, height } = surface.getBoundingClientRect();
    const x = ((clientX - left) * surface.offsetWidth) / width;
    const y = ((clientY - top) * surface.offsetHeight) / height;
    return { id: pointerId, x, y };
  }

  function steer(centre: Finger, { x, y }: Finger): void {
    let right = (x - centre.x) / STICK_RADIUS;
    let up = (centre.y - y) / STICK_RADIUS;
    const reach = Math.hypot(right, up);
    if (reach > 1) {
      // The stick trails a thumb that overshoots, so that turning back takes no longer.
      right /= reach;
      up /= reach;
      centre.x = x - right * STICK_RADIUS;
      centre.y = y + up * STICK_RADIUS;
    }
    heldByStick.clear();
    if (reach >= DEAD_ZONE) heldByStick.push(move, right, up);
    show(right, up);
  }

  function dropStick(): void {
    walking = null;
    heldByStick.clear();
    show();
  }

  show();
  // Capturing lets this claim a finger before the mouse's drag would.
  surface.addEventListener(
    'pointerdown',
    (event) => {
      if (event.pointerType === 'mouse') return;
      event.preventDefault();
      const finger = fingerOf(event);
      const onLeft = finger.x < surface.offsetWidth / 2;
      if (!walking && onLeft !== sink.preferences.leftHanded) steer((walking = finger), finger);
      else looking ??= finger;
    },
    { signal, capture: true },
  );
  listen(surface, 'pointermove', signal, (event: PointerEvent) => {
    if (event.pointerId === walking?.id) steer(walking, fingerOf(event));
    if (event.pointerId !== looking?.id) return;
    const finger = fingerOf(event);
    sink.look((finger.x - looking.x) * LOOK_GAIN, (looking.y - finger.y) * LOOK_GAIN);
    looking = finger;
  });
  listen(window, 'pointerup pointercancel', signal, (event: PointerEvent) => {
    if (event.pointerId === walking?.id) dropStick();
    if (event.pointerId === looking?.id) looking = null;
  });
  listen(surface, 'contextmenu', signal, cancel);
  onLeaving(signal, () => {
    dropStick();
    letGo();
    looking = null;
  });
}
