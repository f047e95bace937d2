// Fields that are bound to one value of the level, by the keys that lead on from it.

import { valueAt, withValue, type Path } from '../model/paths.ts';
import type { Session } from '../session.ts';
import { choiceField, numberField, row, textField, type View } from './controls.ts';

export class Form {
  /** `prefix` starts the name of each field, to tell the top's radius from the bottom's. */
  constructor(
    readonly session: Session,
    readonly path: Path,
    private readonly prefix = '',
  ) {}

  within(keys: Path, prefix = this.prefix): Form {
    return new Form(this.session, [...this.path, ...keys], prefix);
  }

  name(label: string): string {
    return this.prefix ? `${this.prefix} ${label.toLowerCase()}` : label;
  }

  get<Value>(...keys: Path): Value {
    return valueAt(this.session.level, [...this.path, ...keys]);
  }

  set(label: string, keys: Path, value: unknown): void {
    this.session.edit(this.name(label), ({ level }) => withValue(level, [...this.path, ...keys], value));
  }

  field(label: string, keys: Path, placeholder?: string): View {
    return numberField(
      this.name(label),
      this.get(...keys),
      (value) => this.set(label, keys, value),
      placeholder,
    );
  }

  number(label: string, keys: Path, placeholder?: string): View {
    return row(label, this.field(label, keys, placeholder));
  }

  /** A list of coordinates, of which `axes` names each. Missing ones are 0. */
  point(label: string, keys: Path, axes = 'xyz', first = 0): View {
    const values = this.get<number[] | undefined>(...keys) ?? [];
    const fields = axes.split('').map((axis, i) =>
      numberField(this.name(`${label} ${axis}`), values[first + i] ?? 0, (value) => {
        const length = Math.max(values.length, 2, first + i + 1);
        this.set(
          label,
          keys,
          Array.from({ length }, (_, j) => (j === first + i ? value : (values[j] ?? 0))),
        );
      }),
    );
    return row(label, ...fields);
  }

  choice(label: string, keys: Path, choices: readonly string[], fallback = choices[0]): View {
    const value = this.get<string | undefined>(...keys) ?? fallback;
    return row(
      label,
      choiceField(this.name(label), value, choices, (choice) => this.set(label, keys, choice)),
    );
  }

  /** With a fallback, it is optional, and emptying it removes it. */
  text(label: string, keys: Path, type = 'text', fallback?: string): View {
    const submit = (text: string): void =>
      this.set(label, keys, text || fallback === undefined ? text : undefined);
    const value = this.get<string | undefined>(...keys) ?? fallback ?? '';
    // A file may say 9:00, but a time field shows nothing unless it is given 09:00.
    const shown = type === 'time' ? value.padStart(5, '0') : value;
    return row(label, textField(this.name(label), shown, submit, { type }));
  }
}
