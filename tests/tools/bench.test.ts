// The benchmark's pure parts.

import { describe, expect, test } from 'vitest';
import { city } from '../../bench/page/city.ts';
import { budgetRow, printed, verdictOf } from '../../bench/report.ts';
import { longestGap, mean, median, rateOf } from '../../bench/statistics.ts';
import { capsOf } from '../../bench/three/caps.ts';
import { wallsOf } from '../../bench/three/walls.ts';
import { checkLevel } from '../../src/game/check/check.ts';
import { prismsOf } from '../../src/engine/level/prisms.ts';
import { compile } from '../../src/game/levels/compile.ts';

test('the median goes by rank, in numeric order', () => {
  const values = Array.from({ length: 200 }, (_, i) => ((i * 77) % 200) + 1);
  expect([median(values), mean(values), median([7]), median([10, 9, 100])]).toEqual([100, 100.5, 7, 10]);
});

test('a stall shows in the rate and the longest gap, wherever it falls', () => {
  const times = Array.from({ length: 150 }, (_, i) => 20 * i).filter((time) => time <= 1200 || time >= 1500);
  expect([0, 1000, 2000].map((from) => rateOf(times, from, from + 1000))).toEqual([50, 36, 50]);
  expect([longestGap(times, 0, 1000), longestGap(times, 0, 3000)]).toEqual([20, 300]);
  expect([longestGap(times, 1300, 2000), longestGap(times, 2000, 3500), longestGap([], 0, 9)]).toEqual([
    200, 520, 9,
  ]);
});

test('a budget is judged by its must and its aim, or left open without the original’s time', () => {
  const verdicts = (values, limits) => values.map((measured) => verdictOf({ measured, ...limits }));
  const expected = ['met', 'aim missed', 'MUST MISSED', 'MUST MISSED'];
  expect(verdicts([1, 2, 2.01, NaN], { must: 2, aim: 1 })).toEqual(expected);
  expect(verdicts([2, 1, 0.99, NaN], { must: 1, aim: 2, atLeast: true })).toEqual(expected);
  expect(verdicts([1], { must: NaN })).toEqual(['needs --original-ms']);
  const row = budgetRow({ what: 'b', measured: 2.01, must: 2 });
  expect(printed('x', { Budgets: [row] })).toMatch(/\| b +\| +2\.01 \| ≤ 2 +\| +\| MUST MISSED/);
});

describe('a city', () => {
  test.each([200, 2000])('has the %i walls asked for', (walls) => {
    expect(prismsOf(city(walls)).flatMap(({ points }) => points)).toHaveLength(walls);
  });

  test('keeps its middle as it grows', () => {
    expect(city(4000).parts.slice(0, 20)).toEqual(city(400).parts);
  });

  test('is a level without problems', () => {
    expect(checkLevel(city(600))).toEqual([]);
  });
});

// By the divergence theorem, faces that close a space and look into it add up to its volume.
test.each([
  [
    'a dome',
    { circle: [0, 0, 5], sides: 64 },
    { dome: [0, 0, 3], radius: 5, rise: 5 },
    Math.PI * (75 + 250 / 3),
  ],
  [
    'a vault',
    { rect: [-5, -4, 5, 4] },
    { vault: [0, 0, 3], along: 0, radius: 5, rise: 5 },
    8 * (30 + 12.5 * Math.PI),
  ],
])('the peer’s mesh encloses a room under %s, less its pier', (_, outline, top, volume) => {
  const room = { fill: 'air', outline, bottom: 0, top };
  const pier = { fill: 'solid', outline: { rect: [1, 1, 3, 3] }, bottom: 0, top: 2 };
  const world = compile({ version: 1, name: 'Room', parts: [room, pier], start: [0, 0, 0, 0] });
  let sixfold = 0;
  for (const { surface, corners } of [...wallsOf(world), ...capsOf(world)]) {
    if (surface.prism.index === 0) continue;
    const [a] = corners;
    for (let i = 2; i < corners.length; i++) {
      const [b, c] = corners.slice(i - 1);
      for (let k = 0; k < 3; k++)
        sixfold -= a[k] * (b[(k + 1) % 3] * c[(k + 2) % 3] - b[(k + 2) % 3] * c[(k + 1) % 3]);
    }
  }
  expect(sixfold / 6 / (volume - 8)).toBeCloseTo(1, 1.5);
});
