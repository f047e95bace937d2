// What every input device has in common. Each keeps its own record of the actions that it holds, so that letting
// go on one never cancels another, and reports what happens only once.

import { listen } from '../dom.ts';
import type { Bindings, Directions, Scheme } from './scheme.ts';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** How far each action is held, from 0 to 1. */
export class Held<Action extends string> extends Map<Action, number> {
  /** Adds a stick's position, from -1 to 1 each way. */
  push(directions: Directions<Action> | undefined, right: number, up: number): void {
    if (right && directions) this.add(right > 0 ? directions.right : directions.left, Math.abs(right));
    if (up && directions) this.add(up > 0 ? directions.up : directions.down, Math.abs(up));
  }

  private add(action: Action, amount: number): void {
    this.set(action, (this.get(action) ?? 0) + amount);
  }
}

/** A page gets no event for what is let go while it is hidden, and leaving by a link or by Back brings no blur. */
export function onLeaving(signal: AbortSignal, listener: () => void): void {
  listen(window, 'blur pagehide', signal, listener);
  listen(document, 'visibilitychange', signal, () => document.hidden && listener());
}

export interface Preferences<Action extends string> {
  /** Multiplies looking by mouse or finger. */
  readonly lookSpeed: number;
  readonly invertLook: boolean;
  /** Puts the touch stick on the right. */
  readonly leftHanded: boolean;
  readonly keys: Bindings<Action>;
}

/** What a device reports to. */
export interface Sink<Action extends string> {
  /** Aborts when the input is no longer wanted. */
  readonly signal: AbortSignal;
  readonly scheme: Scheme<Action>;
  readonly preferences: Preferences<Action>;
  /** A new record of what is held, which counts from now on. */
  hold(): Held<Action>;
  /** The device has just been used. */
  use(device: Device): void;
  /** Looks by this many mouse pixels. */
  look(right: number, up: number): void;
  /** The key or button of an action that is held has gone down. */
  press(action?: Action): void;
  command(command: Action): void;
}
