// A frame taken in play is drawn again from what it records, and a record is never trusted.

import { vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { readPng, writePng } from '../../../src/engine/image/png.ts';
import { loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { hash } from '../../../src/engine/math/random.ts';
import { budgetFor } from '../../../src/game/stills/parity.ts';
import { viewsOf } from '../../../src/game/stills/views.ts';
import { playOf, recordedPlay, stateAt, withPlay } from '../../../src/game/stills/play-record.ts';
import { sceneOfState } from '../../../src/game/rules/scene-of-state.ts';
import { metadataOf, recordedScene, unlocatedLevel } from '../../../src/game/stills/record.ts';
import { noInput } from '../../../src/game/rules/input.ts';
import { parseScene } from '../../../src/game/rules/scene.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { step } from '../../../src/game/rules/step.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { noise } from '../../engine/image/samples.ts';
import { asShipped, evenlyLit } from '../../support/stills.ts';

const COURT = {
  version: 1,
  name: 'Cour d’été 庭',
  ground: { z: 4 },
  parts: [{ fill: 'air', outline: { rect: [-8, -8, 8, 8] }, bottom: 0, top: 'sky' }],
  start: [0, -6, 0, 0],
  sigils: [
    { planet: 'sol', at: [0, -3, 1.3] },
    { planet: 'luna', at: [5, 5, 1.3] },
  ],
  flocks: [{ circle: [0, 2, 3], z: 0, pigeons: 3 }],
};

/** Walks ahead, weaving a little, and turns the rain on at once. */
function played(world, scene, steps) {
  const state = createState(world, scene);
  for (let index = 0; index < steps; index++)
    step(world, state, { ...noInput(), forward: 1, lookX: hash(index, 1) - 0.5, toggleRain: index === 0 });
  return state;
}

function throughFile(world, state) {
  const written = withPlay(metadataOf(sceneOfState(state)), playOf(world, state));
  const { metadata } = readPng(writePng(noise(1, 1), written));
  return { scene: recordedScene(metadata), play: recordedPlay(metadata) };
}

test.each([
  ['rotunda', 'clouds, birds and wet paving', (level) => [level.start], 140],
  ['rotunda', 'a sigil that has just been taken', ({ sigils: [{ at }] }) => [[at[0], at[1], 0, 0]], 3],
  [
    'hypogeum',
    'a figure in mirrors, a portal passed and a fall down a well',
    (level) =>
      viewsOf({ level: 'hypogeum' }, level)
        .slice(3)
        .map(({ scene }) => scene.pose),
    60,
  ],
])('in the %s, the record gives the same pixels: %s', async (name, _, posesIn, steps) => {
  const { world, still } = await asShipped(name);
  const draw = async (state) =>
    (await still({ size: '64x48' }, (blank) => Object.assign(blank, state))).picture.data;
  for (const pose of posesIn(world.level)) {
    const state = played(world, { pose }, steps);
    const { scene, play } = throughFile(world, state);
    const taken = await draw(state);
    expect(Buffer.compare(await draw(stateAt(world, scene, play)), taken)).toBe(0);
    expect(Buffer.compare(await draw(createState(world, { ...scene, pose })), taken)).not.toBe(0);
  }
});

test('every step through a portal and down a well is a place that a record can return to', async () => {
  const world = compile(await loadBuiltIn('hypogeum'));
  for (const { scene: view } of viewsOf({ level: 'hypogeum' }, world.level).slice(4)) {
    const state = createState(world, view);
    let longestStep = 0;
    for (let index = 0; index < 150; index++) {
      const before = state.player.position.slice();
      step(world, state, { ...noInput(), forward: 1 });
      longestStep = Math.max(longestStep, vec3.distance(before, state.player.position));
      const { scene, play } = throughFile(world, state);
      expect(JSON.stringify(playOf(world, stateAt(world, scene, play)))).toBe(JSON.stringify(play));
    }
    expect(longestStep).toBeGreaterThan(2);
  }
});

describe('a record of play', () => {
  const world = compile(COURT);
  const state = played(world, {}, 50);
  const { scene, play } = throughFile(world, state);

  test('gives way to a scene that has been changed, and to another level', () => {
    expect(stateAt(world, scene, play)).toMatchObject({ taken: [true, false], sigils: 1, hour: state.hour });
    const other = { pose: [1, 1, 90, 0], time: '15:00', rain: 1, seed: 9 };
    const { player, hour, weather, birds } = createState(world, other);
    expect(stateAt(world, other, play)).toMatchObject({ player, hour, weather, birds, sigils: 1 });
    const elsewhere = compile({ ...COURT, name: 'Elsewhere' });
    expect(stateAt(elsewhere, scene, play)).toEqual(createState(elsewhere, scene));
  });

  test('cannot put the player in the rock', () => {
    const buried = { ...play, player: { ...play.player, position: [50, 0, -9], heading: 0, pitch: 0 } };
    expect(() => stateAt(world, { pose: [50, 0, 0, 0, -9] }, buried)).toThrow(/^pose cannot be at 50,0/);
  });

  test.each([
    ['{', /not JSON/],
    ['null', /it must be an object/],
    [' '.repeat(1_000_001), /the limit is 1,000,000 characters/],
    [{ version: 2 }, /a later release/],
    [{ seconds: -1 }, /seconds must be a number from 0/],
    [{ hour: undefined }, /hour is missing/],
    [{ weather: { ...play.weather, rain: 1e9 } }, /weather\.rain must be a number from 0 to 1/],
    [{ player: { ...play.player, position: [0, null, 0] } }, /player\.position\.1 must be a number/],
    [{ takenAt: Array(17).fill(1) }, /takenAt must be a list of 0 to 16/],
    [{ birds: Array(545).fill(play.birds[0]) }, /birds must be a list of 0 to 544/],
    [{ birds: [{ ...play.birds[0], kind: 'eagle' }] }, /birds\.0\.kind must be one of/],
  ])('that is damaged is refused with the cause (%#)', (damage, cause) => {
    const RotundaPlay = typeof damage === 'string' ? damage : JSON.stringify({ ...play, ...damage });
    expect(() => recordedPlay({ RotundaPlay })).toThrow(cause);
  });

  test('is not needed: a frame with a scene alone is that scene', () => {
    expect(stateAt(world, scene, recordedPlay(metadataOf(scene)))).toEqual(createState(world, scene));
  });
});

test('a frame of a level that has no path names it, and is not taken for the Rotunda', () => {
  const { metadata } = readPng(writePng(noise(1, 1), metadataOf({ level: COURT })));
  expect(unlocatedLevel(metadata)).toBe(COURT.name);
  expect(unlocatedLevel(metadataOf({ level: 'levels/court.json' }))).toBeUndefined();
});

test('fov is the angle across the shorter side', () => {
  const still = evenlyLit(COURT);
  for (const [size, fov] of [
    ['16x8', 90],
    ['8x16', 30],
    ['8x8', 150],
    ['8x8', 10],
  ]) {
    const { focal } = still({ size, fov, stage: 'depth' }).frame.camera;
    expect((2 * Math.atan(4 / focal) * 180) / Math.PI).toBeCloseTo(fov, 9);
  }
  for (const fov of ['0', 180, 'wide', '']) expect(() => parseScene({ fov })).toThrow(/^fov .* 10 to 150/);
});

test.each([
  ['ANGLE (Microsoft, Microsoft Basic Render Driver (0x0000008C) Direct3D11 vs_5_0 ps_5_0, D3D11)', 'strict'],
  ['Apple Software Renderer', 'strict'],
  ['softpipe', 'strict'],
  ['ANGLE (Microsoft Corporation, D3D12 (NVIDIA GeForce RTX 3060), OpenGL 4.2)', 'hardware'],
  ['Apple GPU', 'hardware'],
])('%s is held to the %s budget', (renderer, budget) => expect(budgetFor(renderer)).toBe(budget));
