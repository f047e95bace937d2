import { expect, test } from 'vitest';
import { ALL_SYSTEMS } from '../../../src/game/rules/all-systems.ts';
import { PlayedRun } from '../../../src/game/rules/run.ts';
import { SavedRuns } from '../../../src/game/storage/saved-runs.ts';
import { noInput } from '../../../src/game/rules/input.ts';
import { HOUR_STEPS, STEP_BYTES } from '../../../src/game/rules/recorder.ts';
import { Playback } from '../../../src/game/rules/replay.ts';
import { compile } from '../../../src/game/levels/compile.ts';

const world = compile({
  version: 1,
  name: 'Room',
  parts: [{ fill: 'air', outline: { rect: [-8, -8, 8, 8] }, bottom: 0, top: 4 }],
  start: [0, 0, 0, 0],
});
const circling = { take: () => ({ ...noInput(), forward: 1, turn: 1 }) };

function play(run, steps) {
  for (let i = 0; i < steps; i++) run.step();
  return run;
}

test('false starts do not push a long run out, and a run with no progress is not kept', () => {
  const runs = new SavedRuns(false);
  for (const steps of [2000, ...Array(30).fill(20), 0, 0]) {
    const run = new PlayedRun(ALL_SYSTEMS, world, {}, circling);
    runs.follow(run);
    play(run, steps);
  }
  const kept = runs.others(() => true).map(([, { replay }]) => replay.result.steps);
  expect(kept).toContain(2000);
  expect(kept).not.toContain(0);
  expect(kept.length).toBeLessThanOrEqual(8);
});

test('a run that goes on from its replay is the run that never stopped', () => {
  const replay = play(new PlayedRun(ALL_SYSTEMS, world, {}, circling), 300).replay();
  const playback = new Playback(world, replay);
  while (playback.advance());
  const resumed = play(new PlayedRun(ALL_SYSTEMS, world, replay.scene, circling, playback), 200);
  const whole = play(new PlayedRun(ALL_SYSTEMS, world, {}, circling), 500);
  expect(resumed.state).toEqual(whole.state);
  expect(resumed.replay()).toEqual(whole.replay());
});

test('a run keeps its inputs past the hour', () => {
  const run = new PlayedRun(ALL_SYSTEMS, world, {}, circling);
  for (; run.state.steps < HOUR_STEPS + 2; run.state.steps++) run.recorder.record(circling.take());
  const { inputs } = run.replay();
  expect([inputs.length, inputs[0], inputs.at(-STEP_BYTES)]).toEqual([
    (HOUR_STEPS + 2) * STEP_BYTES,
    127,
    127,
  ]);
});
