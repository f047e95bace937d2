// Turns the player's actions into one Input for each step. Looking is kept apart until a step takes it, so that
// the view can follow the mouse on every frame, however many frames come between two steps.

import { ActionInput } from '../../platform/input/action-input.ts';
import { noInput, quantise, type Input } from '../rules/input.ts';
import { DEGREES_PER_PIXEL, pitchAfter } from '../rules/pitch.ts';
import type { State } from '../rules/state.ts';
import { SCHEME, type Action } from './bindings.ts';

export class Controls extends ActionInput<Action> {
  /** Degrees that no step has taken yet, beside the pixels in `looked`. */
  private readonly turned = { right: 0, up: 0 };
  private rainToggled = false;
  /** Set by a button that names Use's way. It lasts until Use is let go. */
  way: Input['way'] = 0;

  constructor(surface: HTMLElement, signal: AbortSignal, keysFrom?: EventTarget) {
    super(SCHEME, surface, signal, keysFrom);
  }

  /** Whether a step would have anything to do. */
  get busy(): boolean {
    const { looked, turned } = this;
    const looking = Math.hypot(looked.right, looked.up, turned.right, turned.up) > 0.01;
    return looking || Object.values(this.heldInput()).some(Boolean);
  }

  /** Writes the degrees of look that no step has taken yet. */
  aim({ player, camera }: State, out: { turn: number; tilt: number }): void {
    const { looked, turned } = this;
    out.turn = turned.right + looked.right * DEGREES_PER_PIXEL;
    out.tilt = turned.up + (looked.up && pitchAfter(player.pitch, looked.up, camera) - player.pitch);
  }

  /** The input for the next step. */
  take(state: State): Input {
    const look = { turn: 0, tilt: 0 };
    this.aim(state, look);
    const input = quantise({ ...this.heldInput(), lookX: look.turn, lookY: look.tilt });
    this.forget();
    // What the rounding left over is kept, or a slow turn would drift.
    this.turned.right = look.turn - input.lookX;
    return input;
  }

  /** Looks by exactly these degrees. */
  turn(right: number, up: number): void {
    this.turned.right += right;
    this.turned.up += up;
  }

  override forget(): void {
    super.forget();
    if (!this.value('use')) this.way = 0;
    this.turned.right = this.turned.up = 0;
    this.rainToggled = false;
  }

  override command(command: Action): void {
    if (command === 'rain') this.rainToggled = !this.rainToggled;
    super.command(command);
  }

  private heldInput(): Input {
    return {
      ...noInput(),
      forward: this.axis('forward', 'back'),
      strafe: this.axis('right', 'left'),
      turn: this.axis('turnRight', 'turnLeft'),
      tilt: this.axis('lookUp', 'lookDown'),
      jump: this.pressed || this.value('jump') > 0,
      use: this.tapped.has('use') || this.value('use') > 0,
      way: this.way,
      toggleRain: this.rainToggled,
    };
  }
}
