// Two thumbs: a stick that appears wherever one lands on its half of the screen, a drag to look on the
// other half, and a jump button. Each finger is tracked by its own id, so all three work at once.

import { h, icon, listen } from '../dom.ts';
import { onLeaving, type Sink } from './source.ts';

export { default as TOUCH_STYLES } from './touch.css?inline';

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
export function addTouch(surface: HTMLElement, layer: HTMLElement, sink: Sink): void {
  const { signal } = sink;
  const held = sink.hold();
  const knob = h('div');
  const stick = h('div', { class: 'stick' }, knob);
  const jump = h(
    'button',
    { class: 'jump', 'aria-label': 'Jump', tabindex: -1 },
    icon('M6 13l6-6 6 6M8 18h8'),
  );
  layer.append(stick, jump);
  let walking: Finger | null = null;
  let looking: Finger | null = null;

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
    held.strafe = reach < DEAD_ZONE ? 0 : right;
    held.forward = reach < DEAD_ZONE ? 0 : up;
    stick.classList.add('held');
    stick.style.translate = `${centre.x}px ${centre.y}px`;
    knob.style.translate = `${right * STICK_RADIUS}px ${-up * STICK_RADIUS}px`;
  }

  function dropStick(): void {
    walking = null;
    held.forward = held.strafe = 0;
    stick.classList.remove('held');
    stick.style.translate = knob.style.translate = '';
  }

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
  listen(jump, 'pointerdown', signal, (event) => {
    event.preventDefault();
    held.jump = true;
    sink.jump();
  });
  listen(jump, 'pointerup pointercancel pointerleave', signal, () => (held.jump = false));
  onLeaving(signal, () => {
    dropStick();
    looking = null;
    held.release();
  });
  // A long press would open a menu, and iOS shows its magnifier unless the touch itself is cancelled.
  for (const target of [surface, jump]) {
    listen(target, 'contextmenu', signal, (event) => event.preventDefault());
  }
  listen(jump, 'touchstart', signal, (event) => event.preventDefault());
}
