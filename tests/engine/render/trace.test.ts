// The path tracer against answers that are known without it.

import { expect, test } from 'vitest';
import { vector } from '../../../src/engine/math/vector.ts';
import { checkTraceable, pathTrace } from '../../../src/engine/render/trace/progressive.ts';
import { errorOf, levelOf, room } from '../light/rig.ts';
import { ALBEDO, BLACK, greenOf, GREY, paint, run, sceneOf } from './trace-rig.ts';

const slab = (rect, bottom, top, wall) => ({ fill: 'solid', outline: { rect }, bottom, top, wall });
const OUTDOORS = { ground: { z: 0 } };
const FIELD = levelOf([slab([-5, -5, 5, 5], 0, 1, GREY)], OUTDOORS);
const FURNACE = levelOf([{ wall: paint('#bcbcbc', 0.3), parts: [room([-3, -2, 3, 2], 3)] }]);

test('a closed furnace glows at the sum of all its bounces, whatever is outside', async () => {
  const scene = sceneOf(FURNACE, [1, 0, 2], { sky: 5, sunlight: 5 });
  expect(errorOf(await greenOf(scene, 512), (0.3 * ALBEDO) / (1 - ALBEDO))).toBeLessThan(0.015);
});

test('a plane has its albedo under a uniform sky, and that times the cosine under the sun', async () => {
  expect(errorOf(await greenOf(sceneOf(FIELD, [0, 0, 3], { sky: 2 }), 8), 2 * ALBEDO)).toBeLessThan(0.005);
  const sunlit = sceneOf(FIELD, [0, 0, 3], { sunlight: 1 });
  expect(errorOf(await greenOf(sunlit, 8), ALBEDO / 2)).toBeLessThan(0.005);
  expect((await run(sunlit, 1)).data[3]).toBeCloseTo(2, 5);
});

test('at night a lamp lights a plane by the inverse square and the cosine, and a roof shades it', async () => {
  const lamps = [{ at: [6, 0, 9], brightness: 200, tint: '#ffffff' }];
  const under = (parts) =>
    greenOf(
      sceneOf({ ...FIELD, parts: [...FIELD.parts, ...parts], lamps }, [0, 0, 2], { sun: vector(0, 0, -1) }),
      8,
    );
  expect(errorOf(await under([]), (ALBEDO * 200 * 0.8) / 10 ** 2)).toBeLessThan(0.03);
  expect(await under([slab([-5, -5, 5, 5], 4, 4.1, BLACK)])).toBeLessThan(0.001);
});

test('the sun is a disc half a degree wide', async () => {
  // The edge of a roof 40 m up, under a sun at the zenith, has a penumbra of 37 cm.
  const level = levelOf([...FIELD.parts, slab([-5, -5, 0, 5], 41, 41.01, BLACK)], OUTDOORS);
  const radius = 40 * Math.tan((0.2665 * Math.PI) / 180);
  for (const across of [-1.1, 0, 0.5, 1.1]) {
    const x = Math.max(-1, Math.min(1, across));
    const uncovered = 0.5 + (Math.asin(x) + x * Math.sqrt(1 - x * x)) / Math.PI;
    const scene = sceneOf(level, [across * radius, 0, 1.1], { sunlight: 1, sun: vector(0, 0, 1) });
    expect(Math.abs((await greenOf(scene, 128)) / ALBEDO - uncovered)).toBeLessThan(0.035);
  }
});

test('the floor under a skylight has the form factor of a disc', async () => {
  const skylight = { fill: 'air', outline: { circle: [0, 0, 1], sides: 64 }, bottom: 3, top: 'sky' };
  const parts = [
    room([-4, -4, 4, 4], 4, { wall: BLACK, ceiling: BLACK, floor: GREY }),
    { ...skylight, wall: BLACK },
  ];
  const level = levelOf(parts, { ground: { z: 4.002 } });
  for (const off of [0, 3]) {
    const sum = off ** 2 + 4 ** 2 + 1;
    const formFactor = (1 - (sum - 2) / Math.sqrt(sum ** 2 - 4 * off ** 2)) / 2;
    const scene = sceneOf(level, [off, 0, 1], { sky: 1 });
    expect(errorOf(await greenOf(scene, 2048), ALBEDO * formFactor)).toBeLessThan(0.02);
  }
});

test('a mirror shows nine tenths of the lamp behind the eye, at the length of the whole path', async () => {
  const parts = [
    room([-2, -4, 2, 3], 3, { wall: BLACK, floor: BLACK, ceiling: BLACK }),
    slab([-0.2, -4, 0.2, -3], 0, 2, paint('#030303', 1000)),
  ];
  const links = [{ mirror: { left: [-1, 3], right: [1, 3], bottom: 0 }, height: 2 }];
  const mirrored = sceneOf(levelOf(parts, { links }), [0, 0, 1], { down: false });
  expect(errorOf(await greenOf(mirrored, 4), 0.9 * 1000 * (3 / 255) ** 2.2)).toBeLessThan(0.005);
  expect((await run(mirrored, 1)).data[3]).toBeCloseTo(9, 3);
});

test('a seed gives the same bytes on any number of workers, and another seed gives others', async () => {
  const scene = sceneOf(FURNACE, [1, 0, 2], { side: 96 });
  const alone = Buffer.from((await run(scene, 2)).data.buffer);
  expect(alone.equals(Buffer.from((await run(scene, 2, 3)).data.buffer))).toBe(true);
  expect(alone.equals(Buffer.from((await run(scene, 2, 1, 2)).data.buffer))).toBe(false);
});

test('it refuses what it cannot draw, and stops when a worker fails', async () => {
  for (const samples of [0, 1.5, NaN, 1e7]) expect(() => checkTraceable(samples)).toThrow('whole number');
  expect(() => checkTraceable(1, 'albedo')).toThrow('albedo');
  const broken = (onError) => (onError(), { remote: { open: () => new Promise(() => {}) }, end() {} });
  await expect(pathTrace(sceneOf(FIELD, [0, 0, 3]), broken, 1)).rejects.toThrow('could not be started');
});
