import { describe, expect, test } from 'vitest';
import { vector } from '../../../src/engine/math/vector.ts';
import { eyeAt } from '../../../src/game/rules/eye.ts';
import { PLAYER } from '../../../src/game/rules/player.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { step } from '../../../src/game/rules/step.ts';
import { createBody } from '../../../src/engine/world/body.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { gapAt } from '../../../src/engine/world/locate.ts';
import { lineOfSight } from '../../../src/engine/world/trace.ts';
import { bruteForce } from '../../support/brute-force.ts';
import { dice, linkedLevel, randomLevel } from '../../support/random-levels.ts';
import { air, apart, hold, masher, small, solid, world } from './play.ts';

const ROOM = air([-10, -10, 10, 10], 0, 6);
const walk = (on, pose, steps, held: object = { forward: 1 }) =>
  hold(on, createState(on, { pose }), held, steps).player.position;
const near = (...values) => values.map((value) => expect.closeTo(value, 4));

function eyeOf(on, state, blend) {
  const eye = { position: vector(), heading: 0, pitch: 0 };
  eyeAt(on, state, blend, eye);
  return eye;
}

describe('a body', () => {
  test('stops 0.35 from a wall, and slides along it without losing speed', () => {
    const room = small([ROOM]);
    expect([...walk(room, [0, 9, 0, 0], 50)]).toEqual(near(0, 9.65, 0));
    expect([...walk(room, [0, 9.65, 30, 0], 100)]).toEqual(near(4.8, 9.65, 0));
    expect([...walk(room, [0, 0, 40, 0], 400)]).toEqual(near(9.65, 9.65, 0));
  });

  test('slides round a column, and stops in a wedge or at a slot narrower than itself', () => {
    const column = { fill: 'solid', outline: { circle: [0, 2, 0.5], sides: 16 }, bottom: 0, top: 6 };
    expect(walk(small([ROOM, column]), [0.2, 0, 0, 0], 80)[1]).toBeGreaterThan(5);
    const slot = (half) => small([ROOM, solid([-10, 2, -half, 3], 0, 6), solid([half, 2, 10, 3], 0, 6)]);
    expect(walk(slot(0.33), [0, 0, 0, 0], 80)[1]).toBeLessThan(2);
    expect(walk(slot(0.36), [0, 0, 0, 0], 80)[1]).toBeCloseTo(7.68);
    const wedge = small([
      {
        ...ROOM,
        outline: {
          path: [
            [-2, -1],
            [2, -1],
            [0, 19],
          ],
        },
      },
    ]);
    expect(walk(wedge, [0, 0, 0, 0], 300)[1]).toBeCloseTo(19 - 0.35 * Math.hypot(1, 10), 0);
  });

  test('walks up a step of 0.5 and no more, and the eye follows smoothly', () => {
    const stepOf = (height) => small([ROOM, solid([-10, 2, 10, 10], 0, height)]);
    expect([...walk(stepOf(0.51), [0, 0, 0, 0], 50)]).toEqual(near(0, 1.65, 0));
    const stair = stepOf(0.5);
    const state = createState(stair);
    const heights = [1.6];
    hold(stair, state, { forward: 1 }, 70, () => {
      heights.push(...[0, 0.5, 1].map((blend) => eyeOf(stair, state, blend).position[2]));
    });
    expect([...state.player.position]).toEqual(near(0, 6.72, 0.5));
    expect(heights.at(-1)).toBeCloseTo(2.1, 3);
    expect(Math.max(...heights.slice(1).map((z, i) => Math.abs(z - heights[i])))).toBeLessThan(0.05);
  });

  test('jumps 1.06 high, for as long as gravity allows', () => {
    const room = small([ROOM]);
    const state = hold(room, createState(room), { jump: true }, 1);
    const heights: number[] = [];
    hold(room, state, {}, 80, () => heights.push(state.player.position[2]));
    expect(Math.max(...heights)).toBeCloseTo(1.06, 2);
    expect(0.016 * (heights.indexOf(0) + 2)).toBeCloseTo(2 * Math.sqrt((2 * 1.06) / 9.8), 1);
  });

  test('needs headroom under a lintel or a vault, and bumps its head', () => {
    const lintel = (height) => small([ROOM, solid([-10, 2, 10, 10], height, 6)]);
    expect(walk(lintel(1.7), [0, 0, 0, 0], 50)[1]).toBeCloseTo(1.65);
    const low = lintel(2);
    const state = hold(low, createState(low), { forward: 1 }, 50);
    let highest = 0;
    hold(low, state, { jump: true }, 40, () => (highest = Math.max(highest, state.player.position[2])));
    expect([state.player.position[1], highest]).toEqual(near(4.8, 0.25));

    const vault = small([air([-3, -20, 3, 20], 0, { vault: [0, 0, 0.01], along: 0, radius: 3, rise: 3 })]);
    const [x, y] = walk(vault, [0, 0, 45, 0], 100);
    expect([x, y]).toEqual([expect.closeTo(Math.sqrt(9 - 1.74 ** 2), 2), expect.closeTo(9.6 * Math.SQRT1_2)]);
  });

  test('climbs a ramp, but not a cliff', () => {
    const slope = (top) =>
      small([
        ROOM,
        solid([-10, 2, 10, 4], -1, {
          slope: [
            [0, 2, 0],
            [0, 4, top],
          ],
        }),
      ]);
    expect([...walk(slope(2), [0, 0, 0, 0], 35)]).toEqual(near(0, 3.36, 1.36));
    expect(walk(slope(5), [0, 0, 0, 0], 100)[2]).toBeLessThan(0.01);
  });

  test('walks over a bridge or under it, and falls from one storey to the other', () => {
    const hall = small([ROOM, solid([-1, -10, 1, 10], 2.5, 3)]);
    expect([...walk(hall, [0, 0, 0, 0], 50)]).toEqual(near(0, 4.8, 0));
    expect([...walk(hall, [0, 0, 0, 0, 3], 50)]).toEqual(near(0, 4.8, 3));
    expect([...walk(hall, [0, 0, 90, 0, 3], 14)]).toEqual(near(1.344, 0, 3));
    expect([...walk(hall, [0, 0, 90, 0, 3], 80)]).toEqual(near(7.68, 0, 0));
  });

  test('cannot pass the edge of the level or enter water, even by jumping', () => {
    const leap = { forward: 1, jump: true };
    const yard = small([air([-5, -5, 5, 5], 0, 'sky')], { ground: { z: 0 } });
    expect(walk(yard, [0, 0, 0, 0], 600, leap)[1]).toBeCloseTo(yard.max[1] - 0.35);
    const pool = small([ROOM, air([-10, 2, 10, 4], -0.2, 1, { floor: 'water' })]);
    expect(walk(pool, [0, 0, 0, 0], 200, leap)[1]).toBeCloseTo(1.65);
  });

  test('that starts against a thin wall stays on its own side', () => {
    const room = small([ROOM, solid([-10, 2, 10, 2.01], 0, 6)]);
    expect(walk(room, [0, 1.99, 0, 0], 5)[1]).toBeCloseTo(1.65);
  });

  test('cannot start off the level or inside a wall', () => {
    const room = small([ROOM]);
    expect(() => createState(room, { pose: [500, 0, 0, 0] })).toThrow(/^pose cannot be at 500,0: .*x from/);
    expect(() => createState(room, { pose: [0, 0, 0, 0, 8] })).toThrow(/^pose cannot be at 0,0 and height 8/);
  });

  test('is put on top of a wall only by a pose that gives the height', () => {
    const room = small([ROOM, solid([1, 1, 2, 2], 0, 4)]);
    expect(() => createState(room, { pose: [1.5, 1.5, 90, 0] })).toThrow(
      /^pose cannot be at 1.5,1.5: that is inside a wall.* 1.5,1.5,90,0,4.00$/,
    );
    expect(createState(room, { pose: [1.5, 1.5, 90, 0, 4] }).player.position[2]).toBe(4);
  });
});

