// A native slider that lets a finger scroll past it. Browsers move the thumb to where a finger lands, before
// they know which way it is going.

import { h, type Attributes } from '../../platform/dom.ts';

/** CSS pixels that a finger travels before its direction counts. */
const SLOP = 8;

export function rangeInput(attributes: Attributes, onInput: () => void): HTMLInputElement {
  /** A touch that has not turned out to be a sideways drag, with the value that it found and the one under it. */
  let held: { start: Touch; found: string; tapped?: string; scrolling: boolean } | null = null;
  const input: HTMLInputElement = h('input', {
    type: 'range',
    ...attributes,
    input: onSlide,
    touchend: onEnd,
    touchcancel: () => (held = null),
  });

  function onSlide(): void {
    if (!held) return onInput();
    held.tapped = input.value;
    input.value = held.found;
  }

  function onEnd(): void {
    if (held?.tapped && !held.scrolling) {
      input.value = held.tapped;
      onInput();
    }
    held = null;
  }

  function onStart({ changedTouches: [start] }: TouchEvent): void {
    held = { start, found: input.value, scrolling: false };
  }

  function onMove({ changedTouches }: TouchEvent): void {
    const touch = [...changedTouches].find(({ identifier }) => identifier === held?.start.identifier);
    if (!held || held.scrolling || !touch) return;
    const across = Math.abs(touch.clientX - held.start.clientX);
    const down = Math.abs(touch.clientY - held.start.clientY);
    if (Math.max(across, down) < SLOP) return;
    if (across > down) held = null;
    else held.scrolling = true;
  }

  input.addEventListener('touchstart', onStart, { passive: true });
  input.addEventListener('touchmove', onMove, { passive: true });
  return input;
}
