// The few shapes that the lab's panels are made of.

import { h, type Child } from '../../platform/dom.ts';

export const card = (name: string, title: string, ...children: Child[]): HTMLElement =>
  h('section', { class: `card ${name}`, 'aria-label': title }, h('h2', {}, title), ...children);

export const button = (label: string, click: () => unknown): HTMLButtonElement =>
  h('button', { type: 'button', click }, label);

export const facts = (rows: [label: string, ...value: Child[]][]): HTMLElement =>
  h('dl', {}, ...rows.flatMap(([label, ...value]) => [h('dt', {}, label), h('dd', {}, ...value)]));

export const tableRow = (cells: Child[], className?: string): HTMLElement =>
  h('tr', { class: className }, ...cells.map((cell) => h('td', {}, cell)));

/** It scrolls within its card, so it can take the focus. */
export function table(label: string, heads: string[], body: HTMLElement): HTMLElement {
  const head = h('thead', {}, h('tr', {}, ...heads.map((text) => h('th', { scope: 'col' }, text))));
  return h(
    'div',
    { class: 'scroll', tabindex: 0, role: 'group', 'aria-label': label },
    h('table', {}, head, body),
  );
}

/** A row of radio buttons that look like tabs. */
export class Tabs<Value extends string> {
  readonly element: HTMLElement;
  readonly inputs = {} as Record<Value, HTMLInputElement>;

  /** It starts on `wanted`, if that is one of the values. */
  constructor(
    title: string,
    labels: Record<Value, string>,
    first: NoInfer<Value>,
    wanted: string | null,
    onChange: () => void,
  ) {
    this.element = h('div', { class: 'tabs', role: 'radiogroup', 'aria-label': title, change: onChange });
    const start = wanted !== null && Object.hasOwn(labels, wanted) ? wanted : first;
    for (const value of Object.keys(labels) as Value[]) {
      this.inputs[value] = h('input', { type: 'radio', name: title, value, checked: value === start });
      this.element.append(h('label', {}, this.inputs[value], h('span', {}, labels[value])));
    }
  }

  get value(): Value {
    return this.element.querySelector<HTMLInputElement>(':checked')!.value as Value;
  }
}
