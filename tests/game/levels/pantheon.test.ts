import { expect, test } from 'vitest';
import { WEATHERED_RED } from '../../../src/game/levels/pantheon/palette.ts';
import { pantheon } from '../../../src/game/levels/pantheon/visit.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { gapAt } from '../../../src/engine/world/locate.ts';
import { survey } from '../../support/survey.ts';

const { world, sight, tape, floor, ceiling, isSolid } = survey(pantheon, 355);

test('the rotunda is 43.3 wide, under a hemisphere that springs at 21.65', () => {
  expect(tape([0, 0, 17], 30) + tape([0, 0, 17], 210)).toBeCloseTo(43.3, 0);
  for (const altitude of [10, 30, 50, 70]) {
    expect(sight([0, 0, 21.65], 100, altitude).distance).toBeCloseTo(21.65, 1);
  }
});

test('the oculus is 8.9 across', () => {
  expect(tape([0, 0, 42.95], 90) + tape([0, 0, 42.95], 270)).toBeCloseTo(8.9, 1);
});

test('the lower cornice is at 13, and the drum is about 56 across and 30 high', () => {
  expect(floor(21, 4.5, 15)).toBeCloseTo(13);
  expect(isSolid([0, -27.8, 5])).toBe(true);
  expect(isSolid([0, -27.9, 5])).toBe(false);
  expect(floor(0, -27.5, 50)).toBeCloseTo(30);
});

test('the door faces 355°, and its opening is 6 by 12', () => {
  expect(sight([0, 0, 10.1], 0).distance).toBeGreaterThan(30);
  expect(tape([0, 30.9, 2], 90)).toBeCloseTo(3);
  expect(tape([0, 30.9, 2], 270)).toBeCloseTo(3);
  expect(ceiling(0, 31.1)).toBeCloseTo(12);
  expect(sight([0, 29, 7.5], 90).finish.material).toBe('bronze');
  expect(sight([0, 29, 7.6], 90).finish.material).not.toBe('bronze');
});

test('the portico is 34.2 wide, on columns 14.15 tall and 1.48 thick', () => {
  expect(floor(17.05, 38)).toBeCloseTo(0);
  expect(floor(17.15, 38)).toBeLessThan(0);
  expect(ceiling(0, 45)).toBeCloseTo(14.15);
  expect(4.5 - 2 * tape([0, 45, 3], 90)).toBeCloseTo(1.48);
});

test('the pediment is pitched at about 23°', () => {
  const pitch = Math.atan((floor(2, 40, 50) - floor(12, 40, 50)) / 10);
  expect((pitch * 180) / Math.PI).toBeCloseTo(23, 0);
});

test('the obelisk is 6.34 tall, and 14.52 with fountain and cross', () => {
  const paving = floor(10, 68.6);
  const heights = Array.from({ length: 1600 }, (_, centimetres) => centimetres / 100 + 0.005);
  const granite = heights.filter(
    (z) => sight([0.045, 72, paving + z], 180).finish.tint === WEATHERED_RED.tint,
  );
  expect(floor(0, 68.6, 50) - paving).toBeCloseTo(14.52);
  // The sight line passes beside the cross's stem, so a little under the very tip.
  expect(granite.length / 100).toBeCloseTo(6.34 - (0.045 / 0.33) * 0.6, 1);
});

test('it is a dry, untimed visit with true pitch, and five captions stand where one can walk', () => {
  expect(pantheon).toMatchObject({ goal: 'none', camera: 'true', showers: false });
  expect(pantheon.captions.map(({ title }) => title.slice(4)).sort()).toEqual([
    'coffers',
    'columns',
    'drains',
    'inscription',
    'oculus',
  ]);
  for (const { at } of pantheon.captions)
    expect(gapAt(world, vector(at[0], at[1], at[2] + 1))).not.toBeNull();
});
