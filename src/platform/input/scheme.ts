// A game's actions, and the keys and buttons that they are on. A key is named by `KeyboardEvent.code`, its position.
// Held actions go by position alone, so they work on any layout or script; a command follows its letter wherever a
// Latin layout puts it.

export type Bindings<Action extends string> = Record<Action, string[]>;
export type Directions<Action extends string> = Record<'up' | 'down' | 'left' | 'right', Action>;
export type PadButton =
  'x' | 'y' | 'leftBumper' | 'rightBumper' | 'leftTrigger' | 'rightTrigger' | 'select' | 'start';

export interface Scheme<Action extends string> {
  /** Every action, with its default keys. Where a press fits two, the earlier wins. */
  readonly keys: Bindings<Action>;
  /** These happen once for each press. The other actions last while they are held. */
  readonly commands?: readonly NoInfer<Action>[];
  /** Held by a gamepad's left stick and direction pad, and by the touch stick. */
  readonly move?: Directions<NoInfer<Action>>;
  /** Held by a gamepad's right stick. */
  readonly look?: Directions<NoInfer<Action>>;
  /** Held by a gamepad's A and by the touch button, such as a jump. A press counts however short it is. */
  readonly primary?: NoInfer<Action>;
  /** The actions on a gamepad's other buttons. */
  readonly buttons?: Partial<Record<PadButton, NoInfer<Action>>>;
}

type Press = Pick<KeyboardEvent, 'code' | 'key'>;

export interface Keymap<Action extends string> {
  actionOf(this: void, bindings: Bindings<Action>, press: Press): Action | undefined;
  /** The other actions that a press is bound to. On some layouts there are two: one by position, one by letter. */
  rivalsOf(this: void, bindings: Bindings<Action>, action: Action, press: Press): Action[];
  /** The key becomes the action's first, and leaves any other. One left with no key gets the key that it replaced. */
  rebind(this: void, bindings: Bindings<Action>, action: Action, press: Press): Bindings<Action>;
}

export function keymapOf<Action extends string>({ keys, commands }: Scheme<Action>): Keymap<Action> {
  const actions = Object.keys(keys) as Action[];
  const keyFor = (action: Action, { code, key }: Press): string =>
    commands?.includes(action) && /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
  const boundTo = (bindings: Bindings<Action>, press: Press): Action[] =>
    actions.filter((action) => bindings[action].includes(keyFor(action, press)));
  const rivalsOf = (bindings: Bindings<Action>, action: Action, press: Press): Action[] =>
    boundTo(bindings, press).filter((other) => other !== action);

  return {
    actionOf: (bindings, press) => boundTo(bindings, press)[0],
    rivalsOf,
    rebind(bindings, action, press) {
      const without = (name: Action) => bindings[name].filter((code) => code !== keyFor(name, press));
      const kept = without(action);
      const replaced = kept.length === bindings[action].length ? kept.splice(0, 1) : [];
      const rebound: Bindings<Action> = { ...bindings, [action]: [keyFor(action, press), ...kept] };
      for (const rival of rivalsOf(bindings, action, press)) {
        const left = without(rival);
        rebound[rival] = left.length > 0 ? left : replaced.splice(0);
      }
      return rebound;
    },
  };
}

const ARROWS: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

export const keyLabel = (code: string): string =>
  ARROWS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
