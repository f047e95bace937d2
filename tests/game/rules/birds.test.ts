import { beforeAll, describe, expect, test } from 'vitest';
import { loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { noInput } from '../../../src/game/rules/input.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { step } from '../../../src/game/rules/step.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { gapAt } from '../../../src/engine/world/locate.ts';
import { lineOfSight } from '../../../src/engine/world/trace.ts';
import { bruteForce } from '../../support/brute-force.ts';
import { linkedLevel } from '../../support/random-levels.ts';
import { air, apart, eventsOf, hold, small, solid, stepsIn, towards, world, wrap } from './play.ts';

/** Runs at the nearest pigeon on the ground, and jumps now and then to get over things. */
function chase(state) {
  const away = (bird) => apart(bird.position, state.player.position);
  let prey;
  for (const bird of state.birds) if (bird.grounded && (!prey || away(bird) < away(prey))) prey = bird;
  return prey ? { ...towards(state, prey.position), jump: state.steps % 90 === 0 } : noInput();
}

/** Follows every bird, and returns what was seen: counts, extremes, and any faults. */
function watch(on, scene, seconds, seen) {
  const state = createState(on, scene);
  const { oculus } = on.level;
  const count = (what) => (seen[what] = (seen[what] ?? 0) + 1);
  const most = (what, value) => (seen[what] = Math.max(seen[what] ?? 0, value));
  const tracks = state.birds.map(({ position, activity, heading, posture }) => ({
    last: vector(position[0], position[1], position[2] + 0.1),
    facing: heading + posture.yaw,
    activity,
    since: 0,
    crossed: 0,
    from: '',
  }));
  const now = vector();
  const where = (position) => (oculus && apart(position, oculus.at) < 26 ? 'hall' : 'outside');
  for (let i = 0; i < stepsIn(seconds); i++) {
    step(on, state, chase(state));
    for (const kind of eventsOf(state)) count(kind);
    state.birds.forEach((bird, index) => {
      const track = tracks[index];
      const { kind, activity, position } = bird;
      now.set(position);
      now[2] += 0.1;
      const linked = Math.abs(now[2] - track.last[2]) + apart(now, track.last) > 1;
      if (linked) count(`${kind} through a link`);
      if (linked ? !on.hasLinks || !gapAt(on, now) : !lineOfSight(on, track.last, now)) {
        seen.faults.push(`seed ${scene.seed}, step ${i}: ${kind} at ${position.join()}`);
      }
      if (
        oculus &&
        now[2] > oculus.at[2] !== track.last[2] > oculus.at[2] &&
        apart(now, oculus.at) < oculus.radius
      ) {
        count(`${kind} ${now[2] > oculus.at[2] ? 'out' : 'in'}`);
        track.crossed = state.seconds;
      }
      if (kind === 'swift') most('swift between crossings', state.seconds - track.crossed);
      if (!linked) most('turn', Math.abs(wrap(bird.heading + bird.posture.yaw - track.facing)));
      if (activity !== track.activity) {
        count(activity);
        if (activity === 'fly') track.from = where(position);
        if (activity === 'fly') count(`${bird.trip} from the ${track.from}`);
        if (track.activity === 'fly') count(`${track.from} to ${where(position)}`);
        track.since = state.seconds;
      }
      if (kind === 'pigeon') most(`longest ${activity}`, state.seconds - track.since);
      else if (activity !== 'fly') seen.faults.push('a swift landed');
      if (i % 16 === 0) most(`${kind} ${activity} speed`, Math.hypot(...bird.travel) / 0.016);
      track.last.set(now);
      track.activity = activity;
      track.facing = bird.heading + bird.posture.yaw;
    });
  }
  return seen;
}

describe('over three minutes in the Rotunda, on many seeds and with a player giving chase', () => {
  const seen = { faults: [] };
  beforeAll(() => {
    for (let seed = 1; seed <= 8; seed++)
      watch(world, { seed, pose: seed % 2 ? [0, 18, 180, 0] : undefined }, 180, seen);
  });

  test('no bird passes through masonry', () => {
    expect(seen.faults.slice(0, 5)).toEqual([]);
  });

  test('none gets stuck', () => {
    expect(seen['longest fly']).toBeLessThan(60);
    expect(seen['longest alert']).toBeLessThan(1);
    expect(seen['swift between crossings']).toBeLessThan(50);
  });

  test('pigeons peck about, walk at 0.75 m/s and fly at 7.5', () => {
    expect(Math.min(seen.peck, seen.walk, seen['take-off'], seen.alight)).toBeGreaterThan(100);
    expect(seen['pigeon walk speed']).toBeGreaterThan(0.749);
    expect(seen['pigeon fly speed']).toBeCloseTo(7.5);
  });

  test('most of those inside spiral up and leave through the oculus', () => {
    const [leaving, staying] = [seen['leave from the hall'], seen['local from the hall']];
    expect(Math.abs(leaving / (leaving + staying) - 2 / 3)).toBeLessThan(0.15);
    // Those that chose to leave did so, but for the few still on their way at the end.
    expect(seen['hall to hall']).toBeLessThanOrEqual(staying);
    expect(seen['pigeon out']).toBeGreaterThanOrEqual(seen['hall to outside']);
    expect(seen['hall to outside']).toBeGreaterThan(leaving / 2);
  });

  test('some from the piazza fly back in the same way', () => {
    expect(seen['outside to hall']).toBeGreaterThan(16);
    expect(seen['pigeon in']).toBeGreaterThanOrEqual(seen['outside to hall']);
    expect(seen['outside to outside']).toBeGreaterThan(seen['outside to hall']);
  });

  test('swifts circle under the dome at 12 m/s, dart out through the oculus, wheel over the building and come back', () => {
    expect(Math.min(seen['swift out'], seen['swift in'], seen['swift-call'])).toBeGreaterThan(8 * 30);
    expect(seen['swift fly speed']).toBeCloseTo(12);
  });

  test('they turn without popping', () => {
    expect(seen.turn).toBeLessThan(20);
  });
});

test('the Rotunda starts with 14 pigeons, five inside, and 10 swifts spread along their laps', () => {
  const { birds } = createState(world);
  const [pigeons, swifts] = ['pigeon', 'swift'].map((kind) => birds.filter((bird) => bird.kind === kind));
  expect([pigeons.length, swifts.length]).toEqual([14, 10]);
  expect(pigeons.filter(({ position }) => apart(position, [0, 0]) < 21).length).toBe(5);
  expect(swifts.filter(({ position }) => position[2] < 23).length).toBe(5);
  expect(new Set(swifts.map(({ heading }) => Math.floor(heading / 90))).size).toBeGreaterThan(2);
  expect(createState(world).birds).toEqual(birds);
  expect(createState(world, { seed: 2 }).birds[0].position).not.toEqual(birds[0].position);
});

describe('a pigeon', () => {
  const flocks = [{ circle: [0, 5, 0.01], z: 0, pigeons: 1 }];
  const startled = (on, pose) => !hold(on, createState(on, { pose }), {}, 8).birds[0].grounded;

  test('takes off when you come within 3.2, and flies away from you', () => {
    const hall = small([air([-15, -15, 15, 25], 0, 8)], { flocks });
    expect([startled(hall, [0, 1.6, 0, 0]), startled(hall, [0, 1.9, 0, 0])]).toEqual([false, true]);
    expect(
      hold(hall, createState(hall, { pose: [0, 2, 0, 0] }), {}, 35).birds[0].position[1],
    ).toBeGreaterThan(6);
  });

  test('notices a player through a portal, but not through a wall', () => {
    const rooms = [air([-15, 4, 15, 25], 0, 8), air([-5, -5, 5, 3.8]), air([35, -5, 45, 0])];
    const portal = [
      { left: [2, 4], right: [-2, 4], bottom: 0 },
      { left: [38, 0], right: [42, 0], bottom: 0 },
    ];
    const on = small(rooms, { flocks, links: [{ portal, height: 3 }] });
    const poses = [
      [0, 3.3, 0, 0],
      [40, -2, 0, 0],
      [40, -2.5, 0, 0],
    ];
    expect(poses.map((pose) => startled(on, pose))).toEqual([false, true, false]);
  });

  test('walks with the same collision as the player, and does not step off a ledge', () => {
    const pen = small(
      [air([-9, -9, 9, 9], -2, 0.4), solid([-0.5, 4.5, 0.5, 5.5], -2, 0), solid([0.3, 4, 1, 6], -2, 1)],
      { flocks },
    );
    const state = createState(pen);
    const { position } = state.birds[0];
    const reach = [0, 0];
    hold(pen, state, {}, stepsIn(20), () => {
      expect(position[2]).toBe(0);
      reach[0] = Math.max(reach[0], position[0]);
      reach[1] = Math.max(reach[1], apart(position, [0, 5]));
    });
    expect(reach[0]).toBeLessThan(0.3 - 0.159);
    expect(reach[1]).toBeGreaterThan(0.4);
  });
});

describe('flights are planned from the data of any level', () => {
  test('one with portals, mirrors and a well, and no oculus', () => {
    const seen = { faults: [] };
    for (let seed = 0; seed < 6; seed++) {
      const level = { ...linkedLevel(seed), flocks: [{ circle: [0, 2, 3], z: 0, pigeons: 6 }], swifts: 2 };
      const on = compile(level);
      watch(on, { seed, pose: [0, 3, 0, 0] }, 60, seen);
    }
    expect(seen.faults.slice(0, 5)).toEqual([]);
    expect(seen['pigeon through a link']).toBeGreaterThan(10);
    expect(seen.alight).toBeGreaterThan(100);
    expect(seen['longest fly']).toBeLessThan(30);
  });

  test('a small hall with a deep oculus and pillars, checked by brute force', () => {
    const disc = (radius) => ({ circle: [0, 0, radius], sides: 16 });
    const on = small(
      [
        air([14, -12, 40, 12], 0, 'sky'),
        { ...air([], 0, 11), outline: disc(11) },
        { ...air([], 11, 'sky'), outline: disc(3) },
        solid([8, 0, 8.5, 0.5], 0, 11, { repeat: { count: 5, turn: 72 } }),
      ],
      {
        oculus: { at: [0, 0, 11.5], radius: 3 },
        swifts: 4,
        flocks: [0, 27].map((x) => ({ circle: [x, 0, 6], z: 0, pigeons: 4 })),
      },
    );
    const { isAir } = bruteForce(on.level, on.prisms[0]);
    const state = createState(on);
    const sides = state.birds.map(() => new Set());
    for (let i = 0; i < stepsIn(60); i++) {
      step(on, state, chase(state));
      state.birds.forEach(({ position: [x, y, z] }, index) => {
        if (!isAir([x, y, z + 0.05])) expect.fail(`step ${i}: a bird at ${[x, y, z].join()}`);
        sides[index].add(Math.hypot(x, y) < 11 && z < 11);
      });
    }
    expect(sides.filter(({ size }) => size === 2).length).toBeGreaterThan(5);
  });

  test('the Hypogeum', async () => {
    const seen = watch(compile(await loadBuiltIn('hypogeum')), { seed: 1 }, 180, { faults: [] });
    expect(seen.faults.slice(0, 5)).toEqual([]);
    expect(seen.alight).toBeGreaterThan(10);
    expect(seen['longest fly']).toBeLessThan(30);
  });

  test('the Pantheon at its true size', async () => {
    const seen = watch(compile(await loadBuiltIn('pantheon')), { seed: 1, pose: [0, 18, 180, 0] }, 180, {
      faults: [],
    });
    expect(seen.faults.slice(0, 5)).toEqual([]);
    expect(
      Math.min(seen['pigeon out'], seen['pigeon in'], seen['swift out'], seen['swift in']),
    ).toBeGreaterThan(1);
    expect(seen['swift between crossings']).toBeLessThan(60);
  });
});
