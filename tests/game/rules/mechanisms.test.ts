import { describe, expect, test } from 'vitest';
import { compile } from '../../../src/game/levels/compile.ts';
import { validateLevel } from '../../../src/game/levels/schema.ts';
import { DEFAULT_KEYS } from '../../../src/game/input/default-keys.ts';
import { ALL_SYSTEMS } from '../../../src/game/rules/all-systems.ts';
import { hintAt } from '../../../src/game/rules/hints.ts';
import { loadSettings } from '../../../src/game/storage/settings.ts';
import { Recorder } from '../../../src/game/rules/recorder.ts';
import { decodeReplay, encodeReplay, Playback } from '../../../src/game/rules/replay.ts';
import { PlayedRun } from '../../../src/game/rules/run.ts';
import { changedParts } from '../../../src/game/rules/scene-change.ts';
import { sceneOfState } from '../../../src/game/rules/scene-of-state.ts';
import { parseScene, sceneToQuery } from '../../../src/game/rules/scene.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { step } from '../../../src/game/rules/step.ts';
import { beamsOf } from '../../../src/game/ui/map/beams.ts';
import { dice } from '../../support/random-levels.ts';
import { turnTo, windTo, YARD } from './mechanisms.ts';
import { apart, eventsOf, follow, hold, masher, stepsIn } from './play.ts';

const yardWith = (more) => compile(validateLevel({ ...YARD, ...more }));
const yard = yardWith({});
const latched = yardWith({ doors: [{ ...YARD.doors[0], latch: true }] });
const facingOf = (state) => state.mechanisms.movers.facings[0];
const openingOf = (state) => state.mechanisms.movers.openings[0];
const tap = (world, state, input = {}) => hold(world, hold(world, state, { use: true, ...input }, 1), {}, 40);

describe('a heliostat', () => {
  test('turns a stop for each tap, smoothly, to the side that is looked at', () => {
    const state = createState(yard, { pose: [-2, 0, 100, 0] });
    const facings = [];
    hold(yard, hold(yard, state, { use: true }, 1), {}, 20, () => facings.push(facingOf(state)));
    expect(facings.at(-1)).toBe(105);
    expect(Math.max(...facings.slice(1).map((facing, i) => facing - facings[i]))).toBeLessThan(0.6);
    expect(facingOf(tap(yard, state, { lookX: -20 }))).toBe(100);
  });

  test('goes on while Use is held, wherever the player then looks, up to the end of its range', () => {
    const state = hold(yard, createState(yard, { pose: [-2, 0, 80, 0] }), { use: true }, 1);
    expect(facingOf(hold(yard, state, { use: true, turn: 1 }, stepsIn(4)))).toBe(60);
    hold(yard, state, { lookX: 80 - state.player.heading }, 1);
    expect(eventsOf(hold(yard, state, { use: true, way: -1 }, 1))).toEqual(['end-stop']);
  });

  test('turns back at the end of its range, and goes on that way', () => {
    const state = hold(yard, createState(yard, { pose: [-2, 0, 80, 0], facings: [65] }), {}, 1);
    expect([1, 2, 3].map(() => facingOf(tap(yard, state)))).toEqual([60, 65, 70]);
  });

  test('goes clockwise from dead ahead, and the way that a button names from anywhere', () => {
    const state = createState(yard, { pose: [-2, 0, 87, 0] });
    expect([{}, { way: -1 }].map((input) => facingOf(tap(yard, state, input)))).toEqual([105, 100]);
  });

  test('waits for a held Use to be let go as a receiver comes on', () => {
    const state = createState(yard, { pose: [-2, 0, 100, 0] });
    while (!state.mechanisms.lit[0]) hold(yard, state, { use: true }, 1);
    hold(yard, hold(yard, state, { use: true }, stepsIn(0.6)), {}, 200);
    expect([state.mechanisms.lit[0], openingOf(state)]).toEqual([true, 1]);
  });

  test('is out of reach from afar, and through a wall', () => {
    expect(facingOf(tap(yard, createState(yard, { pose: [-2.6, 0, 90, 0] })))).toBe(100);
    const walled = yardWith({ heliostats: [{ at: [2, 5.1, 0], facing: 100 }] });
    expect(createState(walled, { pose: [2, 7, 180, 0] }).mechanisms.reach).toBe(null);
  });
});

