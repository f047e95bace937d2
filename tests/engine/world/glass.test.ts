// Glass against the same level with air or stone in its place, as the brute-force ray caster sees those.

import { expect, test } from 'vitest';
import { vector } from '../../../src/engine/math/vector.ts';
import { inputHash } from '../../../src/engine/light/fingerprint.ts';
import { crossings, findCrossings, tintTo } from '../../../src/engine/world/glass/crossings.ts';
import { gapAt } from '../../../src/engine/world/locate.ts';
import { solidOf } from '../../../src/engine/world/solid.ts';
import { Hit, trace } from '../../../src/engine/world/trace.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { Recompiler } from '../../../src/tools/editor/model/recompile.ts';
import { bruteForce } from '../../support/brute-force.ts';
import { dice, randomLevel } from '../../support/random-levels.ts';
import { levelOf, room } from '../light/rig.ts';

const TINTS = ['#ff8080', '#80ff80', undefined];
const isGlass = (part) => part.wall?.material === 'glass';
const mapped = (level, change) => ({ ...level, parts: level.parts.map(change) });
const glazed = (seed) =>
  mapped(randomLevel(seed), (part, i) =>
    part.fill === 'solid' && (i + seed) % 3 > 0
      ? { ...part, wall: { material: 'glass', tint: TINTS[i % 3] } }
      : part,
  );
const block = (rect, bottom, top, wall) => ({ fill: 'solid', outline: { rect }, bottom, top, wall });
const tinted = (tint) => ({ material: 'glass', tint });

/** From the air, and roughly towards a volume. */
function* raysIn(world, seed, count) {
  const { between, pick } = dice(seed);
  while (count > 0) {
    const from = vector(between(-9, 9), between(-9, 9), between(0, 8));
    const { at } = pick(world.level.parts.slice(1));
    const aim = vector(at[0] + between(-2, 2), at[1] + between(-2, 2), between(0, 8)).map(
      (to, i) => to - from[i],
    );
    if (!gapAt(solidOf(world), from)) continue;
    count--;
    yield [from, aim.map((value) => value / Math.hypot(...aim))];
  }
}

function hitOf(world, from, direction) {
  const hit = new Hit();
  trace(world, vector(...from), vector(...direction), 40, hit);
  return hit;
}

test('light meets the level with air for its glass, and a body the level with stone', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const level = glazed(seed);
    const world = compile(level);
    const asAir = mapped(level, (part) => (isGlass(part) ? { ...part, fill: 'air' } : part));
    const [air, stone] = [asAir, level].map((one) => bruteForce(one, world.prisms[0]));
    expect(world.surfaces.filter(({ finish }) => finish.material === 'glass')).toEqual([]);
    for (const [from, direction] of raysIn(world, seed, 25)) {
      for (const [own, truth] of [
        [world, air],
        [solidOf(world), stone],
      ]) {
        const expected = Math.min(40, truth.cast([...from], [...direction])?.t ?? 40);
        expect(hitOf(own, from, direction).distance, `level ${seed}`).toBeCloseTo(expected, 4);
      }
    }
  }
});

test('a ray crosses a face wherever it goes into or out of a volume of glass, and nowhere else', () => {
  const STEP = 0.1;
  let [found, missed, invented] = [0, 0, 0];
  for (let seed = 1; seed <= 14; seed++) {
    const level = glazed(seed);
    const world = compile(level);
    const alone = level.parts.flatMap((own) => {
      const only = mapped(level, (part) => ({ ...part, fill: part === own ? 'solid' : 'air' }));
      return isGlass(own) ? bruteForce(only, { ...world.prisms[0], fill: 'air' }) : [];
    });
    for (const [from, direction] of world.glass ? raysIn(world, seed, 20) : []) {
      const { distance } = hitOf(world, from, direction);
      const changes = (a, b) =>
        alone.filter(({ isAir }) => {
          const [one, other] = [a, b].map((t) =>
            isAir([...from].map((value, i) => value + direction[i] * t)),
          );
          return one !== other;
        }).length;
      findCrossings(world.glass!, from, direction, 0, distance);
      const faces = crossings.list.slice(0, crossings.count).map((face) => face.distance);
      found += faces.length;
      invented += faces.filter((t) => changes(t - 1e-4, t + 1e-4) === 0).length;
      for (let t = 0; t < Math.min(distance, 26) - 2 * STEP; t += STEP)
        missed += Math.max(0, changes(t, t + STEP) - faces.filter((at) => at >= t && at < t + STEP).length);
    }
  }
  expect(found).toBeGreaterThan(120);
  expect({ missed, invented }).toEqual({ missed: 0, invented: 0 });
});

