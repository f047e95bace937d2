// Buttons and fields. A field submits its value when it is left or Enter is pressed, and then shows whatever the
// level holds, so a refused value never lingers. Until then it tells the session what is typed, for the draft.

import { createContext, h, type ComponentChildren, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../../engine/level/limits.ts';
import { capitalised } from '../../../game/ui/words.ts';
import type { Command } from '../commands.ts';
import type { Session } from '../session.ts';
import type { Workspace } from '../workspace.ts';

export type View = ComponentChildren;

export interface WorkspaceProps {
  workspace: Workspace;
}

export const icon = (d: string): View =>
  h('svg', { viewBox: '0 0 24 24', 'aria-hidden': true }, h('path', { d }));

export const button = (label: View, onClick: () => unknown, attributes: object = {}): View =>
  h('button', { type: 'button', onClick, ...attributes }, label);

export const commandButton = (
  workspace: Workspace,
  { label, keys, run }: Command,
  face: View = label,
  attributes = {},
): View => button(face, () => run(workspace), { title: `${label} (${keys[0]})`, ...attributes });

export const row = (label: string, ...fields: View[]): View =>
  h('div', { class: 'row' }, h('span', null, label), h('div', null, ...fields));

export const block = (title: string, ...rows: View[]): View =>
  h('fieldset', { key: title }, h('legend', null, title), ...rows);

export const note = (text: string): View => h('p', { class: 'note' }, text);

interface FieldEvent {
  currentTarget: HTMLInputElement;
}

interface FieldProps {
  label: string;
  value: string;
  onValue: (value: string) => void;
  attributes: object;
  tag?: 'textarea';
}

/** The session whose level the fields inside it edit. */
export const SessionContext = createContext<Session | null>(null);

/** Whether a field holds something other than the value that it was last given. */
export const hasTyping = (field: HTMLInputElement): boolean =>
  field.value !== field.defaultValue || field.validity.badInput;

function Field({ label, value, onValue, attributes, tag }: FieldProps): VNode {
  const session = useContext(SessionContext);
  const ref = useRef<HTMLInputElement>(null);
  const [submitted, setSubmitted] = useState(0);
  useLayoutEffect(() => {
    const field = ref.current!;
    field.value = value;
    // As the field has tidied it.
    field.defaultValue = field.value;
  }, [value, submitted, session?.history]);
  // A date reports each digit of its year as a change: 0002, 0020, 0202.
  const isMidYear = (field: HTMLInputElement): boolean =>
    field.type === 'date' && field.value.startsWith('0');
  const submit = (field: HTMLInputElement): void => {
    if (session?.typing) session.finishTyping();
    else if (hasTyping(field) && !field.validity.badInput) onValue(field.value);
    setSubmitted(submitted + 1);
  };
  const onInput = ({ currentTarget: field }: FieldEvent): void => {
    const text = field.validity.badInput ? null : field.value;
    session?.type(hasTyping(field) ? () => text === null || onValue(text) : null);
    if (field.value.length >= LIMITS.text)
      session?.say(
        `${label}: the field is full. It takes ${LIMITS.text} characters, and leaves out any more.`,
        true,
      );
  };
  const onChange = ({ currentTarget: field }: FieldEvent): unknown => isMidYear(field) || submit(field);
  const onBlur = ({ currentTarget: field }: FieldEvent): unknown =>
    (isMidYear(field) || field.validity.badInput) && submit(field);
  return h(
    (tag ?? 'input') as string,
    {
      ref,
      'aria-label': label,
      title: label,
      maxLength: LIMITS.text,
      onInput,
      onChange,
      onBlur,
      ...attributes,
    } as object,
  );
}

export const textField = (
  label: string,
  value: string,
  onValue: (value: string) => void,
  attributes = {},
): View => h(Field, { label, value, onValue, attributes: { type: 'text', ...attributes } });

export const longTextField = (
  label: string,
  value: string,
  onValue: (value: string) => void,
  rows = 4,
): View => h(Field, { label, value, onValue, attributes: { rows }, tag: 'textarea' });

/** With a placeholder it may be left empty, which gives `undefined`. */
export function numberField(
  label: string,
  value: number | undefined,
  onValue: (value?: number) => void,
  placeholder?: string,
): View {
  const shown = value === undefined ? '' : `${Math.round(value * 1e4) / 1e4}`;
  const submit = (text: string): void => {
    if (text !== shown && (text || placeholder)) onValue(text ? Number(text) : undefined);
  };
  return textField(label, shown, submit, { type: 'number', step: 'any', placeholder });
}

export function choiceField<Value extends string>(
  label: string,
  value: Value,
  choices: readonly Value[],
  onValue: (value: Value) => void,
  nameOf: (value: Value) => string = capitalised,
): View {
  const onChange = (event: Event): void => onValue((event.target as HTMLSelectElement).value as Value);
  const options = choices.map((choice) => h('option', { value: choice }, nameOf(choice)));
  return h('select', { 'aria-label': label, value, onChange }, options);
}

export const flagField = (label: string, checked: boolean, onValue: (value: boolean) => void): View =>
  h('input', { type: 'checkbox', 'aria-label': label, checked, onChange: () => onValue(!checked) });
