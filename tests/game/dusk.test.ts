// Lamps, lit windows, jets and the night sky, in a level small enough to draw in a moment.

import { expect, test } from 'vitest';
import { chartOver } from '../../src/engine/light/charts.ts';
import { Lamplight } from '../../src/engine/light/compose/lamplight.ts';
import { vector } from '../../src/engine/math/vector.ts';
import { Billboards } from '../../src/engine/view/billboards.ts';
import { Daylight, daylightOf } from '../../src/engine/sky/daylight.ts';
import { Hit, trace } from '../../src/engine/world/trace.ts';
import { compile } from '../../src/game/levels/compile.ts';
import { validateLevel } from '../../src/game/levels/schema.ts';
import { gatherProps } from '../../src/game/props/all.ts';
import { SPRITE } from '../../src/game/props/sprite-names.ts';
import { createState } from '../../src/game/rules/state.ts';
import { brightness, evenlyLit } from '../support/stills.ts';

const yard = validateLevel({
  version: 1,
  name: 'Yard',
  start: [0, -8, 0, 0],
  parts: [
    {
      fill: 'air',
      outline: { rect: [-9.6, -9.6, 9.6, 9.6] },
      bottom: 0,
      top: 'sky',
      wall: 'facade',
      floor: 'plain',
    },
    { fill: 'solid', outline: { rect: [-4.2, -3, -4, 3] }, bottom: 0, top: 13.2 },
  ],
  ground: { z: 13.2 },
  lamps: [{ at: [0, 0, 8], brightness: 40, tint: '#ff0000' }],
  jets: [{ at: [0, 0, 1], velocity: [2, 0, 4], z: 0 }],
});
const still = evenlyLit(yard);
const { resources } = still({ size: '16x16' }).frame;

function propsAt(time, sprite, seconds = 0) {
  const state = Object.assign(createState(resources.world, { time }), { seconds });
  const props = new Billboards();
  gatherProps(
    props,
    resources,
    state,
    1,
    vector(0, -8, 1.6),
    daylightOf(new Daylight(), state.sun.direction, 0),
  );
  return props.list.filter((prop) => prop.sprite === SPRITE[sprite]);
}

test("a lamp's light falls off as the inverse square, has its colour, and is stopped by a wall", () => {
  const world = compile(yard);
  const hit = new Hit();
  trace(world, vector(0, 0, 1), vector(0, 0, -1), 2, hit);
  const light = new Lamplight(world).on(chartOver(hit.surface, 48, 48));
  const at = (x) => light.subarray(3 * (24 * 48 + Math.floor(24 + x / 0.4)));
  for (const x of [0.2, 3, 6.2]) {
    const ideal = (40 * 8) / Math.hypot(x, 8) ** 3;
    expect(Math.abs(at(x)[0] / ideal - 1)).toBeLessThan(0.05);
    expect(at(x)[1]).toBe(0);
  }
  expect(at(-6.2)[0]).toBe(0);
});

test('windows light one by one at dusk, each on a window of its wall', () => {
  const counts = ['12:00', '18:42', '22:00'].map((time) => propsAt(time, 'window').length);
  expect(counts[0]).toBe(0);
  expect(counts[1]).toBeGreaterThan(0);
  expect(counts[2]).toBeGreaterThan(counts[1]);
  for (const { centre } of propsAt('22:00', 'window')) {
    const [along, out] = [Math.abs(centre[0]), Math.abs(centre[1])].sort((a, b) => a - b);
    expect([out, along % 3.2, centre[2] % 3.3]).toEqual(
      [9.6, 1.6, 1.65].map((metres) => expect.closeTo(metres)),
    );
  }
});

test('a jet follows its parabola, and moves', () => {
  const [before, after] = [0, 0.05].map((seconds) =>
    propsAt('12:00', 'spray', seconds).map(({ centre }) => centre),
  );
  expect(after).not.toEqual(before);
  expect(Math.max(...before.map(([, , z]) => z))).toBeCloseTo(1 + 4 ** 2 / (2 * 9.8), 1);
  const flight = (4 + Math.sqrt(4 ** 2 + 2 * 9.8)) / 9.8;
  expect([...before.at(-1)]).toEqual([2 * flight, 0, 0].map((metres) => expect.closeTo(metres)));
});

test('at midnight the moon is due south, as high as the sun is low', () => {
  const { altitude } = createState(resources.world, { time: '00:00' }).sun;
  const towards = (heading) =>
    brightness(
      still({
        pose: [0, 10.1, heading, -altitude, 13.2],
        camera: 'true',
        time: '00:00',
        size: '64x64',
        fov: 30,
      }).colourAt(32, 32),
    );
  expect(towards(180)).toBeGreaterThan(towards(150) + 60);
});
