// A native field for a date or a time.

import { h } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { View } from '../widgets.ts';

interface FieldProps {
  value: string;
  /** Called only with a whole value that is within any `min` and `max`. */
  onValue: (value: string) => void;
  /** Any others are the input's attributes. */
  [attribute: string]: unknown;
}

/** It shows a new `value` when that changes, and otherwise leaves alone what is being typed. */
export function Field({ value, onValue, ...attributes }: FieldProps): View {
  const field = useRef<HTMLInputElement>(null);
  const show = (): void => {
    if (field.current && field.current.value !== value) field.current.value = value;
  };
  useLayoutEffect(show, [value]);
  return h('input', {
    ...attributes,
    ref: field,
    required: true,
    onChange: () => field.current!.checkValidity() && onValue(field.current!.value),
    onBlur: show,
    // Enter gives the keys back to the game.
    onKeyDown: ({ key }: KeyboardEvent) =>
      key === 'Enter' && field.current!.reportValidity() && field.current!.closest('section')!.focus(),
  });
}
