// Two thumbs: a stick that appears wherever one lands on its half of the screen, a drag to look on the
// other half, and a jump button. Each finger is tracked by its own id, so all three work at once.

import { h, icon, listen } from '../dom.ts';
import type { Sink } from './source.ts';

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

  function steer(centre: Finger, event: PointerEvent): void {
    let right = (event.clientX - centre.x) / STICK_RADIUS;
    let up = (centre.y - event.clientY) / STICK_RADIUS;
    const reach = Math.hypot(right, up);
    if (reach > 1) {
      // The stick trails a thumb that overshoots, so that turning back takes no longer.
      right /= reach;
      up /= reach;
      centre.x = event.clientX - right * STICK_RADIUS;
      centre.y = event.clientY + up * STICK_RADIUS;
    }
    held.strafe = reach < DEAD_ZONE ? 0 : right;
    held.forward = reach < DEAD_ZONE ? 0 : up;
    const box = layer.getBoundingClientRect();
    stick.classList.add('held');
    stick.style.translate = `${centre.x - box.left}px ${centre.y - box.top}px`;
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
      const box = surface.getBoundingClientRect();
      const finger = { id: event.pointerId, x: event.clientX, y: event.clientY };
      const onLeft = event.clientX < box.left + box.width / 2;
      if (!walking && onLeft !== sink.preferences.leftHanded) steer((walking = finger), event);
      else looking ??= finger;
    },
    { signal, capture: true },
  );
  listen(surface, 'pointermove', signal, (event: PointerEvent) => {
    if (event.pointerId === walking?.id) steer(walking, event);
    if (event.pointerId !== looking?.id) return;
    sink.look((event.clientX - looking.x) * LOOK_GAIN, (looking.y - event.clientY) * LOOK_GAIN);
    looking.x = event.clientX;
    looking.y = event.clientY;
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
  listen(window, 'blur', signal, () => {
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