test('a block across a wall opens it, with reveals in the wall’s paint, and leaves the floor as it was', () => {
  const world = compile(
    levelOf([
      room([-5, -5, 5, 5], 4, { wall: 'fresco', floor: 'mosaic' }),
      block([-5, 0, 5, 0.3], 0, 4, 'brick'),
      block([-1, -0.5, 1, 0.8], 0, 2, 'glass'),
      block([4, -3, 5, -2], 0, 4, 'glass'),
    ]),
  );
  const paintAt = (from, direction) => hitOf(world, from, direction).surface.finish.material;
  expect(hitOf(world, [0, -2, 1], [0, 1, 0]).distance).toBeCloseTo(7);
  expect([paintAt([0, 0.1, 1], [1, 0, 0]), paintAt([0, 0.1, 1], [0, 0, 1])]).toEqual(['brick', 'brick']);
  expect(hitOf(world, [0, -0.3, 1], [0, 0, -1]).surface).toBe(hitOf(world, [0, -3, 1], [0, 0, -1]).surface);
  expect(hitOf(world, [3, -2.5, 1], [1, 0, 0]).surface).toBe(hitOf(world, [3, -4, 1], [1, 0, 0]).surface);
});

test('each pane tints once, however thick, and again in a mirror', () => {
  const panes = [
    block([-5, 0, 5, 0.004], 0, 4, tinted('#ff8080')),
    block([-5, 1, 5, 3], 0, 4, tinted('#ffff80')),
  ];
  const links = [{ mirror: { left: [-5, 5], right: [0, 5], bottom: 0 }, height: 4 }];
  const world = compile(levelOf([room([-5, -5, 5, 5], 4), ...panes], { links }));
  const half = (0x80 / 255) ** 2.2;
  for (const [x, passes] of [
    [2, 1],
    [-2, 2],
  ]) {
    const [from, north] = [vector(x, -2, 1), vector(0, 1, 0)];
    const tint = tintTo(vector(1, 1, 1), world, from, north, hitOf(world, from, north));
    [1, half, half * half].forEach((share, c) => expect(tint[c] / share ** passes).toBeCloseTo(1, 1));
  }
});

test('a front of 200 windows keeps one leaf for each, and a new tint makes a bake stale', () => {
  const front = (tint) => {
    const row = { ...block([-29, 0, -28, 0.3], 1, 2.5, tinted(tint)), repeat: { count: 20, step: [3, 0] } };
    const windows = { parts: [row], repeat: { count: 10, step: [0, 0, 3] } };
    return compile(levelOf([block([-30, 0, 30, 0.3], 0, 31, 'brick'), windows], { ground: { z: 0 } }));
  };
  const world = front('#80c0ff');
  const { words, nodes } = world.glass!;
  expect(words.filter((word, i) => i < 4 * nodes && i % 4 === 3 && word > nodes)).toHaveLength(200);
  expect(inputHash(world)).toBe(inputHash(front('#80c0ff')));
  expect(inputHash(world)).not.toBe(inputHash(front('#80c0c0')));
});

test('the editor’s incremental compile gives the same two solids and the same glass as a fresh one', () => {
  for (let seed = 1; seed <= 3; seed++) {
    const { whole, between, pick } = dice(seed);
    const compiler = new Recompiler();
    let level = glazed(seed);
    for (let edit = 0; edit < 8; edit++) {
      const chosen = whole(1, level.parts.length - 1);
      const change = pick([
        { wall: tinted('#8080ff') },
        { wall: 'tufa' },
        { at: [between(-8, 8), between(-8, 8)] },
      ]);
      level = mapped(level, (part, i) => (i === chosen ? { ...part, ...change } : part));
      const worlds = [compiler.worldOf(level), compile(level)];
      expect(worlds[0].glass?.words.join()).toBe(worlds[1].glass?.words.join());
      for (const [from, direction] of raysIn(worlds[1], edit, 25)) {
        const [amended, fresh] = worlds.map((world) =>
          [world, solidOf(world)].map((one) => {
            const { distance, surface } = hitOf(one, from, direction);
            return [distance.toFixed(5), surface.finish, gapAt(one, from)!.inRain];
          }),
        );
        expect(amended).toEqual(fresh);
      }
    }
  }
});
