// The baker against answers that are known without it.

import { describe, expect, test } from 'vitest';
import type { Level, Pane, Volume } from '../../../src/engine/level/format.ts';
import { skyColourOf } from '../../../src/engine/light/local-exposure.ts';
import { Daylight, daylightOf } from '../../../src/engine/sky/daylight.ts';
import { hash } from '../../../src/engine/math/random.ts';
import { ALBEDOS, bakeOf, BLACK, DOWN, errorOf, levelOf, lightUp, NIGHT, RED, room, sunFrom } from './rig.ts';

const NOON = sunFrom(60, 180);

/** A glowing slab under a ceiling 3 m up. */
const panel = (rect): Volume => ({
  fill: 'solid',
  outline: { rect },
  bottom: 2.95,
  top: 3,
  ceiling: { material: 'plain', glow: 3 },
});

test('a closed furnace glows evenly, at the sum of all its bounces, within 2%', async () => {
  const glow = 0.3;
  const hall = {
    fill: 'air',
    outline: { circle: [0, 0, 3], sides: 24 },
    bottom: 0,
    top: { dome: [0, 0, 2], radius: 3, rise: 2 },
  };
  const column = { fill: 'solid', outline: { circle: [1.5, 0, 0.4] }, bottom: 0, top: 1.5 };
  const parts = [room([-1, 0, 1, 5], 1.8), hall, column] as Volume[];
  const { under } = await lightUp(levelOf([{ wall: { material: 'marble', glow }, parts }]), {
    grade: 'good',
  });
  const lightOn = under(NOON);
  for (let i = 0; i < 300; i++) {
    const light = lightOn(
      [0, 0.5, 1],
      [0, 1, 2].map((axis) => hash(i, axis) - 0.5),
    );
    ALBEDOS.marble.forEach((albedo, c) =>
      expect(errorOf(light[c], (glow * albedo) / (1 - albedo))).toBeLessThan(0.02),
    );
  }
});

test('the floor under a skylight has the form factor of a disc', async () => {
  const [radius, height] = [1, 4];
  const skylight: Volume = {
    fill: 'air',
    outline: { circle: [0, 0, radius], sides: 64 },
    bottom: 3,
    top: 'sky',
  };
  const level = levelOf([{ wall: BLACK, parts: [room([-4, -4, 4, 4], height), skylight] }], {
    ground: { z: height + 0.01 },
  });
  const lightOn = (await lightUp(level, { grade: 'finished' })).under(NOON);
  const sky = skyColourOf(daylightOf(new Daylight(), NOON, 0));
  for (const off of [0, 1, 2, 3]) {
    const sum = off ** 2 + height ** 2 + radius ** 2;
    const formFactor = (1 - (sum - 2 * radius ** 2) / Math.sqrt(sum ** 2 - 4 * (radius * off) ** 2)) / 2;
    expect(errorOf(lightOn([0.6 * off, 0.8 * off, 1], DOWN)[1], formFactor * sky[1])).toBeLessThan(0.04);
  }
});

test('a red wall reddens the floor, most of all beside it, and a grey one does not', async () => {
  const wall: Volume = { fill: 'solid', outline: { rect: [-3, -2, -2.9, 2] }, bottom: 0, top: 3, wall: RED };
  const hall = [room([-3, -2, 3, 2], 3), panel([-0.7, -0.7, 0.7, 0.7])];
  const lightOn = (await lightUp(levelOf([...hall, wall]))).under(NIGHT);
  const redness = (x: number): number => lightOn([x, 0, 1], DOWN)[0] / lightOn([x, 0, 1], DOWN)[1];
  expect(redness(-2.7)).toBeGreaterThan(1.25);
  expect(redness(-2.7)).toBeGreaterThan(redness(-1.5));
  expect(redness(-1.5)).toBeGreaterThan(redness(1));
  const [red, green] = (await lightUp(levelOf([...hall, { ...wall, wall: 'plaster' }]))).under(NIGHT)(
    [-2.7, 0, 1],
    DOWN,
  );
  expect(red).toBe(green);
});

