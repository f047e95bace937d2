// Gathers every input device into one Input for each step. Looking is kept apart until a step takes it, so
// that the view can follow the mouse on every frame, however many frames come between two steps.

import { noInput, quantise, type Input } from '../rules/input.ts';
import { DEGREES_PER_PIXEL, pitchAfter } from '../rules/pitch.ts';
import type { Camera } from '../rules/scene.ts';
import type { State } from '../rules/state.ts';
import { DEFAULT_SETTINGS } from '../storage/settings.ts';
import type { Command } from './bindings.ts';
import { listenToKeys } from '../../platform/input/keyboard.ts';
import { Mouse } from '../../platform/input/mouse.ts';
import { Held, type Device, type Preferences, type Sink } from '../../platform/input/source.ts';

export class Controls implements Sink {
  preferences: Preferences = DEFAULT_SETTINGS;
  /** The one that was used last. */
  device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  readonly mouse: Mouse;
  /** A change of camera, for the next step to record. */
  camera: Camera | null = null;
  onInput: () => void = () => {};
  onDevice: () => void = () => {};
  onCommand: (command: Command) => void = () => {};

  private readonly held: Held[] = [];
  private readonly input = noInput();
  /** Degrees to the right, mouse pixels up, and degrees up, that no step has taken yet. */
  private right = 0;
  private pixelsUp = 0;
  private up = 0;
  private jumped = false;
  private rainToggled = false;

  /** Dragging on `surface` looks around. Keys count while the focus is inside `keysFrom`. */
  constructor(
    surface: HTMLElement,
    readonly signal: AbortSignal,
    keysFrom: EventTarget = surface,
  ) {
    listenToKeys(keysFrom, this);
    this.mouse = new Mouse(surface, this);
  }

  /** Whether a step would have anything to do. */
  get busy(): boolean {
    const holding = this.held.some(
      (held) => held.forward || held.strafe || held.turn || held.tilt || held.jump,
    );
    const looking = Math.abs(this.right) + Math.abs(this.pixelsUp) + Math.abs(this.up) > 0.01;
    return holding || looking || this.jumped || this.rainToggled;
  }

  /** Writes the look that no step has taken yet. */
  aim({ player, camera }: State, out: { turn: number; tilt: number }): void {
    out.turn = this.right;
    out.tilt = this.up + (this.pixelsUp && pitchAfter(player.pitch, this.pixelsUp, camera) - player.pitch);
  }

  /** The input for the next step. The same object is filled again on each call. */
  take(state: State): Input {
    const { input } = this;
    this.aim(state, input);
    input.lookX = input.turn;
    input.lookY = input.tilt;
    input.forward = input.strafe = input.turn = input.tilt = 0;
    input.jump = this.jumped;
    for (let i = 0; i < this.held.length; i++) {
      const held = this.held[i];
      input.forward += held.forward;
      input.strafe += held.strafe;
      input.turn += held.turn;
      input.tilt += held.tilt;
      input.jump ||= held.jump;
    }
    input.toggleRain = this.rainToggled;
    input.camera = this.camera;
    quantise(input);
    // What the rounding left over is kept, or a slow turn would drift.
    this.right -= input.lookX;
    this.pixelsUp = this.up = 0;
    this.jumped = this.rainToggled = false;
    this.camera = null;
    return input;
  }

  /** Drops whatever was asked for, but not held, while a menu was open. */
  forget(): void {
    this.right = this.pixelsUp = this.up = 0;
    this.jumped = this.rainToggled = false;
  }

  hold(): Held {
    const held = new Held();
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
    this.right += right * lookSpeed * DEGREES_PER_PIXEL;
    this.pixelsUp += up * (invertLook ? -lookSpeed : lookSpeed);
    this.onInput();
  }

  /** Looks by exactly these degrees. */
  turn(right: number, up: number): void {
    this.right += right;
    this.up += up;
  }

  jump(): void {
    this.jumped = true;
  }

  command(command: Command): void {
    if (command === 'rain') this.rainToggled = !this.rainToggled;
    this.onCommand(command);
  }
}
