// The benchmark's pure parts.

import { describe, expect, test } from 'vitest';
import { city } from '../../bench/page/city.ts';
import { budget, printed } from '../../bench/report.ts';
import { mean, median, percentile } from '../../bench/statistics.ts';
import { capsOf } from '../../bench/three/caps.ts';
import { wallsOf } from '../../bench/three/walls.ts';
import { checkLevel } from '../../src/game/check/check.ts';
import { prismsOf } from '../../src/engine/level/prisms.ts';
import { compile } from '../../src/game/levels/compile.ts';

test('percentiles go by rank, in numeric order', () => {
  const values = Array.from({ length: 200 }, (_, i) => ((i * 77) % 200) + 1);
  expect([median(values), percentile(values, 99), mean(values)]).toEqual([100, 198, 100.5]);
  expect([median([7]), percentile([10, 9, 100], 99)]).toEqual([7, 100]);
});

test('a budget is met, missed, or left open without the original’s time', () => {
  const budgets = [budget('a', 2, 2), budget('b', 2.01, 2), budget('c', 1, NaN), budget('d', NaN, 2)];
  expect(budgets.map(({ met }) => met)).toEqual([true, false, null, false]);
  expect(printed('x', { tables: {}, budgets })).toMatch(/\| b +\| +2\.01 \| +2 \| MISSED/);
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
