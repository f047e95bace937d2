// A native slider that lets a finger scroll past it. Browsers move the thumb to where a finger lands, before
// they know which way it is going.

import { h, type VNode } from 'preact';
import { useRef } from 'preact/hooks';

/** CSS pixels that a finger travels before its direction counts. */
const SLOP = 8;

interface SliderProps {
  value: number;
  onValue: (value: number) => void;
  /** Any others are the input's attributes. */
  [attribute: string]: unknown;
}

export function Slider({ value, onValue, ...attributes }: SliderProps): VNode {
  /** A touch that has not turned out to be a sideways drag, and the value under it. */
  const held = useRef<{ start: Touch; tapped?: number; scrolling: boolean } | null>(null);

  function onInput(event: Event): void {
    const input = event.target as HTMLInputElement;
    if (!held.current) return onValue(input.valueAsNumber);
    held.current.tapped = input.valueAsNumber;
    input.valueAsNumber = value;
  }

  function onTouchMove({ changedTouches }: TouchEvent): void {
    const { current } = held;
    const touch = [...changedTouches].find(({ identifier }) => identifier === current?.start.identifier);
    if (!current || current.scrolling || !touch) return;
    const across = Math.abs(touch.clientX - current.start.clientX);
    const down = Math.abs(touch.clientY - current.start.clientY);
    if (Math.max(across, down) < SLOP) return;
    if (across > down) held.current = null;
    else current.scrolling = true;
  }

  function onTouchEnd(): void {
    if (held.current?.tapped !== undefined && !held.current.scrolling) onValue(held.current.tapped);
    held.current = null;
  }

  return h(
    'input' as string,
    {
      type: 'range',
      ...attributes,
      value,
      onInput,
      onTouchStart: ({ changedTouches: [start] }: TouchEvent) => (held.current = { start, scrolling: false }),
      onTouchMove,
      onTouchEnd,
      onTouchCancel: () => (held.current = null),
    } as object,
  );
}
