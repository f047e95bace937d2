import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { covering, greyMaterials } from '../../../src/engine/resources/stand-ins.ts';
import { noSprites } from '../../../src/engine/resources/no-sprites.ts';

import { checkLevel } from '../../../src/game/check/check.ts';
import { parseLevel } from '../../../src/game/levels/schema.ts';
import { LevelError } from '../../../src/engine/level/problem.ts';
import { estimateLighting } from '../../../src/engine/light/estimate.ts';
import { Daylight, daylightOf } from '../../../src/engine/sky/daylight.ts';
import { materialsIn } from '../../../src/engine/materials/catalog.ts';
import { renderOnCpu } from '../../../src/engine/render/cpu/renderer.ts';
import { noInput } from '../../../src/game/rules/input.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { step } from '../../../src/game/rules/step.ts';
import { castShadows } from '../../../src/engine/view/shadow-map.ts';
import { gatherProps } from '../../../src/game/props/all.ts';
import { Viewer } from '../../../src/game/viewer.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { mutant } from './mutate.ts';

// FUZZ_SEEDS=100-5000 looks further.
const [FIRST, LAST] = (process.env.FUZZ_SEEDS ?? '0-100').split('-').map(Number);
const VIEW = {
  width: 24,
  height: 18,
  camera: 'shear',
  blend: 1,
  zoom: 1,
  turn: 0,
  tilt: 0,
  seconds: Infinity,
};
const viewer = new Viewer(gatherProps);

/** The CPU renderer throws on any pixel that is not a number. */
function playAndDraw(world) {
  const state = createState(world, { rain: 0.5 });
  const shadow = castShadows(world, state.sun.direction);
  const daylight = new Daylight();
  daylightOf(daylight, state.sun.direction, 0);
  const resources = {
    world,
    materials: covering(greyMaterials(), materialsIn(world)),
    detail: 1,
    sprites: noSprites(),
    lighting: estimateLighting(world, daylight),
    shadow,
    nextShadow: shadow,
    shadowBlend: 0,
    comingShadow: null,
  };
  for (const quality of ['fast', 'full']) {
    expect(renderOnCpu(viewer.look(resources, state, { ...VIEW, quality })).data).toHaveLength(24 * 18 * 4);
    for (let i = 0; i < 60; i++) step(world, state, { ...noInput(), forward: 1, turn: 0.2, jump: i === 30 });
  }
  expect([...state.player.position].every(Number.isFinite)).toBe(true);
}

function outcomeOf(text) {
  const problems = checkLevel(text);
  for (const { message, line, column } of problems) {
    expect(message).toMatch(/^["A-Z].*[.?]$/);
    expect(message).not.toMatch(/undefined|NaN|Invalid|\[object/);
    expect(Math.min(line, column)).toBeGreaterThan(0);
  }
  try {
    playAndDraw(compile(parseLevel(text)));
    return 'drawn';
  } catch (error) {
    const isClear = error instanceof LevelError || error.message.startsWith('pose cannot be at');
    if (!isClear || problems.length === 0) throw error;
    return 'refused';
  }
}

test('a damaged level either loads and draws, or gets a clear error', () => {
  const outcomes = { drawn: 0, refused: 0 };
  for (let seed = FIRST; seed < LAST; seed++) {
    expect.soft(() => outcomes[outcomeOf(mutant(seed))]++, `seed ${seed}`).not.toThrow();
  }
  expect(Math.min(outcomes.drawn, outcomes.refused)).toBeGreaterThan((LAST - FIRST) / 4);
});

test('a vault whose outline has shrunk to nothing still draws', () => {
  const level = JSON.parse(readFileSync('examples/room.json', 'utf8'));
  level.parts.push({ ...level.parts[0], outline: { rect: [1, 1, 1, 1] } });
  expect(outcomeOf(JSON.stringify(level))).toBe('drawn');
});
