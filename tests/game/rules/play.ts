// Plays the game by input alone, on the Rotunda or on a small level made for one test.

import { rotunda } from '../../../src/game/levels/pantheon/index.ts';
import { noInput } from '../../../src/game/rules/input.ts';
import { step } from '../../../src/game/rules/step.ts';
import { compile } from '../../../src/game/levels/compile.ts';

export const world = compile(rotunda);

export const air = (rect, bottom = 0, top: unknown = 4, more = {}) => ({
  fill: 'air',
  outline: { rect },
  bottom,
  top,
  ...more,
});
export const solid = (rect, bottom, top, more = {}) => ({ ...air(rect, bottom, top, more), fill: 'solid' });

export const small = (parts, more = {}) =>
  compile({ version: 1, name: 'Small', ground: { z: 12 }, parts, start: [0, 0, 0, 0], ...more });

/** Holds an input for so many steps, and calls `each` after every one. */
export function hold(on, state, held, steps, each = () => {}) {
  for (let i = 0; i < steps; i++) {
    step(on, state, { ...noInput(), ...held });
    each();
  }
  return state;
}

export const stepsIn = (seconds) => Math.round(seconds / 0.016);
export const wrap = (degrees) => degrees - 360 * Math.round(degrees / 360);
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The input that runs straight at a point. */
export function towards({ player }, [x, y]) {
  const bearing = (Math.atan2(x - player.position[0], y - player.position[1]) * 180) / Math.PI;
  return { ...noInput(), forward: 1, lookX: wrap(bearing - player.heading) };
}

/** Walks from point to point, and throws if it is held up. `each` is given every input. */
export function follow(on, state, route, each: (input) => void = () => {}) {
  for (const point of route) {
    for (let steps = 0; !state.won && apart(state.player.position, point) > 0.1; steps++) {
      if (steps > 1000) throw new Error(`Held up at ${state.player.position.join()} on the way to ${point}`);
      const input = towards(state, point);
      step(on, state, input);
      each(input);
    }
  }
  return state;
}

export const eventsOf = ({ events }) => events.list.slice(0, events.count).map(({ kind }) => kind);

/** Someone mashing the controls: each call gives the next step's input. */
export function masher({ between, pick }) {
  let held = noInput();
  return () => {
    if (between(0, 1) < 0.04) {
      held = {
        ...held,
        forward: pick([1, 1, 1, 0, -1]),
        strafe: pick([0, 0, 1, -1]),
        turn: pick([0, 0, between(-1, 1)]),
        tilt: pick([0, 1, -1]),
      };
    }
    const lookX = between(0, 1) < 0.02 ? between(-120, 120) : 0;
    return { ...held, lookX, jump: between(0, 1) < 0.03, toggleRain: between(0, 1) < 0.001 };
  };
}
