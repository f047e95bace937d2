// The game's actions on every device.

import { keymapOf, type Bindings as BindingsOf, type Scheme } from '../../platform/input/scheme.ts';
import { DEFAULT_KEYS } from './default-keys.ts';

export { keyLabel } from '../../platform/input/scheme.ts';

export type Action = keyof typeof DEFAULT_KEYS;
export type Bindings = BindingsOf<Action>;

const COMMANDS = ['map', 'rain', 'pause', 'restart', 'screenshot', 'mute', 'sun', 'stats', 'hint'] as const;
export type Command = (typeof COMMANDS)[number];

export const SCHEME: Scheme<Action> = {
  keys: DEFAULT_KEYS,
  commands: COMMANDS,
  move: { up: 'forward', down: 'back', left: 'left', right: 'right' },
  look: { up: 'lookUp', down: 'lookDown', left: 'turnLeft', right: 'turnRight' },
  primary: 'jump',
  buttons: {
    x: 'rain',
    y: 'map',
    leftBumper: 'sun',
    rightBumper: 'screenshot',
    leftTrigger: 'hint',
    rightTrigger: 'use',
    select: 'restart',
    start: 'pause',
  },
};

export const { actionOf, rebind, rivalsOf } = keymapOf(SCHEME);
