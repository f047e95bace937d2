// Gathers the input devices into a game's own actions. It hears the keyboard and the mouse from the start;
// `addTouch` and `addGamepad` add the others.

import { Held, type Device, type Preferences, type Sink } from './device.ts';
import { listenToKeys } from './keyboard.ts';
import { Mouse } from './mouse.ts';
import type { Scheme } from './scheme.ts';

export class ActionInput<Action extends string> implements Sink<Action> {
  preferences: Preferences<Action>;
  /** The one that was used last. */
  device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  readonly mouse: Mouse;
  /** Mouse pixels looked since the last `forget`, with the player's speed and inversion applied. */
  readonly looked = { right: 0, up: 0 };
  /** The actions whose key or button has gone down since the last `forget`, however briefly. */
  readonly tapped = new Set<Action | undefined>();
  onInput: () => void = () => {};
  onDevice: () => void = () => {};
  onCommand: (command: Action) => void = () => {};
  private readonly held: Held<Action>[] = [];

  /** Dragging on `surface` looks around. Keys count while the focus is inside `keysFrom`. */
  constructor(
    readonly scheme: Scheme<Action>,
    surface: HTMLElement,
    readonly signal: AbortSignal,
    keysFrom: EventTarget = surface,
  ) {
    this.preferences = { lookSpeed: 1, invertLook: false, leftHanded: false, keys: scheme.keys };
    listenToKeys(keysFrom, this);
    this.mouse = new Mouse(surface, this);
  }

  /** Whether the primary action is among the `tapped`. */
  get pressed(): boolean {
    return this.tapped.has(this.scheme.primary);
  }

  /** How far the action is held, summed over the devices. A key gives 1, and a stick up to 1. */
  value(action: Action): number {
    return this.held.reduce((sum, held) => sum + (held.get(action) ?? 0), 0);
  }

  /** From -1 to 1. */
  axis(more: Action, less: Action): number {
    return Math.max(-1, Math.min(1, this.value(more) - this.value(less)));
  }

  /** Clears `looked` and `tapped`. Call it once they have been used, and on leaving a menu. */
  forget(): void {
    this.looked.right = this.looked.up = 0;
    this.tapped.clear();
  }

  hold(): Held<Action> {
    const held = new Held<Action>();
    this.held.push(held);
    return held;
  }

  use(device: Device): void {
    if (device !== this.device) {
      this.device = device;
      this.onDevice();
    }
    this.onInput();
  }

  look(right: number, up: number): void {
    const { lookSpeed, invertLook } = this.preferences;
    this.looked.right += right * lookSpeed;
    this.looked.up += up * (invertLook ? -lookSpeed : lookSpeed);
    this.onInput();
  }

  press(action: Action | undefined = this.scheme.primary): void {
    this.tapped.add(action);
  }

  command(command: Action): void {
    this.onCommand(command);
  }
}
