// The cards, buttons, tables and tabs that the lab's panels are made of.

import { h, type ComponentChildren, type Ref } from 'preact';

export type View = ComponentChildren;

/** Runs the work, and shows any error from it. */
export type Attempt = (work: () => Promise<void>) => void;

export const card = (name: string, title: string, ...children: View[]): View =>
  h('section', { class: `card ${name}`, 'aria-label': title }, h('h2', null, title), ...children);

export const button = (label: string, onClick: () => unknown, attributes: object = {}): View =>
  h('button', { type: 'button', onClick, ...attributes }, label);

export const facts = (rows: [label: string, ...value: View[]][]): View =>
  h(
    'dl',
    null,
    rows.map(([label, ...value]) => [h('dt', null, label), h('dd', null, ...value)]),
  );

export const tableRow = (cells: View[], className?: string): View =>
  h(
    'tr',
    { class: className },
    cells.map((cell) => h('td', null, cell)),
  );

/** The table scrolls within its card, so the keyboard has to be able to focus it. */
export function table(label: string, heads: string[], rows: View[], ref?: Ref<HTMLDivElement>): View {
  const head = h(
    'thead',
    null,
    h(
      'tr',
      null,
      heads.map((text) => h('th', { scope: 'col' }, text)),
    ),
  );
  return h(
    'div',
    { ref, class: 'scroll', tabIndex: 0, role: 'group', 'aria-label': label },
    h('table', null, head, h('tbody', null, rows)),
  );
}

interface TabsProps<Value extends string> {
  title: string;
  labels: Record<Value, string>;
  value: Value;
  onValue: (value: Value) => void;
  className?: string;
  attributesOf?: (value: Value) => object;
}

/** A row of radio buttons that look like tabs. */
export function tabs<Value extends string>(props: TabsProps<Value>): View {
  const { title, labels, onValue, className = '', attributesOf } = props;
  const tab = (value: Value): View =>
    h(
      'label',
      null,
      h('input', {
        type: 'radio',
        name: title,
        value,
        checked: value === props.value,
        onChange: () => onValue(value),
        ...attributesOf?.(value),
      }),
      h('span', null, labels[value]),
    );
  const values = Object.keys(labels) as Value[];
  return h('div', { class: `tabs ${className}`, role: 'radiogroup', 'aria-label': title }, values.map(tab));
}