test('a receiver is on just when the law of reflection says that the beam is on it', () => {
  const radians = (degrees) => (degrees * Math.PI) / 180;
  let lit = 0;
  for (const time of ['06:30', '07:00', '08:00', '09:00']) {
    for (let facing = 100.3; facing < 180; facing += 0.7) {
      const { sun, mechanisms } = createState(yard, { time, facings: [facing] });
      const [nx, ny] = [Math.sin(radians(facing)), Math.cos(radians(facing))];
      const along = sun.direction[0] * nx + sun.direction[1] * ny;
      const back = [sun.direction[0] - 2 * along * nx, sun.direction[1] - 2 * along * ny, sun.direction[2]];
      const seesSun = ([x, z]) => {
        const length = -(x * nx - 3.97 * ny) / (back[0] * nx + back[1] * ny);
        const height = z + length * back[2];
        const across = Math.hypot(x + length * back[0], -3.97 + length * back[1]);
        return length > 0 && across < 0.6 && height > 0.5 && height < 2.3;
      };
      // prettier-ignore
      const samples = [[0, 0.7], [0.21, 0.7], [-0.21, 0.7], [0, 0.49], [0, 0.91]];
      expect(mechanisms.lit[0], `${time}, ${facing}`).toBe(samples.some(seesSun));
      lit += mechanisms.lit[0];
    }
  }
  expect(lit).toBeGreaterThan(20);
});

describe('a door', () => {
  test('stops the player until its receiver is on, and shuts again when that goes off', () => {
    const state = createState(yard);
    expect(() => follow(yard, state, [[0, 9]])).toThrow('Held up');
    turnTo(yard, follow(yard, state, [[-2, 0]]), 0, 140);
    expect(openingOf(hold(yard, state, {}, 100))).toBe(1);
    expect(openingOf(hold(yard, turnTo(yard, state, 0, 100), {}, 100))).toBe(0);
  });

  test('needs all of its receivers', () => {
    const receivers = [...YARD.receivers, { name: 'dark', at: [0, 10.5, 1], facing: 180 }];
    const world = yardWith({ receivers, doors: [{ ...YARD.doors[0], receivers: ['south', 'dark'] }] });
    const state = hold(world, createState(world, { facings: [140] }), {}, 10);
    expect([state.mechanisms.lit, openingOf(state)]).toEqual([[true, false], 0]);
  });

  test('with a latch stays open, once a body could have passed', () => {
    const after = (opening) =>
      openingOf(hold(latched, createState(latched, { openings: [opening] }), {}, 100));
    expect([0.55, 0.6].map(after)).toEqual([0, 1]);
  });

  test('never comes down on the player, who cannot hold it open by leaning on it', () => {
    const die = dice(3);
    for (let run = 0; run < 12; run++) {
      const pose = [die.between(-0.6, 0.6), die.between(4, 6.4), 0, 0];
      const state = createState(yard, { pose, openings: [die.between(0.6, 1)] });
      const next = masher(die);
      for (let i = 0; i < 150; i++) {
        step(yard, state, next());
        const [x, y, z] = state.player.position;
        if (Math.abs(x) < 1 && Math.abs(y - 6.25) < 0.38 && z < 3)
          expect(3 * openingOf(state)).toBeGreaterThan(z + 1.75 - 0.04);
      }
    }
    const leaning = createState(yard, { pose: [0, 5.5, 0, 0], openings: [0.5] });
    expect(openingOf(hold(yard, leaning, { forward: 1 }, 100))).toBe(0);
  });
});

describe('a gnomon', () => {
  test('alone moves the sun: both ways, and within its hours', () => {
    const state = hold(yard, createState(yard, { pose: [-4.5, 0, 280, 0] }), {}, 100);
    expect(state.hour).toBe(7);
    expect(tap(yard, state).hour).toBe(430 / 60);
    expect(hold(yard, state, { use: true }, stepsIn(6)).hour).toBe(9);
    expect(state.sun).toEqual(createState(yard, { time: '09:00' }).sun);
    expect(hold(yard, hold(yard, state, { lookX: -20 }, 1), { use: true }, stepsIn(6)).hour).toBe(6.5);
  });

  test('cannot be walked through', () => {
    const state = createState(yard, { pose: [-4, 0.1, 270, 0] });
    hold(yard, state, { forward: 1 }, 40, () =>
      expect(apart(state.player.position, [-6, 0])).toBeGreaterThan(0.649),
    );
    expect(state.player.position[0]).toBeLessThan(-6);
  });
});

