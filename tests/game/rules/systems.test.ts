import { expect, test } from 'vitest';
import { loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { validateLevel } from '../../../src/game/levels/schema.ts';
import { ALL_SYSTEMS } from '../../../src/game/rules/all-systems.ts';
import { noInput } from '../../../src/game/rules/input.ts';
import { startWith, stepWith } from '../../../src/game/rules/simulation.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { step } from '../../../src/game/rules/step.ts';
import { YARD } from './mechanisms.ts';

test('birds whose rules come late are just where they would have been, though the player has scared them', async () => {
  const world = compile(await loadBuiltIn('rotunda'));
  const [whole, late] = [createState(world), startWith({}, world, {})];
  let takeOffs = 0;
  for (let i = 0; i < 300; i++) {
    step(world, whole, { ...noInput(), forward: 1 });
    stepWith({}, world, late, { ...noInput(), forward: 1 });
    takeOffs += whole.events.list
      .slice(0, whole.events.count)
      .filter(({ kind }) => kind === 'take-off').length;
  }
  expect(takeOffs).toBeGreaterThan(0);
  expect(late.birds).toEqual([]);
  ALL_SYSTEMS.birds.catchUp(world, late);
  expect({ ...late, events: null }).toEqual({ ...whole, events: null });
});

test('a level with mechanisms does not start without their rules', () => {
  expect(() => startWith({}, compile(validateLevel(YARD)), {})).toThrow('needs the rules for mechanisms');
});
