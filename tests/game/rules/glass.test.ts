// Glass stops whatever stone stops, apart from light.

import { expect, test } from 'vitest';
import { vector } from '../../../src/engine/math/vector.ts';
import { UNDER_SKY } from '../../../src/engine/view/layout.ts';
import { checkLevel } from '../../../src/game/check/check.ts';
import { Drop } from '../../../src/game/props/drops.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { storeyAt } from '../../../src/game/ui/map/plan.ts';
import house from '../../support/glass-house.json';
import { dice } from '../../support/random-levels.ts';
import { evenlyLit } from '../../support/stills.ts';
import { air, hold, masher, small, solid } from './play.ts';

const YARD = air([-6, -6, 6, 6], 0, 'sky');

test('the player, the birds and the map meet glass exactly as they meet stone', () => {
  const yardOf = (wall) =>
    small(
      [
        YARD,
        solid([-6, 2, 3, 2.01], 0, 3, { wall }),
        solid([-4, -4, -1, -1], 0.3, 0.4, { wall }),
        solid([-6, -6, 6, 0], 3, 3.02, { wall }),
        { fill: 'solid', outline: { circle: [3, -3, 1] }, bottom: 0, top: 3, wall },
      ],
      {
        flocks: [{ circle: [0, 0, 4], z: 0, pigeons: 6 }],
        doors: [{ pane: { left: [3, 2], right: [6, 2], bottom: 0 }, height: 3 }],
      },
    );
  const [glass, stone] = ['glass', 'tufa'].map((wall) => {
    const world = yardOf(wall);
    const [state, next] = [createState(world), masher(dice(4))];
    const trail: string[] = [];
    for (let i = 0; i < 1200; i++) {
      hold(world, state, next(), 1);
      if (i % 20 === 0)
        trail.push([state.player, ...state.birds].map(({ position }) => position.join()).join());
    }
    return { trail, walls: storeyAt(world, [0, 0, 0]).walls.map(({ x0, y0, x1, y1 }) => [x0, y0, x1, y1]) };
  });
  expect(new Set(glass.trail).size).toBeGreaterThan(50);
  expect(glass).toEqual(stone);
});

test('a sigil is not taken through a pane, and the checker says that it is out of reach', () => {
  const world = small([YARD, solid([-6, 2, 6, 2.01], 0, 4, { wall: 'glass' })], {
    sigils: [{ planet: 'sol', at: [0, 2.3, 1.3] }],
  });
  const { player, sigils } = hold(world, createState(world), { forward: 1 }, 80);
  expect([player.position[1], sigils]).toEqual([expect.closeTo(2 - player.collider.radius, 3), 0]);
  expect(checkLevel(world.level)).toMatchObject([
    { path: ['sigils', 0], message: expect.stringContaining('cannot be reached') },
  ]);
  expect(checkLevel({ ...world.level, start: [0, 2.005, 0, 0] })).toMatchObject([{ path: ['start'] }]);
  expect(checkLevel(house)).toEqual([]);
});

test('the checker finds a glass roof whose underside crosses the top of a wall, inside it', () => {
  const slope = (z) => ({
    slope: [
      [0, 0, z],
      [0, 2, z + 1],
    ],
  });
  const parts = [YARD, solid([-2, 0, 2, 2], 0, 3), solid([-2, 0, 2, 2], slope(2.5), 4, { wall: 'glass' })];
  const problems = checkLevel({ ...small(parts).level, start: [0, -3, 0, 0] });
  expect(problems.map(({ path }) => path)).toEqual([['parts', 2, 'bottom']]);
});

test('rain stops at a glass roof, and wets the ground only beyond it and under a hole in it', () => {
  const { level } = small([
    YARD,
    solid([-6, -6, 0, 6], 3, 3.02, { wall: 'glass' }),
    air([-5, 2, -3, 4], 2, 4),
  ]);
  const still = evenlyLit(level);
  const at = ([x, y]) => {
    const { frame } = still({ size: '3x3', pose: [x, y, 0, -89], camera: 'true', fov: 20 });
    const drop = new Drop(frame.world, 1, 0).groundAt(vector(x, y));
    return [drop, frame.faces.tags.slice(0, frame.faces.count).some((tag) => tag & UNDER_SKY)];
  };
  expect([at([-2, -2]), at([2, -2]), at([-4, 3])]).toEqual([
    [expect.closeTo(3.02), false],
    [0, true],
    [0, true],
  ]);
});

test('a glazed oculus gives its beam, but no puddle and no mist', () => {
  const hall = [air([-4, -4, 4, 4], 0, 6), air([-1, -1, 1, 1], 6, 'sky')];
  const found = [[], [solid([-1, -1, 1, 1], 5.9, 6.1, { wall: 'glass' })]].map((glass) => {
    const { level } = small([...hall, ...glass], {
      ground: { z: 6.1 },
      oculus: { at: [0, 0, 6], radius: 1 },
    });
    const { puddleSpread, openingInRain, shaftLength } = evenlyLit(level)({ size: '3x3', rain: 1 }).frame
      .uniforms;
    return [checkLevel(level).length, shaftLength > 0, puddleSpread > 0, openingInRain];
  });
  expect(found).toEqual([
    [0, true, true, 1],
    [0, true, false, 0],
  ]);
});

test('too much glass is refused, with its place', () => {
  const panes = { ...solid([0, 0, 1, 1], 0, 1, { wall: 'glass' }), repeat: { count: 1000, step: [2, 0] } };
  const parts = [{ parts: [panes], repeat: { count: 6, step: [0, 2] } }];
  expect(checkLevel({ version: 1, name: 'Glass', parts, start: [0, 0, 0, 0] })).toMatchObject([
    { path: ['parts', 0, 'parts', 0], message: expect.stringContaining('20,000 edges of glass') },
  ]);
});
