// The published examples are sound, and what the pavilion's captions say of its sun is true.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sunlightAt, sunPaths } from '../../../src/engine/world/sun-paths.ts';
import { checkLevel } from '../../../src/game/check/check.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { parseLevel } from '../../../src/game/levels/schema.ts';
import { createState } from '../../../src/game/rules/state.ts';

const text = readFileSync('examples/pavilion/pavilion.json', 'utf8');

test("the pavilion and the tutorial's hut have no problems", () => {
  const [, hut] = /```json\n([^]*?)```/.exec(readFileSync('docs/publishing.md', 'utf8'));
  expect([checkLevel(text), checkLevel(hut)]).toEqual([[], []]);
});

test('the noon sun is 44° high in the north in June, and on each disc on the two days that it is overhead', () => {
  const world = compile(parseLevel(text));
  const noonOn = (date) => createState(world, { date, time: '12:00' }).sun;
  const { altitude, direction } = noonOn('2027-06-21');
  expect([Math.round(altitude), Math.sign(direction[1])]).toEqual([44, 1]);
  const discsOn = (date) =>
    world.level.skylights.map(({ at: [x, y] }) =>
      sunlightAt(world, sunPaths(world, noonOn(date).direction), [x, y, 0.26], [0, 0, 1]),
    );
  for (const date of ['2027-12-11', '2028-01-01'])
    expect(discsOn(date)).toEqual(Array(3).fill(expect.closeTo(1, 4)));
  expect(discsOn('2027-06-21')).toEqual([0, 0, 0]);
});
