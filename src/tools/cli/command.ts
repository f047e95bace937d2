// What every command takes and gives back, so that printing, --json and exit codes are handled once.

import { decimalOf } from '../../game/rules/scene-values.ts';

/** The value of each flag that was given, as text. A switch is `true` or `false`. */
export type Flags = Readonly<Record<string, string | undefined>>;

export interface Outcome {
  /** False for a mismatch or a level with errors. */
  ok: boolean;
  text: string;
  /** What --json prints, next to `ok`. */
  data: object;
}

export type Command = (flags: Flags, ...files: string[]) => Promise<Outcome>;

export function numberFlag(flags: Flags, name: string, low: number, high: number): number | undefined {
  if (flags[name] === undefined) return undefined;
  const value = decimalOf(flags[name]);
  if (!(value >= low && value <= high)) {
    throw new Error(`--${name} must be a number from ${low} to ${high}, not "${flags[name]}"`);
  }
  return value;
}

export function choiceFlag<T extends string>(
  flags: Flags,
  name: string,
  choices: readonly T[],
): T | undefined {
  const value = flags[name];
  if (value !== undefined && !choices.includes(value as T)) {
    throw new Error(`--${name} must be ${choices.join(' or ')}, not "${value}"`);
  }
  return value as T | undefined;
}
