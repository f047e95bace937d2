// Layouts, the instant estimate, and the curve that lifts dim light.

import { expect, test } from 'vitest';
import type { Volume } from '../../../src/engine/level/format.ts';
import { planLayouts } from '../../../src/engine/light/bake/layout.ts';
import { mapCharts } from '../../../src/engine/light/chart-mapping.ts';
import { fillBorder, listCharts } from '../../../src/engine/light/charts.ts';
import { carryLighting, estimateLighting, matchesOf } from '../../../src/engine/light/estimate.ts';
import { PROBE_SIZE } from '../../../src/engine/light/lighting.ts';
import { liftFor, openShade, regionCode } from '../../../src/engine/light/local-exposure.ts';
import { Daylight, daylightOf } from '../../../src/engine/sky/daylight.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { linkedLevel } from '../../support/random-levels.ts';
import { DOWN, errorOf, levelOf, lightAlong, lightUp, NIGHT, room, sunFrom } from './rig.ts';

const column: Volume = { fill: 'solid', outline: { circle: [2, 0, 0.6] }, bottom: 0, top: 3 };
const step: Volume = { fill: 'solid', outline: { rect: [-3, -1, -2, 1] }, bottom: 0, top: 0.1 };
const yard = levelOf([room([-4, -4, 4, 4], 'sky'), column, step]);

test.each([1, 2, 12])(
  'filtering anywhere on a surface reads only its own texels, at coarseness %i',
  (coarseness) => {
    const world = compile(yard);
    const layout = planLayouts(world)(coarseness);
    const owners = new Uint32Array(layout.width * layout.height).fill(1e6);
    for (const chart of listCharts(world, layout)) {
      for (let row = 0; row < chart.rows; row++) {
        const start = chart.first + row * chart.stride;
        owners.fill(chart.surface.id, start, start + chart.columns);
      }
      fillBorder(owners, chart);
    }
    const { mapping } = mapCharts(world, layout);
    for (const { id, bounds } of world.surfaces) {
      for (const [a, b] of [
        [0, 1],
        [2, 1],
        [0, 3],
        [2, 3],
      ]) {
        const x = bounds[a] * mapping[4 * id] + mapping[4 * id + 2] - 0.5;
        const y = bounds[b] * mapping[4 * id + 1] + mapping[4 * id + 3] - 0.5;
        for (const across of [Math.floor(x), Math.ceil(x)]) {
          for (const up of [Math.floor(y), Math.ceil(y)]) expect(owners[across + up * layout.width]).toBe(id);
        }
      }
    }
  },
);

test('light runs round a column without a seam', async () => {
  const lightOn = (await lightUp(yard)).under(sunFrom(30, 100));
  const round = Array.from({ length: 721 }, (_, i) => {
    const [x, y] = [Math.sin((i * Math.PI) / 360), Math.cos((i * Math.PI) / 360)];
    return lightOn([2 + x, y, 1], [-x, -y, 0])[1];
  });
  expect(Math.max(...round) / Math.min(...round)).toBeGreaterThan(1.15);
  round.slice(1).forEach((light, i) => expect(errorOf(light, round[i])).toBeLessThan(0.01));
});

test('a level with no bake is readable at once, by day and by night', () => {
  const world = compile(yard);
  for (const sun of [sunFrom(50, 180), NIGHT]) {
    const lighting = estimateLighting(world, daylightOf(new Daylight(), sun, 0));
    const [floor, east, west] = [DOWN, [1, 0, 0], [-1, 0, 0]].map(
      (way) => lightAlong(world, lighting, [0, 3, 1], way)[1],
    );
    expect(Math.min(floor, east, west)).toBeGreaterThan(0.05);
    expect(new Set([floor, east, west]).size).toBe(3);
  }
});

test('after an edit, unchanged faces keep their light and new ones take the light around them', async () => {
  const { world, under } = await lightUp(yard);
  const before = under(sunFrom(50, 180), { physical: false });
  const block: Volume = { fill: 'solid', outline: { rect: [-1, 2, 1, 3] }, bottom: 0, top: 1 };
  const orb = { at: [0, 0, 1] as [number, number, number], radius: 0.2 };
  const edited = compile({ ...yard, parts: [yard.parts[0], block, column, step], orbs: [orb, orb] });
  const after = carryLighting(edited, before.lighting, matchesOf(edited, world));
  expect(lightAlong(edited, after, [0, 0, 1], [1, 0, 0])).toEqual(before([0, 0, 1], [1, 0, 0]));
  expect(errorOf(lightAlong(edited, after, [0, 2.5, 2], DOWN)[1], before([0, 2.5, 2], DOWN)[1])).toBeLessThan(
    0.3,
  );
  expect(after.probes).toHaveLength(2 * PROBE_SIZE ** 2);
});

test('lifted light still rises with the light, from zero, and bright light is left nearly alone', () => {
  const lift = (level: number): number => liftFor(regionCode(level, 0));
  let last = 0;
  for (let level = 1e-6; level < 50; level *= 1.1) {
    expect(level * lift(level)).toBeGreaterThan(last);
    last = level * lift(level);
  }
  expect(lift(0)).toBeLessThan(150);
  expect(lift(50)).toBeLessThan(1.15);
});

test('daylight grows without a jump from a readable night to noon', () => {
  let last = openShade(daylightOf(new Daylight(), NIGHT, 0))[1];
  expect(last).toBeGreaterThan(0.015);
  for (let altitude = -20; altitude <= 90; altitude += 0.1) {
    const daylight = daylightOf(new Daylight(), sunFrom(altitude, 90), 0);
    const shade = openShade(daylight)[1];
    expect(shade / last).toBeGreaterThanOrEqual(0.999);
    expect(shade / last).toBeLessThan(1.04);
    if (altitude < 0) expect(daylight.sun[0]).toBe(0);
    last = shade;
  }
});

test.each([
  ['an empty level', levelOf([])],
  ['the widest level', levelOf([room([-9999, -9999, 9999, 9999], 'sky')])],
  ['a random level with links', linkedLevel(1)],
])('%s bakes into a texture that any GPU takes, with light that is a number everywhere', async (_, level) => {
  const { charts, ambient } = (await lightUp(level, { grade: 'preview' })).under(sunFrom(50, 100)).lighting;
  expect(Math.max(charts.width, charts.height)).toBeLessThanOrEqual(2048);
  expect([...charts.mapping, ...ambient.samples].every(Number.isFinite)).toBe(true);
  expect(Math.max(...ambient.samples)).toBeGreaterThan(0.05);
});
