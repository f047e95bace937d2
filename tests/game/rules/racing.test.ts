import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { vector } from '../../../src/engine/math/vector.ts';
import { dateOf } from '../../../src/engine/sky/civil-time.ts';
import { beamCentre } from '../../../src/game/rules/beam.ts';
import { dailyDayOf, dailyScene } from '../../../src/game/rules/daily.ts';
import { Ghost, splitsOf } from '../../../src/game/rules/ghost.ts';
import { noInput } from '../../../src/game/rules/input.ts';
import { Recorder } from '../../../src/game/rules/recorder.ts';
import { hashOf, replayOf } from '../../../src/game/rules/replay-link.ts';
import { decodeReplay, encodeReplay, Playback } from '../../../src/game/rules/replay.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { step } from '../../../src/game/rules/step.ts';
import { sunOn } from '../../../src/game/rules/sun.ts';
import { dice } from '../../support/random-levels.ts';
import { winningRoute } from '../../support/route.ts';
import { air, follow, hold, small, stepsIn, world } from './play.ts';

const hall = small([air([-3, -3, 3, 30])], {
  sigils: [20, 10].map((y) => ({ planet: 'sol', at: [0, y, 1.3] })),
});
const recorder = new Recorder(hall, {});
const run = follow(hall, createState(hall), [[0, 20]], (input) => recorder.record(input));
const replay = recorder.finish(run);

test('a ghost is where its run was, between steps too, and has its split times', () => {
  const [ghost, stance] = [new Ghost(hall, replay), { feet: vector() }];
  expect([ghost.stanceAt(0, stance), ghost.stanceAt(1, stance)]).toEqual([true, false]);
  while (ghost.advance());
  ghost.stanceAt(62.5, stance);
  // A second at 6 m/s; and each sigil is taken from a metre away.
  expect(stance.feet[1]).toBeCloseTo(6, 5);
  expect(splitsOf(ghost.state)).toEqual([9, 19].map((metres) => expect.closeTo(metres / 6, 1)));
  expect(() => new Ghost(world, replay)).toThrow('another level');
});

describe('a link', () => {
  const hash = hashOf(replay);

  test('holds its replay, even at the end of a sentence or over two lines', () => {
    expect(hash).toMatch(/^#run=[\w-]+$/);
    const wrapped = `${hash.slice(0, 70)}%0D%0A${hash.slice(70)}`;
    for (const sent of [hash, `${hash}).`, wrapped])
      expect(replayOf(sent)).toEqual(decodeReplay(encodeReplay(replay)));
  });

  test('that is cut anywhere says so', () => {
    for (let end = 5; end < hash.length; end++)
      expect(() => replayOf(hash.slice(0, end))).toThrow('cut short');
  });

  test('is refused for a run that is too long', () => {
    const die = dice(1);
    const inputs = Uint8Array.from({ length: 9 * 42_000 }, () => die.between(0, 256));
    expect(() => hashOf({ ...replay, inputs, result: { ...replay.result, steps: 42_000 } })).toThrow(
      'too long for a link of 500,000 characters',
    );
  });
});

describe('the daily run', () => {
  const days = Array.from({ length: 366 }, (_, i) => dateOf(Date.UTC(2028, 0, 1 + i)));

  test('is known by its scene, and by no other', () => {
    const scene = { level: 'rotunda', ...dailyScene('2027-06-05') };
    expect([scene.date, dailyDayOf(scene)]).toEqual(['2027-06-05', '2027-06-05']);
    const others = [{ time: '09:00' }, { rain: 0 }, { seed: 20271399 }, { level: 'pantheon' }];
    expect(others.filter((change) => dailyDayOf({ ...scene, ...change }))).toEqual([]);
    expect(new Set(days.map((day) => dailyScene(day).pose.join())).size).toBeGreaterThan(100);
  });

  test('has the beam within reach of the floor, on every day, from its 40th second to its 120th', () => {
    const at = vector();
    for (const day of days) {
      const { date, time } = dailyScene(day);
      const [hours, minutes] = time.split(':').map(Number);
      for (const seconds of [40, 80, 120]) {
        const sun = sunOn({}, date, hours + minutes / 60 + seconds / 150);
        expect(beamCentre(world, { sun }, at) && at[2] < 2 && Math.hypot(at[0], at[1]) < 22, day).toBe(true);
      }
    }
  });

  test('has a walk from each of its starts to the hall, and is won at the end of its season', () => {
    const starts = new Set(days.map((day) => dailyScene(day).pose.join()));
    const outside = [...starts].map((pose) => pose.split(',').map(Number)).filter(([, y]) => y > 20);
    expect(outside).toHaveLength(7);
    for (const pose of outside) {
      const toDoor =
        pose[1] > 60
          ? [
              [Math.sign(pose[0]) * 6.5, 60],
              [0, 47],
            ]
          : [[0, 41.8]];
      follow(world, createState(world, { pose }), [...toDoor, [0, 41]]);
    }
    const state = createState(world, { ...dailyScene('2028-09-21'), pose: [0, 10, 0, 0] });
    follow(world, state, winningRoute.slice(2, -1));
    const beam = vector();
    beamCentre(world, state, beam);
    expect(follow(world, state, [[0.9 * beam[0], 0.9 * beam[1]]]).won).toBe(true);
  });
});

describe('a beam that lies on the last sigil', () => {
  function lastSigil(rules?) {
    const state = createState(world, { pose: [-15.35, 15.35, 315, 0], time: '10:13' });
    state.taken.fill(true)[4] = false;
    state.sigils = 6;
    step(world, state, noInput(), rules);
    expect(state.sigils).toBe(7);
    return state;
  }

  test('waits to be asked: by Use, by a walk further in, or by leaving and coming back', () => {
    expect(hold(world, lastSigil(), {}, stepsIn(1)).won).toBe(false);
    expect(hold(world, lastSigil(), { use: true }, 1).won).toBe(true);
    expect(follow(world, lastSigil(), [[-13, 13]]).won).toBe(true);
    const left = hold(world, hold(world, lastSigil(), { forward: 1 }, 6), {}, stepsIn(0.6));
    expect([left.won, left.innerRadius]).toEqual([false, null]);
    expect(hold(world, left, { forward: -1 }, 10).won).toBe(true);
  });

  test('ends a replay of rules 2 at once, as it did', () => {
    expect(lastSigil(2).won).toBe(true);
    const playback = new Playback(world, decodeReplay(readFileSync('tests/game/rules/rules-2.replay')));
    while (playback.advance());
    expect([playback.replay.rules, playback.state.won, playback.matchesResult]).toEqual([2, true, true]);
  });
});
