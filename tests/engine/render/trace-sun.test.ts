// The path tracer's sunlight through links and past movers, against levels that have neither.

import { expect, test } from 'vitest';
import { vector } from '../../../src/engine/math/vector.ts';
import { withMovers } from '../../../src/engine/world/movers.ts';
import { errorOf, levelOf, room, sunFrom } from '../light/rig.ts';
import { twinsOf } from '../light/sun-rooms.ts';
import { ALBEDO, BLACK, greenOf, GREY, sceneOf } from './trace-rig.ts';

const SUN = { sunlight: 1, sun: sunFrom(40, 180) };
const seen = (level, eye, samples) => greenOf(sceneOf(level, eye, SUN), samples);
const twins = twinsOf({ wall: GREY });

test.each([
  ['portal', [22.5, 0.2, -5], [24.5, -1.5, -5]],
  ['well', [19.8, 2.8, 1], [21.5, -1, 1]],
])(
  'a %s lights a room as if it were not there, in the patch and in the shade',
  async (name, patch, shade) => {
    const { linked, plain, twinOf } = twins[name];
    const inPatch = await seen(linked, patch, 32);
    expect(inPatch).toBeGreaterThan(ALBEDO * SUN.sun[2]);
    expect(errorOf(inPatch, await seen(plain, twinOf(patch), 32))).toBeLessThan(0.01);
    expect(errorOf(await seen(linked, shade, 512), await seen(plain, twinOf(shade), 512))).toBeLessThan(0.08);
  },
);

test('a mirror lights a room as its doubled room would, less the tenth that it keeps', async () => {
  const { linked, plain, twinOf } = twins.mirror;
  for (const eye of [
    [-0.2, -2.6, 1],
    [1.5, -1, 1],
  ]) {
    const doubled = (await seen(plain, eye, 512)) + (await seen(plain, twinOf(eye), 512));
    // All of this light has met the mirror once, and a share of it again.
    const share = (await seen(linked, eye, 512)) / doubled;
    expect(share).toBeLessThan(0.91);
    expect(share).toBeGreaterThan(eye[0] < 0 ? 0.88 : 0.76);
  }
});

test('a heliostat throws a patch where it is turned, whose penumbra is that of the whole way', async () => {
  const parts = [room([-30, -30, 30, 30], 'sky', { wall: BLACK, floor: GREY })];
  const heliostats = [{ at: [0, 0, 0], facing: 180, width: 2, height: 2, sill: 2, paint: BLACK }];
  const doors = [{ pane: { left: [-10, 3], right: [-10, -3], bottom: 0 }, height: 3, paint: BLACK }];
  const level = levelOf(parts, { heliostats, doors, ground: { z: 0.1 } });
  const altitude = Math.atan(3 / 20);
  const sun = vector(0, -Math.cos(altitude), Math.sin(altitude));
  const gain = async (y, movers, samples = 8) => {
    const scene = sceneOf(level, [-20, y, 0.1], { sunlight: 1, sun });
    const world = withMovers(scene.world, movers);
    return (await greenOf({ ...scene, world }, samples)) / (ALBEDO * sun[2]) - 1;
  };
  const turned = { facings: [225], openings: [1] };
  expect(await gain(0, turned)).toBeCloseTo(0.9, 1);
  expect(await gain(0, { ...turned, openings: [0] })).toBeCloseTo(0, 1);
  expect(await gain(0, { ...turned, facings: [230] })).toBeCloseTo(0, 1);
  // Half way out through the penumbra, a fifth of the disc is seen.
  const radius = (Math.hypot(20, 3) - Math.SQRT1_2) * Math.tan((0.2665 * Math.PI) / 180);
  expect(Math.abs((await gain(Math.SQRT1_2 + radius / 2, turned, 128)) / 0.9 - 0.196)).toBeLessThan(0.04);
});