test('a sealed hut with thin walls is dark to its corners, on a floor that it shares with the sunlit yard', async () => {
  const solid = (rect, bottom, top): Volume => ({ fill: 'solid', outline: { rect }, bottom, top });
  const wall = { ...solid([-2, 1.9, 2, 2], 0, 2.5), repeat: { count: 4, turn: 90 } };
  const hut = { turn: 20, parts: [wall, solid([-2, -2, 2, 2], 2.4, 2.5)] };
  const lightOn = (await lightUp(levelOf([room([-4, -4, 4, 4], 'sky'), hut]))).under(NOON, {
    physical: false,
  });
  expect(lightOn([3.3, 0, 1], DOWN)[1]).toBeGreaterThan(0.15);
  for (let i = 0; i < 2000; i++) {
    expect(
      Math.max(
        ...lightOn(
          [0, 0, 1],
          [0, 1, 2].map((axis) => hash(i, axis) - 0.5),
        ),
      ),
    ).toBeLessThan(1e-3);
  }
});

test('the foot of a column is darker than the open floor', async () => {
  const column: Volume = { fill: 'solid', outline: { circle: [0, 0, 0.5] }, bottom: 0, top: 4 };
  const { under } = await lightUp(levelOf([room([-4, -4, 4, 4], 'sky'), column], { ground: { z: 0 } }));
  const lightOn = under(NOON, { shines: false, physical: false });
  expect(lightOn([0.55, 0, 1], DOWN)[1]).toBeLessThan(0.85 * lightOn([3, 0, 1], DOWN)[1]);
});

describe('light crosses', () => {
  const across = (x: number, y: number, way: number): Pane => ({
    left: [x, y + 2 * way],
    right: [x, y - 2 * way],
    bottom: 0,
  });
  const lamp = panel([-2.5, -0.5, -1.5, 0.5]);

  /** Mean light along a strip of floor. */
  async function floorOf(level: Level, x: number, y: number, z = 1): Promise<number> {
    const lightOn = (await lightUp(level, { grade: 'good' })).under(NIGHT);
    return [-1, 0, 1].reduce((sum, step) => sum + lightOn([x, y + step, z], DOWN)[1] / 3, 0);
  }

  test('a portal as if it were not there', async () => {
    const whole = await floorOf(levelOf([room([-3, -2, 3, 2], 3), lamp]), 1.5, 0);
    const links: Level['links'] = [{ portal: [across(0, 0, 1), across(0, 10, -1)], height: 3 }];
    const parted = levelOf([room([-3, -2, 0, 2], 3), room([0, 8, 3, 12], 3), lamp], { links });
    expect(errorOf(await floorOf(parted, 1.5, 10), whole)).toBeLessThan(0.05);
  });

  test('a mirror as if the room were doubled', async () => {
    const doubled = await floorOf(
      levelOf([room([-3, -2, 3, 2], 3), lamp, { ...lamp, mirror: true }]),
      -0.5,
      0,
    );
    const halved = levelOf([room([-3, -2, 0, 2], 3), lamp], {
      links: [{ mirror: across(0, 0, 1), height: 3 }],
    });
    expect(errorOf(await floorOf(halved, -0.5, 0), doubled)).toBeLessThan(0.05);
  });

  test('a well as if the rooms were stacked', async () => {
    const upper = [room([-3, -2, 0, 2], 3), lamp];
    const stacked = await floorOf(levelOf([room([-3, -2, 0, 2], 3, { bottom: -2 }), lamp]), -2, 0, -1);
    const links: Level['links'] = [{ well: { rect: [-3, -2, 0, 2] }, z: 0, offset: [0, 10, 0] }];
    const apart = levelOf([...upper, room([-3, 8, 0, 12], 0, { bottom: -2 })], { links });
    expect(errorOf(await floorOf(apart, -2, 10, -1), stacked)).toBeLessThan(0.05);
  });
});

test('a seed gives the same bake on any number of workers, and another seed does not', async () => {
  const skylight: Volume = { fill: 'air', outline: { circle: [0, 0, 1] }, bottom: 2, top: 'sky' };
  const level = levelOf([room([-2, -2, 2, 2], 3), skylight]);
  const alone = await bakeOf(level);
  const bytesOf = ({ planes, transfer }) => Buffer.concat([...planes, transfer.shares]).toString('base64');
  expect(bytesOf(await bakeOf(level, {}, 3))).toBe(bytesOf(alone));
  expect(bytesOf(await bakeOf(level, { seed: 2 }))).not.toBe(bytesOf(alone));
});