describe('links', () => {
  // One hall, and the same hall cut along y = 0 with its north half turned a quarter, moved away and raised.
  const north = [solid([-3, 0.2, -1, 1], 0, 4), solid([0.5, 0.1, 3, 2], 0, 0.4)];
  const whole = small([air([-4, -6, 4, -0.5]), air([-2, -0.5, 2, 0]), air([-4, 0, 4, 6]), ...north]);
  const cut = small(
    [
      air([-4, -6, 4, -0.5]),
      air([-2, -0.5, 2, 0]),
      { at: [30, 0, 2], turn: 90, parts: [air([-4, 0, 4, 6]), ...north] },
    ],
    {
      links: [
        {
          portal: [
            { left: [-2, 0], right: [2, 0], bottom: 0 },
            { left: [30, -2], right: [30, 2], bottom: 2 },
          ],
          height: 4,
        },
      ],
    },
  );
  const uncut = ({ position: [x, y, z], heading }) =>
    x > 20 ? [-y, x - 30, z - 2, (heading + 270) % 360] : [x, y, z, heading];

  test('a portal that changes nothing equals no portal, for the body and for the eye between steps', () => {
    let crossings = 0;
    for (let seed = 0; seed < 40; seed++) {
      const next = masher(dice(seed));
      const pose = [dice(seed).between(-1.5, 1.5), -1, 1, 0];
      const [a, b] = [createState(whole, { pose }), createState(cut, { pose })];
      for (let i = 0; i < 150; i++) {
        const [input, side] = [next(), b.player.position[0] > 20];
        step(whole, a, input);
        step(cut, b, input);
        if (side !== b.player.position[0] > 20) crossings++;
        const plain = [a.player, eyeOf(whole, a, 0.3)].flatMap(uncut);
        const linked = [b.player, eyeOf(cut, b, 0.3)].flatMap(uncut);
        const error = Math.max(...plain.map((value, j) => Math.abs(value - linked[j])));
        if (error > 1e-3) expect.fail(`seed ${seed}, step ${i}: ${plain.join()} against ${linked.join()}`);
      }
    }
    expect(crossings).toBeGreaterThan(20);
  });

  test('a player can stand exactly in a portal, and leave it either way', () => {
    expect([...walk(cut, [0, 0, 0, 0], 10, {})]).toEqual(near(0, 0, 0));
    expect([...walk(cut, [0, 0, 0, 0], 10)]).toEqual(near(30.96, 0, 2));
    expect([...walk(cut, [0, 0, 180, 0], 10)]).toEqual(near(0, -0.96, 0));
    const state = hold(cut, createState(cut, { pose: [0, -0.96, 0, 0] }), { forward: 1 }, 10);
    expect(gapAt(cut, eyeOf(cut, state, 1).position)).not.toBeNull();
    expect([...hold(cut, state, { forward: -1 }, 10).player.position]).toEqual(near(0, -0.96, 0));
  });

  test('two portals can be crossed in one step', () => {
    const pane = (x, y, way) => ({ left: [x - 2 * way, y], right: [x + 2 * way, y], bottom: 0 });
    const sliver = small([air([-2, -5, 2, 0]), air([18, 0, 22, 0.03]), air([38, 0, 42, 5])], {
      links: [
        { portal: [pane(0, 0, 1), pane(20, 0, -1)], height: 4 },
        { portal: [pane(20, 0.03, 1), pane(40, 0, -1)], height: 4 },
      ],
    });
    const state = hold(sliver, createState(sliver, { pose: [0, -0.98, 0, 0] }), { forward: 1 }, 11);
    expect([...state.player.position]).toEqual(near(40, 0.046, 0));
    expect([...eyeOf(sliver, state, 0).position]).toEqual(near(0, -0.02, 1.6));
    expect([...eyeOf(sliver, state, 0.375).position]).toEqual(near(20, 0.016, 1.6));
  });

  test('a mirror is a wall, and so is a portal too low to pass', () => {
    const far = { left: [2, -10], right: [-2, -10], bottom: 0 };
    const pane = { left: [-2, 10], right: [2, 10], bottom: 0 };
    for (const link of [
      { mirror: pane, height: 3 },
      { portal: [pane, far], height: 1.5 },
    ]) {
      expect(walk(small([ROOM], { links: [link] }), [0, 8, 0, 0], 50)[1]).toBeCloseTo(9.65);
    }
  });

  test('a linked floor equals the stacked one', () => {
    const stacked = small([air([-6, -6, 6, 9]), air([-6, -6, 6, 9], -5, -0.001), air([-2, 1, 2, 5], -1, 1)]);
    const linked = small([air([-6, -6, 6, 9]), air([24, -6, 36, 9], 0, 5)], {
      links: [{ well: { rect: [-2, 1, 2, 5] }, z: 0, offset: [30, 0, 5] }],
    });
    const below = ({ position: [x, y, z] }) => (x > 20 ? [x - 30, y, z - 5] : [x, y, z]);
    const [a, b] = [stacked, linked].map((on) => createState(on, { pose: [0, 0, 0, 0, 0] }));
    for (let i = 0; i < 120; i++) {
      hold(stacked, a, { forward: 1 }, 1);
      hold(linked, b, { forward: 1 }, 1);
      expect(below(b.player)).toEqual(near(...a.player.position));
      expect(below(eyeOf(linked, b, 0.5))).toEqual(near(...eyeOf(stacked, a, 0.5).position));
    }
    expect([...b.player.position]).toEqual(near(30, 8.65, 0));
  });
});