test('a replay holds Use, and a saved run goes on from the middle of a turn', () => {
  const [state, recorder] = [createState(latched), new Recorder(latched, {})];
  const record = (input) => recorder.record(input);
  windTo(latched, follow(latched, state, [[-4.5, 0]], record), 0, 7.5, record);
  turnTo(latched, follow(latched, state, [[-2, 0]], record), 0, 135, record);
  const holding = { take: () => ({ ...masher(dice(1))(), forward: 0, strafe: 0, use: true, way: 1 }) };
  const playBack = (replay) => {
    const playback = new Playback(latched, decodeReplay(encodeReplay(replay)));
    while (playback.advance());
    return playback;
  };
  const first = new PlayedRun(ALL_SYSTEMS, latched, {}, holding, playBack(recorder.finish(state)));
  for (let i = 0; i < 30; i++) first.step();
  const second = new PlayedRun(ALL_SYSTEMS, latched, {}, holding, playBack(first.replay()));
  for (let i = 0; i < 150; i++) [first, second].forEach((run) => run.step());
  expect(second.state).toEqual(first.state);
  expect([first.state.hour, openingOf(first.state)]).toEqual([7.5, 1]);
  expect(
    follow(latched, first.state, [
      [0, 5],
      [0, 9],
    ]).won,
  ).toBe(true);
});

test('a scene poses the movers, and a state gives that scene back', () => {
  const scene = parseScene({ facings: '-220' });
  const state = createState(yard, scene);
  expect([state.mechanisms.movers, state.altered]).toEqual([{ facings: [140], openings: [1] }, true]);
  expect(sceneToQuery(sceneOfState(state))).toContain('facings=140&openings=1');
  expect(changedParts(ALL_SYSTEMS, yard, state, { openings: [0.5] }).mechanisms.movers).toEqual({
    facings: [140],
    openings: [0.5],
  });
  expect(() => createState(yard, { facings: [1, 2] })).toThrow('cannot be 1,2: the level has 1 heliostat.');
  expect(() => parseScene({ openings: '2' })).toThrow('openings cannot be "2"');
});

test('the hint is that of the deepest circle, but not once its receiver is on', () => {
  const hint = (radius, more) => ({ at: [0, 0, 0], radius, texts: ['A nudge.'], ...more });
  const world = yardWith({ hints: [hint(4), hint(6, { until: 'south' })] });
  const scenes = [{}, { facings: [140] }, { facings: [140], pose: [5, 0, 0, 0] }];
  expect(scenes.map((scene) => hintAt(world.level, createState(world, scene)))).toEqual([1, 0, -1]);
});

test('keys that were stored before Use stay as they are, and Use gets one that is free', () => {
  const { use: _, hint: __, ...old } = DEFAULT_KEYS;
  const load = (keys) => loadSettings(() => ({ getItem: () => JSON.stringify({ version: 1, keys }) })).keys;
  expect(load({ ...old, jump: ['KeyJ'] })).toEqual({ ...DEFAULT_KEYS, jump: ['KeyJ'] });
  const taken = { ...old, jump: ['KeyG'], map: ['KeyH', 'KeyV'] };
  expect(load(taken)).toEqual({ ...taken, use: ['KeyB'], hint: ['KeyX'] });
});

test("the map's beam runs from the mirror to the receiver's wall, and there is none off its back", () => {
  const beamsWith = (facing) => beamsOf({ world: yard, state: createState(yard, { facings: [facing] }) });
  const [[from, to], ...others] = beamsWith(140);
  expect([apart(from, [0, 0]) < 0.01, apart(to, [0, -4]) < 0.1, others]).toEqual([true, true, []]);
  expect(beamsWith(200)).toEqual([]);
});
