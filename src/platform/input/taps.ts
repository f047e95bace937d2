// Decides which touches press a button. A browser clicks only for a lone finger, and in play a thumb or two are
// usually down, so each finger is followed here, and clicks its button if it lifts without having moved.

import { listen, sourceOf } from '../dom.ts';

/** CSS pixels that a finger may stray, at any time, and still tap. */
const SLOP = 12;
/** The two halves of a double tap or click are within this many CSS pixels and milliseconds. */
const DOUBLE = { pixels: 40, ms: 500 };

type Place = Pick<Touch, 'clientX' | 'clientY'>;

const distance = (a: Place, b: Place): number => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
const buttonOf = (event: Event): HTMLButtonElement | null => sourceOf(event)?.closest('button') ?? null;

export function clickOnTaps(root: HTMLElement, signal: AbortSignal): void {
  /** Where each finger landed, for as long as it may be tapping. */
  const tapping = new Map<number, Place>();

  function follow(event: TouchEvent): void {
    const button = buttonOf(event);
    if (!button) return;
    for (const touch of event.changedTouches) {
      const { identifier, clientX, clientY } = touch;
      if (!button.contains(touch.target as Node)) continue;
      if (event.type === 'touchstart') tapping.set(identifier, { clientX, clientY });
      const landed = tapping.get(identifier);
      if (!landed) continue;
      if (event.type === 'touchcancel' || distance(landed, touch) > SLOP) tapping.delete(identifier);
      if (event.type === 'touchend' && tapping.delete(identifier)) button.click();
    }
  }

  for (const type of ['touchstart', 'touchmove', 'touchcancel'] as const)
    root.addEventListener(type, follow, { signal, passive: true });
  listen(root, 'touchend', signal, (event: TouchEvent) => {
    // Or the browser would click as well.
    if (buttonOf(event) && event.cancelable) event.preventDefault();
    follow(event);
  });
}

/**
 * When the first half of a double tap or click hides its button, the second lands on whatever is there now. It is
 * dropped if `isStray` says so, given the button and what the second half hit.
 */
export function dropSecondTaps(
  root: HTMLElement,
  signal: AbortSignal,
  isStray: (button: Element, hit: Element | null) => boolean,
): void {
  let last: PointerEvent | null = null;
  let pressed: HTMLButtonElement | null = null;
  let dropping = false;

  listen(root, 'pointerdown', signal, (event: PointerEvent) => {
    const again =
      !!last && event.timeStamp - last.timeStamp < DOUBLE.ms && distance(last, event) < DOUBLE.pixels;
    dropping = again && !!pressed && !pressed.offsetParent && isStray(pressed, sourceOf(event));
    if (!dropping) pressed = buttonOf(event);
    last = event;
  });
  root.addEventListener(
    'click',
    (event) => {
      if (!dropping) return;
      dropping = false;
      event.stopPropagation();
      event.preventDefault();
    },
    { signal, capture: true },
  );
  // A second tap that became a swipe has no click, and must not cost a key its own.
  root.addEventListener('keydown', () => (dropping = false), { signal, capture: true });
}
