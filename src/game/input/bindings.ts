// What the keys do. A key is named by `KeyboardEvent.code`, its position. Movement goes by position alone,
// so it works on any layout or script; a command follows its letter wherever a Latin layout puts it.

import { ACTIONS, type DEFAULT_KEYS } from './default-keys.ts';

export type Action = keyof typeof DEFAULT_KEYS;
export type Bindings = Record<Action, string[]>;

const COMMANDS = ['map', 'rain', 'pause', 'restart', 'screenshot', 'mute', 'sun', 'stats'] as const;
/** Happens once for each press. The other actions last while their key is held. */
export type Command = (typeof COMMANDS)[number];

export const isCommand = (action: Action): action is Command => COMMANDS.includes(action as Command);

type Press = Pick<KeyboardEvent, 'code' | 'key'>;

/** The name under which a press is bound to this action. */
export const keyFor = (action: Action, { code, key }: Press): string =>
  isCommand(action) && /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;

/** Movement comes first in `ACTIONS`, so it wins where a layout puts a command's letter under it. */
export const actionOf = (bindings: Bindings, press: Press): Action | undefined =>
  ACTIONS.find((action) => bindings[action].includes(keyFor(action, press)));

const ARROWS: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

export const keyLabel = (code: string): string =>
  ARROWS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');

/** The other actions that a press is bound to. On some layouts there are two: one by position, one by letter. */
export const rivalsOf = (bindings: Bindings, action: Action, press: Press): Action[] =>
  ACTIONS.filter((other) => other !== action && bindings[other].includes(keyFor(other, press)));

/** The key becomes the action's first, and leaves any other. One left with no key gets the key that it replaced. */
export function rebind(bindings: Bindings, action: Action, press: Press): Bindings {
  const without = (name: Action) => bindings[name].filter((code) => code !== keyFor(name, press));
  const kept = without(action);
  const replaced = kept.length === bindings[action].length ? kept.splice(0, 1) : [];
  const keys = { ...bindings, [action]: [keyFor(action, press), ...kept] };
  for (const rival of rivalsOf(bindings, action, press)) {
    const left = without(rival);
    keys[rival] = left.length > 0 ? left : replaced.splice(0);
  }
  return keys;
}
