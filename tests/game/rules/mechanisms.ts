// Works heliostats and gnomons by input alone, and a small yard that has one of everything.

import { noInput } from '../../../src/game/rules/input.ts';
import { step } from '../../../src/game/rules/step.ts';
import { air, solid, towards, wrap } from './play.ts';

/** The morning sun is low in the east. A mirror that faces 140° sends it south to the receiver, which opens the door. */
export const YARD = {
  version: 1,
  name: 'Yard',
  ground: { z: 0, paint: 'marble' },
  date: '2027-03-20',
  time: '07:00',
  parts: [
    air([-9, -9, 9, 12], 0, 'sky', { wall: 'marble' }),
    solid([-3, 6, 3, 11], 0, 4, { wall: 'brick' }),
    air([-2.5, 6.5, 2.5, 10.5], 0, 3.5, { wall: 'plaster' }),
    air([-1, 6, 1, 6.5], 0, 3, { wall: 'plaster' }),
    solid([-1, -4.4, 1, -4], 0, 1.6, { wall: 'plaster' }),
  ],
  start: [-2, 0, 90, 0],
  heliostats: [{ at: [0, 0, 0], facing: 100, range: [60, 200] }],
  receivers: [{ name: 'south', at: [0, -4, 0.7], facing: 0 }],
  doors: [{ pane: { left: [-1, 6.25], right: [1, 6.25], bottom: 0 }, height: 3, receivers: ['south'] }],
  gnomons: [{ at: [-6, 0, 0], hours: [6.5, 9] }],
  hints: [
    { at: [0, 0, 0], radius: 8, texts: ['The disc wants <b>sun</b>.', 'Turn the mirror to the right.'] },
  ],
  sigils: [{ planet: 'sol', at: [0, 9, 1.3] }],
};

/** Taps Use on a thing that is in reach until `remaining()` is 0, and waits for it to stop. */
function work(world, state, kind, index, remaining, isMoving, each) {
  const { at } = world.level[`${kind}s`][index];
  const play = (input) => {
    const whole = { ...noInput(), ...input };
    step(world, state, whole);
    each(whole);
  };
  for (let taps = 0; Math.abs(remaining()) > 1e-6; taps++) {
    play({ lookX: wrap(towards(state, at).lookX + 20 * Math.sign(remaining())) });
    const { reach } = state.mechanisms;
    if (reach?.kind !== kind || reach.index !== index) throw new Error(`${kind} ${index} is out of reach`);
    if (taps > 400) throw new Error(`${kind} ${index} has no stop there`);
    play({ use: true });
    while (isMoving() && !state.won) play({});
  }
  return state;
}

/** Turns a heliostat to a bearing, the short way unless it has a range. `each` is given every input. */
export function turnTo(world, state, index, facing, each: (input) => void = () => {}) {
  const { movers, wantedFacings } = state.mechanisms;
  const [from] = world.level.heliostats[index].range ?? [];
  const along = (bearing) => wrap(bearing - from - 179.999);
  const remaining = () =>
    from === undefined ? wrap(facing - wantedFacings[index]) : along(facing) - along(wantedFacings[index]);
  const isMoving = () => movers.facings[index] !== wantedFacings[index];
  return work(world, state, 'heliostat', index, remaining, isMoving, each);
}

/** Winds a gnomon to a solar hour. */
export function windTo(world, state, index, hour, each: (input) => void = () => {}) {
  const isMoving = () => state.mechanisms.wantedHour !== null;
  return work(world, state, 'gnomon', index, () => hour - state.hour, isMoving, each);
}
