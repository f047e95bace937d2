import { expect, test } from 'vitest';
import { createEvents } from '../../../src/game/rules/events.ts';
import { noInput } from '../../../src/game/rules/input.ts';
import { walk } from '../../../src/game/rules/moves.ts';
import { Player, PLAYER } from '../../../src/game/rules/player.ts';
import { Recorder } from '../../../src/game/rules/recorder.ts';
import { decodeReplay, encodeReplay, Playback } from '../../../src/game/rules/replay.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { copyBody } from '../../../src/engine/world/body.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { faultFile, faultLevel } from '../../engine/level/faults.ts';
import { dice } from '../../support/random-levels.ts';
import { air, apart, hold, masher, small, solid, stepsIn, towards } from './play.ts';

const events = createEvents();

/** Whether running some way, if need be with a jump, takes a copy of the player a body's width away. */
function canLeave(world, player) {
  const copy = new Player(PLAYER);
  for (const jump of [false, true]) {
    for (let turn = 0; turn < 360; turn += 15) {
      copyBody(copy, player);
      Object.assign(copy, { heading: player.heading + 180 + turn, climb: player.climb });
      for (let i = 0; i < 60; i++) {
        events.count = 0;
        walk(world, copy, { ...noInput(), forward: 1, jump }, events);
        if (apart(copy.position, player.position) > 0.7) return true;
      }
    }
  }
  return false;
}

/** A room with a mound or two of any shape, each under something low. */
function lowRoom({ between, whole, pick }) {
  const curved = (z, radius, rise) =>
    pick([
      { cone: [0, 0, z + rise], radius, rise },
      { dome: [0, 0, z], radius, rise },
      { vault: [0, 0, z], along: 0, radius, rise },
      {
        slope: [
          [-radius, 0, z],
          [radius, 0, z + rise],
        ],
      },
    ]);
  const spot = [between(-1, 1), between(-1, 1)];
  const placed = () => ({ at: spot.map((value) => value + between(-1, 1)), turn: between(0, 360) });
  const parts = [air([-5, -5, 5, 5], 0, 7)];
  const [radius, rise] = [between(0.6, 2), between(0.3, 2)];
  const outline = { circle: [0, 0, radius], sides: whole(4, 14) };
  parts.push({ fill: 'solid', outline, bottom: 0, top: curved(0, radius, rise), ...placed() });
  for (let count = whole(1, 2); count > 0; count--) {
    const [w, h, z] = [between(0.2, 1.5), between(0.2, 1.5), between(Math.max(rise, 1.8), 2.9)];
    const bottom = count === 1 ? pick([z, curved(z, Math.hypot(w, h), between(0.3, 1.5))]) : 2;
    parts.push(solid([-w, -h, w, h], bottom, 5, placed()));
  }
  return { world: small(parts, { start: [0, -4.5, 0, 0] }), spot };
}

test('the player who walks up a cone until a slab is in the way can walk back', () => {
  const world = compile(faultLevel('frozen-cone'));
  const state = hold(world, createState(world), { forward: 1 }, stepsIn(2));
  const stopped = [...state.player.position];
  hold(world, state, { forward: -1 }, stepsIn(0.3));
  expect(apart(state.player.position, stopped)).toBeGreaterThan(1);
});

test('the player can always leave a curved floor under a low ceiling', () => {
  const trapped = [];
  // The later seeds have pockets that a stride can enter, in which the body fits but cannot get far.
  for (const seed of [...Array(50).keys(), 1399, 2043, 3497, 4109, 4444, 4652, 5833, 5946]) {
    const die = dice(seed);
    const { world, spot } = lowRoom(die);
    const state = createState(world);
    const mash = masher(die);
    for (let leg = 0; leg < 12; leg++) {
      const target = spot.map((value) => value + die.between(-1.5, 1.5));
      for (let i = 0; i < 30; i++) hold(world, state, leg % 4 === 3 ? mash() : towards(state, target), 1);
      if (canLeave(world, state.player)) continue;
      trapped.push(`${seed} at ${state.player.position.join()}`);
      break;
    }
  }
  expect(trapped).toEqual([]);
});

test.each([
  ['frozen-cone', [-1.4449395725666503, 0.26419627963671816, 0.3584516658025323]],
  ['hairline-wall', [5.65, 1.514497035743119, 0]],
])('a replay of rules 1 on %s ends where it did, and the same input now goes on', (name, end) => {
  const world = compile(faultLevel(name));
  const old = decodeReplay(faultFile(`${name}.replay`));
  const endOf = (replay) => {
    const playback = new Playback(world, decodeReplay(encodeReplay(replay)));
    while (playback.advance());
    expect(playback.matchesResult).toBe(true);
    return [...playback.state.player.position];
  };
  expect(endOf(old)).toEqual(end);
  const { rules } = new Recorder(world, {}).finish(createState(world));
  expect(apart(endOf({ ...old, rules }), end)).toBeGreaterThan(1);
});
