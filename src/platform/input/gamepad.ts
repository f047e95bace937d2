// A gamepad with the standard mapping, in play and in the menus. Pads send no events, so one is polled by
// a timer for as long as it is connected: menus still schedule no frames.

import { listen } from '../dom.ts';
import type { Command } from '../../game/input/bindings.ts';
import type { Sink } from './source.ts';

export type MenuMove = 'up' | 'down' | 'left' | 'right' | 'choose' | 'back';

const POLL_MS = 8;
const DEAD_ZONE = 0.18;
/** A direction held in a menu repeats after the first of these, and then at the second. */
const REPEAT_MS = [400, 110];

const [A, B, X, Y, LEFT_BUMPER, RIGHT_BUMPER] = [0, 1, 2, 3, 4, 5];
const [SELECT, START, UP, DOWN, LEFT, RIGHT] = [8, 9, 12, 13, 14, 15];
const COMMANDS: Record<number, Command> = {
  [X]: 'rain',
  [Y]: 'map',
  [LEFT_BUMPER]: 'sun',
  [RIGHT_BUMPER]: 'screenshot',
  [SELECT]: 'restart',
  [START]: 'pause',
};

/** One pad's sticks. An axis counts only once it has been seen at rest or in motion: odd devices report one stuck. */
export class Sticks {
  /** Left x and y, then right x and y, with the dead zone taken out. Down is positive. */
  readonly axes = new Float64Array(4);
  private readonly first: number[];
  private readonly trusted = [false, false, false, false];

  constructor(raw: readonly number[]) {
    this.first = [...raw];
  }

  read(raw: readonly number[]): void {
    const { axes, first, trusted } = this;
    for (let i = 0; i < 4; i++) {
      trusted[i] ||= Math.abs(raw[i]) < DEAD_ZONE || Math.abs(raw[i] - first[i]) > DEAD_ZONE;
      axes[i] = trusted[i] ? raw[i] : 0;
    }
    for (let i = 0; i < 4; i += 2) {
      const reach = Math.hypot(axes[i], axes[i + 1]);
      const gain = reach < DEAD_ZONE ? 0 : (Math.min(reach, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / reach;
      axes[i] *= gain;
      axes[i + 1] *= gain;
    }
  }
}

function standardPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    return []; // A sandboxed frame may not ask.
  }
}

export interface PadHost {
  /** False while the pad's input is meant for something else on the page. */
  listening(): boolean;
  inMenu(): boolean;
  move(move: MenuMove): void;
  /** The pad that was in use has gone. */
  unplugged(): void;
}

export function addGamepad(sink: Sink, host: PadHost): void {
  const held = sink.hold();
  const known = new Map<number, { sticks: Sticks; pressed: boolean[] }>();
  let timer: ReturnType<typeof setInterval> | undefined;
  let direction: MenuMove | null = null;
  let repeatAt = 0;
  /** The A that chose Play is no jump. */
  let jumping = false;

  function press(button: number): void {
    sink.use('gamepad');
    if (button === A && !host.inMenu()) {
      jumping = true;
      sink.jump();
    } else if (button === A) host.move('choose');
    else if (button === B) host.move('back');
    else if (COMMANDS[button]) sink.command(COMMANDS[button]);
  }

  function steerMenu(x: number, y: number): void {
    const now = performance.now();
    const pushed = y < -0.5 ? 'up' : y > 0.5 ? 'down' : x < -0.5 ? 'left' : x > 0.5 ? 'right' : null;
    if (pushed && (pushed !== direction || now > repeatAt)) {
      repeatAt = now + REPEAT_MS[+(pushed === direction)];
      host.move(pushed);
    }
    direction = pushed;
  }

  function poll(): void {
    held.release();
    if (!host.listening()) return;
    for (const pad of standardPads()) {
      if (!known.has(pad.index)) known.set(pad.index, { sticks: new Sticks(pad.axes), pressed: [] });
      const { sticks, pressed } = known.get(pad.index)!;
      pad.buttons.forEach((button, index) => {
        if (button.pressed && !pressed[index]) press(index);
        pressed[index] = button.pressed;
      });
      sticks.read(pad.axes);
      const { axes } = sticks;
      held.strafe += axes[0] + +pressed[RIGHT] - +pressed[LEFT];
      held.forward -= axes[1] + +pressed[DOWN] - +pressed[UP];
      // Squaring leaves more of the stick's travel for fine aim.
      held.turn += axes[2] * Math.abs(axes[2]);
      held.tilt -= axes[3] * Math.abs(axes[3]) * (sink.preferences.invertLook ? -1 : 1);
      held.jump ||= jumping && pressed[A];
    }
    jumping = held.jump;
    if (held.forward || held.strafe || held.turn || held.tilt) sink.use('gamepad');
    if (!host.inMenu()) return;
    steerMenu(held.strafe, -held.forward);
    held.strafe = held.forward = 0;
  }

  function watch(): void {
    clearInterval(timer);
    if (standardPads().length > 0) timer = setInterval(poll, POLL_MS);
  }

  watch();
  listen(window, 'gamepadconnected', sink.signal, watch);
  listen(window, 'gamepaddisconnected', sink.signal, (event: GamepadEvent) => {
    held.release();
    watch();
    if (known.delete(event.gamepad.index)) host.unplugged();
  });
  sink.signal.addEventListener('abort', () => clearInterval(timer));
}
