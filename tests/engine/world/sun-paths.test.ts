// Sunlight through links, against photons that a brute-force caster follows forwards, and against levels with no link.

import { expect, test } from 'vitest';
import { vector } from '../../../src/engine/math/vector.ts';
import { compile } from '../../../src/engine/world/compile.ts';
import { SUN_DEPTH, sunlightAt, sunPaths } from '../../../src/engine/world/sun-paths.ts';
import { bruteForce } from '../../support/brute-force.ts';
import { dice, linkedLevel } from '../../support/random-levels.ts';
import { levelOf, room, sunFrom } from '../light/rig.ts';
import { twinsOf } from '../light/sun-rooms.ts';

const UP = vector(0, 0, 1);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const silverOf = (legs) => 0.9 ** legs.filter(({ kind }) => kind === 'mirror').length;

function sunlightIn(level, sun) {
  const world = compile(level);
  const paths = sunPaths(world, sun);
  return (point, normal = UP) => sunlightAt(world, paths, vector(...point), normal);
}

test('wherever a photon passes there is its light, and no more than brute force finds', () => {
  const depths = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const { between } = dice(seed);
    const level = linkedLevel(seed);
    level.parts.push({ fill: 'air', outline: { rect: [-400, -400, 25, 20] }, bottom: 3.1, top: 'sky' });
    const sun = sunFrom(
      seed % 2 ? between(2, 6) : between(25, 60),
      seed % 2 ? between(260, 280) : between(0, 360),
    );
    const world = compile(level);
    const paths = sunPaths(world, sun);
    const { cast, isAir } = bruteForce(level, world.prisms[0]);
    const directions = new Map(
      paths.map(({ toSun }) => [toSun.map((x) => Math.round(1e8 * x)).join(), toSun]),
    );
    for (let photon = 0; photon < 100; photon++) {
      const legs = [];
      const start = [between(-5, 5), between(-5, 5), between(2, 3.5)];
      const toSky = [];
      if (!isAir(start) || cast(start, [...sun], toSky) || toSky.length > 1) continue;
      cast(start, [...sun.map((x) => -x)], legs);
      legs.slice(0, SUN_DEPTH + 1).forEach(({ from, direction, length }, depth) => {
        if (length < 1e-3) return;
        depths.add(depth);
        const point = from.map((x, axis) => x + (direction[axis] * length) / 2);
        const normal = vector(...direction.map((x) => -x));
        const found = sunlightAt(world, paths, vector(...point), normal);
        expect(found).toBeGreaterThan(silverOf(legs.slice(0, depth + 1)) - 1e-9);
        let all = 0;
        for (const toSun of directions.values()) {
          const back = [];
          if (!cast(point, [...toSun], back) && dot(back.at(-1).direction, sun) > 1 - 1e-12)
            all += Math.max(0, dot(toSun, normal)) * silverOf(back);
        }
        expect(found).toBeCloseTo(all, 9);
      });
    }
  }
  expect(Math.max(...depths)).toBeGreaterThanOrEqual(6);
});

test.each(Object.entries(twinsOf({})))('a %s lights a floor as its twin with no link does', (name, twins) => {
  const sun = sunFrom(40, 190);
  const [linked, plain] = [twins.linked, twins.plain].map((level) => sunlightIn(level, sun));
  const [x0, y0, x1, y1, z] = {
    mirror: [-2, -3, 2, 0, 0],
    portal: [20, -2, 25, 2, -6],
    well: [18, -3, 22, 5, 0],
  }[name];
  const { between } = dice(1);
  let lit = 0;
  for (let i = 0; i < 500; i++) {
    const point = [between(x0, x1), between(y0, y1), z + 0.001];
    const twin = plain(twins.twinOf(point));
    expect(linked(point)).toBeCloseTo(name === 'mirror' ? plain(point) + 0.9 * twin : twin, 9);
    if (twin > 0) lit++;
  }
  expect(lit).toBeGreaterThan(10);
});

test('a lit chain outlasts hundreds that lie in shadow, and a sun that has set has no path', () => {
  const mirror = (x) => ({ mirror: { left: [x, 2], right: [x + 1, 2], bottom: 0 }, height: 2 });
  const links = Array.from({ length: 200 }, (_, i) => mirror(i));
  const level = levelOf([room([0, -2, 199, 2], 2), room([199, -2, 200, 2], 'sky')], {
    links,
    ground: { z: 2.1 },
  });
  expect(sunlightIn(level, sunFrom(45, 180))([199.5, 1, 0.001])).toBeCloseTo(1.9 * Math.SQRT1_2, 9);
  expect(sunPaths(compile(level), sunFrom(45, 180)).length).toBeLessThan(200);
  expect(sunPaths(compile(level), sunFrom(-1, 180))).toEqual([]);
});
