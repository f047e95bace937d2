import { expect, test } from 'vitest';
import { bakeInPasses } from '../../../src/engine/light/bake/passes.ts';
import { prismsOf } from '../../../src/engine/level/prisms.ts';
import { faultLevel } from '../level/faults.ts';

/** What twelve bakers that do no work are asked for, if every layout is `side` texels square. */
async function askedFor(rows, side) {
  const level = faultLevel('many-boxes');
  level.parts[0].repeat.count = rows;
  const asked = { worlds: 0, rays: [], grades: [] };
  const idle = {
    open: () => asked.worlds++,
    layOut: () => ({ width: side, height: side }),
    begin() {},
    gather: () => ({ rays: 0 }),
    collect() {},
    counts() {},
    addCounts() {},
    finish: () => ({ cache: {} }),
  };
  const chief = { ...idle, begin: (_layout, _cache, rays) => asked.rays.push(rays) };
  for await (const { grade } of bakeInPasses(
    [chief, ...Array(11).fill(idle)],
    { level, prisms: prismsOf(level), surfaces: [] },
    {},
    { grade: 'quick' },
  ))
    asked.grades.push(grade);
  return asked;
}

test('a large level is copied to fewer bakers, and skips the passes that it gains nothing from', async () => {
  expect(await askedFor(2, 100)).toEqual({ worlds: 12, rays: [8, 8, 16, 16], grades: ['preview', 'quick'] });
  expect(await askedFor(100, 560)).toEqual({ worlds: 2, rays: [8, 16], grades: ['quick'] });
});
