// What every input device has in common. Each keeps its own record of what is held, so that letting go of
// one never cancels another, and tells the controls about the things that happen only once.

import { listen } from '../dom.ts';
import type { Bindings, Command } from '../../game/input/bindings.ts';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** Each axis runs from -1 to 1. */
export class Held {
  forward = 0;
  strafe = 0;
  turn = 0;
  tilt = 0;
  jump = false;

  release(): void {
    this.forward = this.strafe = this.turn = this.tilt = 0;
    this.jump = false;
  }
}

/** A page hears nothing of what is let go while it is away, and leaving by a link or by Back brings no blur. */
export function onLeaving(signal: AbortSignal, listener: () => void): void {
  listen(window, 'blur pagehide', signal, listener);
  listen(document, 'visibilitychange', signal, () => document.hidden && listener());
}

export interface Preferences {
  /** Multiplies every way of looking. */
  readonly lookSpeed: number;
  readonly invertLook: boolean;
  readonly leftHanded: boolean;
  readonly keys: Bindings;
}

/** The controls, as a device sees them. */
export interface Sink {
  /** Aborts when the controls are no longer wanted. */
  readonly signal: AbortSignal;
  readonly preferences: Preferences;
  /** A new record of what is held, which counts from now on. */
  hold(): Held;
  /** The device has just been used. */
  use(device: Device): void;
  /** Looks by this many mouse pixels. */
  look(right: number, up: number): void;
  /** Remembers a jump, even if its button is let go before the next step. */
  jump(): void;
  command(command: Command): void;
}
