import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { noInput } from '../../../src/game/rules/input.ts';
import { MAX_STEPS, Recorder } from '../../../src/game/rules/recorder.ts';
import { decodeReplay, encodeReplay, Playback } from '../../../src/game/rules/replay.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { step } from '../../../src/game/rules/step.ts';
import { dice } from '../../support/random-levels.ts';
import { winningRoute } from '../../support/route.ts';
import { air, follow, masher, small, world } from './play.ts';

const recorder = new Recorder(world, { level: 'rotunda', quality: 'fast' });
const winner = follow(world, createState(world), winningRoute, (input) => recorder.record(input));
const replay = recorder.finish(winner);
const file = encodeReplay(replay);

describe('a replay', () => {
  test('of a winning run is small, and plays to the same end', () => {
    expect(file.length).toBeLessThan(2000);
    const read = decodeReplay(file);
    expect(read.scene).toEqual({ level: 'rotunda' });
    expect(read.result).toMatchObject({ won: true, score: winner.score });
    const playback = new Playback(world, read);
    expect(playback.matchesResult).toBe(false);
    while (playback.advance());
    expect(playback.state).toEqual(winner);
    expect(playback.matchesResult).toBe(true);
  });

  test('gives the same state step for step, whatever the input and the scene', () => {
    const scene = { pose: [0, 5, 10, 0], time: '13:59', rain: 0.3, seed: 9 };
    const die = dice(1);
    const [state, tape, next] = [createState(world, scene), new Recorder(world, scene), masher(die)];
    const summary = ({ player, weather, sun, birds }) =>
      JSON.stringify([player, weather, sun, birds.map((bird) => [...bird.position])]);
    const states = Array.from({ length: 1200 }, (_, i) => {
      const input = {
        ...next(),
        lookY: die.between(-3, 3),
        camera: { 300: 'true', 900: 'shear' }[i] ?? null,
      };
      tape.record(input);
      step(world, state, input);
      return summary(state);
    });
    const playback = new Playback(world, decodeReplay(encodeReplay(tape.finish(state))));
    expect(states.findIndex((expected) => !playback.advance() || summary(playback.state) !== expected)).toBe(
      -1,
    );
    expect(playback.advance()).toBe(false);
  });

  test('may be empty, and may not be longer than four hours', () => {
    const room = small([air([-2, -2, 2, 2])]);
    const [state, tape] = [createState(room), new Recorder(room, {})];
    expect(new Playback(room, decodeReplay(encodeReplay(tape.finish(state)))).advance()).toBe(false);
    const input = noInput();
    for (; state.steps <= MAX_STEPS; state.steps++) tape.record(input);
    expect(() => encodeReplay(tape.finish(state))).toThrow('a replay holds four hours');
  });
});

describe('a replay that cannot be played gets a clear message', () => {
  test('when it is cut short or has any byte changed', () => {
    const clear = /^This (file is not a Rotunda replay|replay is damaged: |replay is in format \d+, and)/;
    for (let at = 0; at < file.length; at += at < 40 ? 1 : 7) {
      expect(() => decodeReplay(file.subarray(0, at))).toThrow(clear);
      expect(() => decodeReplay(file.with(at, file[at] ^ 0x10))).toThrow(clear);
    }
  });

  test('when its checksum is right but its contents are not', () => {
    const claiming = (steps) => ({ result: { ...replay.result, steps } });
    const read = (changes) => () => decodeReplay(encodeReplay({ ...replay, ...changes }));
    expect(read(claiming(5))).toThrow('damaged: it does not hold 5 steps.');
    expect(read(claiming(9000))).toThrow('damaged: it does not hold 9000 steps.');
    expect(read(claiming(-1))).toThrow('damaged: its header is not that of a run.');
    expect(read({ scene: null })).toThrow('damaged: its header is not that of a run.');
    expect(read({ scene: { rain: 7 } })).toThrow('damaged: rain cannot be 7');
  });

  test('when it was made for another level, or under other rules', () => {
    const edited = { ...world, level: { ...world.level, swifts: 3 } };
    expect(() => new Playback(small([air([-2, -2, 2, 2])]), replay)).toThrow(
      'another level: "Rotunda", not "Small".',
    );
    expect(() => new Playback(edited, replay)).toThrow('another version of "Rotunda"');
    expect(() => new Playback(world, { ...replay, rules: 0 })).toThrow('made under rules 0');
  });

  test("but not when the level's file has only been tidied", () => {
    const reordered = { ...world, level: Object.fromEntries(Object.entries(world.level).reverse()) };
    expect(new Playback(reordered, replay).advance()).toBe(true);
  });
});

test('the level, the world and the simulation use only arithmetic that is exact in every engine', () => {
  const inexact =
    /Math\.(a?(sin|cos|tan)h?|atan2|exp|expm1|log\w*|pow|hypot|cbrt|random)\b|\*\*|Date\.now|vec\d\.(angle|random|rotate)/;
  const files = ['engine/level', 'engine/world', 'game/levels', 'game/rules'].flatMap((folder) =>
    readdirSync(`src/${folder}`, { recursive: true }).map((name) => `src/${folder}/${String(name)}`),
  );
  const sources = [...files, 'src/engine/sky/sun.ts'].filter((path) => path.endsWith('.ts'));
  const code = (path) => readFileSync(path, 'utf8').replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
  expect(sources.length).toBeGreaterThan(40);
  expect(sources.filter((path) => inexact.test(code(path)))).toEqual([]);
});