describe('random input never takes the player through a wall or out of the level', () => {
  const lifted = ([x, y, z], by) => [x, y, z + by];

  /** Every move is checked with the brute-force ray caster, which knows the level's volumes and no BSP. */
  function roam(level, seed, steps) {
    const on = compile(level);
    const { cast, isAir } = bruteForce(level, on.prisms[0]);
    const die = dice(seed);
    const next = masher(die);
    const [x, y] = [die.between(0, 1), die.between(2, 4)];
    const state = createState(on, { pose: [x, y, 0, 0, createBody(on, PLAYER, x, y).floor] });
    const { position, travel } = state.player;
    let covered = 0;
    hold(on, state, {}, 5);
    for (let i = 0; i < steps; i++) {
      const from = lifted(position, 1);
      step(on, state, next());
      const to = lifted(position, 1);
      const crossed = apart(from, to) > 1;
      const hit =
        !crossed &&
        apart(from, to) > 0 &&
        cast(
          from,
          to.map((value, axis) => value - from[axis]),
        );
      const eye = [...eyeOf(on, state, 0.5).position];
      if ((hit && hit.t < 1) || !isAir(eye) || !isAir(lifted(position, 0.51)) || position[2] < on.min[2]) {
        expect.fail(`${level.name}, step ${i}: from ${from.join()} to ${to.join()}`);
      }
      covered += Math.hypot(travel[0], travel[1]);
    }
    return covered;
  }

  test('on random small levels', () => {
    const covered = Array.from({ length: 30 }, (_, seed) => roam(randomLevel(seed), seed, 700));
    expect(covered.filter((metres) => metres > 15).length).toBeGreaterThan(26);
  });

  test('on levels with portals, mirrors and a well', () => {
    for (let seed = 0; seed < 12; seed++) expect(roam(linkedLevel(seed), seed, 1500)).toBeGreaterThan(30);
  });

  test('on the Rotunda', () => {
    const starts = [
      [7, 84],
      [0, 62],
      [-22, 40],
      [8, 38],
      [0, 24],
      [0, -22],
      [16, 16],
      [-23, 0],
      [25, 25],
      [-30, 85],
    ];
    const quiet = { ...world, level: { ...world.level, flocks: [], swifts: 0, goal: 'none' } };
    starts.forEach(([x, y], seed) => {
      const next = masher(dice(seed));
      const state = createState(quiet, { pose: [x, y, 40 * seed, 0] });
      const { position } = state.player;
      for (let i = 0; i < 8000; i++) {
        const from = vector(...lifted(position, 1));
        step(quiet, state, next());
        const clear = lineOfSight(world, from, vector(...lifted(position, 1)));
        if (
          !clear ||
          position[2] < -1.5 ||
          position[2] > 5 ||
          !gapAt(world, eyeOf(quiet, state, 1).position)
        ) {
          expect.fail(`from ${x},${y}, step ${i}: at ${position.join()}`);
        }
      }
      expect(state.player.walked).toBeGreaterThan(100);
    });
  });
});
