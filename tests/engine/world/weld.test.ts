import { describe, expect, test } from 'vitest';
import { Recompiler } from '../../../src/tools/editor/model/recompile.ts';
import { LEVEL_NAMES, loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { prismsOf } from '../../../src/engine/level/prisms.ts';
import { inputHash } from '../../../src/engine/light/fingerprint.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { compileUnwelded } from '../../../src/game/levels/unwelded.ts';
import { lineOfSight } from '../../../src/engine/world/trace.ts';
import { weld } from '../../../src/engine/world/weld.ts';
import { air, hold, small, solid } from '../../game/rules/play.ts';
import { dice } from '../../support/random-levels.ts';
import { faultLevel } from '../level/faults.ts';

const sees = (world, from, to) => lineOfSight(world, vector(...from), vector(...to));
const room = (path, more = {}) => ({ fill: 'air', outline: { path }, bottom: 0, top: 4, ...more });

/** Points of a plan that is turned and moved at random, and then typed to a few decimals. */
function typist(seed) {
  const { between, whole } = dice(seed);
  const [angle, east, north, decimals] = [between(0, 7), between(-50, 50), between(-50, 50), whole(4, 6)];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const at = (x, y, ...z) => [
    ...[east + cos * x - sin * y, north + sin * x + cos * y].map((value) => Number(value.toFixed(decimals))),
    ...z,
  ];
  const box = (x0, y0, x1, y1) => room([at(x0, y0), at(x1, y0), at(x1, y1), at(x0, y1)]);
  return { at, box, heading: (-angle * 180) / Math.PI };
}

describe('on the plan', () => {
  test('two rooms that meet on a slanting wall are one, in the game and in the editor', () => {
    const level = faultLevel('hairline-wall');
    for (const world of [compile(level), new Recompiler().worldOf(level)])
      expect(hold(world, createState(world), { forward: 1 }, 120).player.position[1]).toBeCloseTo(6.65);
  });

  test.each([
    [
      'a short wall on a long one',
      [
        [-1, 0, 1, 3],
        [-6, -3, 6, 0],
      ],
      [0],
    ],
    [
      'staggered walls',
      [
        [-7, -3, 1, 0],
        [-1, 0, 6, 3],
      ],
      [0],
    ],
    [
      'one wall on two longer ones',
      [
        [-9, -3, 0, 0],
        [0, -3, 8, 0],
        [-2, 0, 2, 3],
      ],
      [-1, 1],
    ],
    [
      'a doorway between two rooms',
      [
        [-5, -3, 5, -0.2],
        [-1, -0.2, 1, 0.2],
        [-4, 0.2, 4, 3],
      ],
      [0],
    ],
  ])('there is no wall left of %s, at any bearing', (_, boxes, crossings) => {
    for (let seed = 0; seed < 30; seed++) {
      const { at, box } = typist(seed);
      const world = small(boxes.map((each) => box(...each)));
      for (const x of crossings) expect(sees(world, at(x, -1, 1), at(x, 1, 1)), `seed ${seed}`).toBe(true);
    }
  });

  test('a portal on a slanting wall can be walked through', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { at, box, heading } = typist(seed);
      const pane = (from, to, y) => ({ left: at(from, y), right: at(to, y), bottom: 0 });
      const world = small([box(-4, -4, 4, 0), box(-4, 20, 4, 24)], {
        links: [{ portal: [pane(-1, 1, 0), pane(1, -1, 20)], height: 3 }],
        start: [...at(0, -2), heading, 0],
      });
      const { position } = hold(world, createState(world), { forward: 1 }, 80).player;
      expect([position[0], position[1]], `seed ${seed}`).toEqual(
        at(0, 23.65).map((v) => expect.closeTo(v, 1)),
      );
    }
  });

  test('no crack is left between a corner and a corner or an edge', () => {
    const hall = air([-5, -5, 5, 5]);
    const wedge = (x) =>
      room(
        [
          [x, 0],
          [5, -1],
          [5, 1],
        ],
        { fill: 'solid' },
      );
    const facing = room(
      [
        [0, 0],
        [-5, 1],
        [-5, -1],
      ],
      { fill: 'solid' },
    );
    for (const west of [facing, solid([-5, -1, 0, 1], 0, 4)])
      expect(sees(small([hall, west, wedge(0.00004)]), [0.00002, -3, 1], [0.00002, 3, 1])).toBe(false);
  });
});

describe('in height', () => {
  const slope = (z, nudge = 0) => ({
    slope: [
      [0, -2, z],
      [0, 2, z + 1 / 3 + nudge],
    ],
  });

  test.each([
    ['two storeys', air([-2, -2, 2, 2], 0, 3.33333), air([-2, -2, 2, 2], 0, 3, { at: [0, 0, 10 / 3] })],
    [
      'two slopes',
      air([-2, -2, 2, 2], 0, slope(3)),
      air([-1, -1, 1, 1], slope(2, 1e-5), 6, { at: [0, 0, 1] }),
    ],
  ])('there is no sheet between %s', (_, ...parts) => {
    expect(sees(small(parts), [0, 0, 1], [0, 0, 5])).toBe(true);
  });

  test('there is no sheet over a yard, or over a well', () => {
    expect(sees(small([air([-2, -2, 2, 2], 0, 11.99999)]), [0, 0, 1], [0, 0, 13])).toBe(true);
    const world = small([air([-2, -2, 2, 2], 0.33334), air([8, -2, 12, 2], -6, -2.00001)], {
      links: [{ well: { rect: [-1, 0, 1, 2] }, z: 0.3333, offset: [10, 0, -2.3333] }],
      start: [0, -1, 0, 0],
    });
    expect(hold(world, createState(world), { forward: 1 }, 150).player.position[2]).toBeCloseTo(-6);
  });
});

test('a millimetre is meant, and so is a volume that is thinner still', () => {
  expect(sees(small([air([-2, -2, 2, 0]), air([-2, 0.001, 2, 2])]), [0, -1, 1], [0, 1, 1])).toBe(false);
  const hall = air([-2, -2, 2, 2]);
  expect(sees(small([hall, solid([-2, 0, 2, 0.0005], 0, 4)]), [0, -1, 1], [0, 1, 1])).toBe(false);
  expect(createState(small([hall, solid([-1, -1, 1, 1], 0, 0.0005)])).player.position[2]).toBe(0.0005);
});

test('a bake from before a weld is stale, even if every face keeps its bounds', () => {
  const level = {
    ...faultLevel('hairline-wall'),
    parts: [air([-4, -3, 4, 0], 2, 4), air([-1, 0.00001, 1, 3], 0, 6)],
  };
  expect(inputHash(compile(level))).not.toBe(inputHash(compileUnwelded(level)));
});

test.each(LEVEL_NAMES)('the built-in level %s needs no weld', async (name) => {
  const level = await loadBuiltIn(name);
  const { volumes, links } = weld(level, prismsOf(level));
  expect(volumes.filter(({ welded }) => welded)).toEqual([]);
  expect(links).toEqual(level.links ?? []);
});
