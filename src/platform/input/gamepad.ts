// A gamepad with the standard mapping, in play and in the menus. Pads send no events, so one is polled by
// a timer for as long as it is connected: menus still schedule no frames.

import { listen } from '../dom.ts';
import type { Sink } from './device.ts';
import type { PadButton } from './scheme.ts';

export type MenuMove = 'up' | 'down' | 'left' | 'right' | 'choose' | 'back';

const POLL_MS = 8;
const DEAD_ZONE = 0.18;
/** A direction held in a menu repeats after the first of these, and then at the second. */
const REPEAT_MS = [400, 110];

/** The standard mapping's numbers. */
const [A, B, UP, DOWN, LEFT, RIGHT] = [0, 1, 12, 13, 14, 15];
const BUTTONS: Record<number, PadButton | undefined> = {
  2: 'x',
  3: 'y',
  4: 'leftBumper',
  5: 'rightBumper',
  6: 'leftTrigger',
  7: 'rightTrigger',
  8: 'select',
  9: 'start',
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

const NO_MENUS: PadHost = {
  listening: () => document.hasFocus(),
  inMenu: () => false,
  move() {},
  unplugged() {},
};

export function addGamepad<Action extends string>(sink: Sink<Action>, host = NO_MENUS): void {
  const { move, look, primary, buttons, commands } = sink.scheme;
  const held = sink.hold();
  const known = new Map<number, { sticks: Sticks; pressed: boolean[] }>();
  let timer: ReturnType<typeof setInterval> | undefined;
  let direction: MenuMove | null = null;
  let repeatAt = 0;
  /** Whether A went down in play, and not in a menu. */
  let holdingPrimary = false;

  const actionOn = (button: number): Action | undefined => BUTTONS[button] && buttons?.[BUTTONS[button]];

  function press(button: number): void {
    const action = actionOn(button);
    sink.use('gamepad');
    if (button === A && !host.inMenu()) {
      holdingPrimary = true;
      sink.press();
    } else if (button === A) host.move('choose');
    else if (button === B) host.move('back');
    else if (action && commands?.includes(action)) sink.command(action);
    else if (action) sink.press(action);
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
    held.clear();
    if (!host.listening()) return;
    let [right, up, turn, tilt, aIsDown] = [0, 0, 0, 0, false];
    for (const pad of standardPads()) {
      if (!known.has(pad.index)) known.set(pad.index, { sticks: new Sticks(pad.axes), pressed: [] });
      const { sticks, pressed } = known.get(pad.index)!;
      pad.buttons.forEach((button, index) => {
        if (button.pressed && !pressed[index]) press(index);
        pressed[index] = button.pressed;
        const action = button.pressed && actionOn(index);
        if (action) held.set(action, 1);
      });
      sticks.read(pad.axes);
      const { axes } = sticks;
      right += axes[0] + +pressed[RIGHT] - +pressed[LEFT];
      up -= axes[1] + +pressed[DOWN] - +pressed[UP];
      // Squaring leaves more of the stick's travel for fine aim.
      turn += axes[2] * Math.abs(axes[2]);
      tilt -= axes[3] * Math.abs(axes[3]) * (sink.preferences.invertLook ? -1 : 1);
      aIsDown ||= pressed[A];
    }
    holdingPrimary &&= aIsDown;
    if (holdingPrimary && primary) held.set(primary, 1);
    held.push(look, turn, tilt);
    if (host.inMenu()) steerMenu(right, -up);
    else held.push(move, right, up);
    if (right || up || turn || tilt) sink.use('gamepad');
  }

  function watch(): void {
    clearInterval(timer);
    if (standardPads().length > 0) timer = setInterval(poll, POLL_MS);
  }

  watch();
  listen(window, 'gamepadconnected', sink.signal, watch);
  listen(window, 'gamepaddisconnected', sink.signal, (event: GamepadEvent) => {
    held.clear();
    watch();
    if (known.delete(event.gamepad.index)) host.unplugged();
  });
  sink.signal.addEventListener('abort', () => clearInterval(timer));
}
