import { describe, expect, test } from 'vitest';
import { checkLevel } from '../../../src/game/check/check.ts';
import { parseLevel, validateLevel } from '../../../src/game/levels/schema.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { air, follow, solid } from '../../game/rules/play.ts';
import { faultLevel, faultText } from './faults.ts';

const levelOf = (parts, links = []) => ({ version: 1, name: '', parts, links, start: [0, 0, 0, 0] });

describe('once placed', () => {
  const rect = [-4, -4, 4, 4];
  const high = { at: [0, 0, 9000] };
  const pane = { left: [0, 4], right: [1, 4], bottom: 9999 };

  test('a room that is lifted past the limit is refused', () => {
    expect(() => parseLevel(faultText('past-z'))).toThrow(/parts\[0\]: Once placed.* 10,000 m/);
  });

  test.each(
    Object.entries({
      'a floor': levelOf([air(rect, -2000, 0, { at: [0, 0, -9000] })]),
      'the last of a repeat': levelOf([air(rect, 0, 2000, { repeat: { count: 2, step: [0, 0, 9000] } })]),
      'a dome': levelOf([air(rect, 0, { dome: [0, 0, 900], radius: 6, rise: 200 }, high)]),
      'a vault': levelOf([air(rect, 0, { vault: [0, 0, 900], along: 0, radius: 6, rise: 200 }, high)]),
      'the foot of a cone': levelOf([air(rect, { cone: [0, 0, 0], radius: 0.01, rise: 100 })]),
      'the end of a slope': levelOf([
        air(rect, 0, {
          slope: [
            [0, 0, 1],
            [0.01, 0, 100],
          ],
        }),
      ]),
      'a mirror': levelOf([air(rect)], [{ mirror: pane, height: 2 }]),
      'a portal': levelOf([air(rect)], [{ portal: [pane, pane], height: 2 }]),
      'the far end of a well': levelOf([air(rect)], [{ well: { rect }, z: 0, offset: [9999, 0, 0] }]),
      'the depth of a well': levelOf([air(rect)], [{ well: { rect }, z: -5, offset: [0, 0, -9999] }]),
    }),
  )('%s must be within 10,000 m', (_, level) => expect(() => validateLevel(level)).toThrow('Once placed'));

  test('a room may reach the limit', () => {
    expect(checkLevel(levelOf([air(rect, 996, 1000, high)]))).toEqual([]);
  });
});

describe('a spiral stair', () => {
  test.each([18, 17.3])('of 250 steps that each turn %s° passes, and can be climbed', (turn) => {
    const level = faultLevel('spiral-stair');
    level.parts[1].repeat.turn = turn;
    expect(checkLevel(level)).toEqual([]);
    const world = compile(level);
    const route = Array.from({ length: 250 }, (_, i) => ((i * turn + 10) * Math.PI) / 180).map((bearing) => [
      2 * Math.sin(bearing),
      2 * Math.cos(bearing),
    ]);
    expect(follow(world, createState(world), route).player.position[2]).toBeCloseTo(50);
  });

  test('may have 900 steps', () => {
    const level = faultLevel('spiral-stair');
    level.parts[1].repeat.count = 900;
    expect(validateLevel(level)).toEqual(level);
  });
});

describe('what no tab could hold is refused before it is compiled', () => {
  test('a quarter of a million boxes', () => {
    expect(() => parseLevel(faultText('many-boxes'))).toThrow('limit of 500,000 faces');
  });

  test('a million crossings, however many plain edges come with them', () => {
    const beams = (turn) => ({
      turn,
      parts: [solid([-600, -600, 600, -599], 0, 1, { repeat: { count: 510, step: [0, 2] } })],
    });
    const disc = { ...solid([], 0, 1), outline: { circle: [-2000, 900, 1], sides: 64 } };
    const discs = { ...disc, repeat: { count: 700, step: [3, 0] } };
    expect(() => validateLevel(levelOf([beams(0), beams(90), discs]))).toThrow('cross 1,000,000 times');
  });
});
