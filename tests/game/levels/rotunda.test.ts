import { describe, expect, test } from 'vitest';
import { loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { rotunda } from '../../../src/game/levels/pantheon/index.ts';
import { MATERIALS, materialsOf } from '../../../src/engine/materials/catalog.ts';
import { cosDegrees, sinDegrees } from '../../../src/engine/math/trig.ts';
import { survey } from '../../support/survey.ts';

const { world, sight, tape, floor, ceiling, isSolid } = survey(rotunda);

/** `out` metres from the middle on a bearing, then `right` to the side. */
const polar = (bearing, out, right, z) => [
  out * sinDegrees(bearing) + right * cosDegrees(bearing),
  out * cosDegrees(bearing) - right * sinDegrees(bearing),
  z,
];

/** Checks that a round shaft of this radius stands here, with air all round it. */
function expectColumn([x, y], radius) {
  for (const bearing of [10, 100, 190, 280]) {
    const [east, north] = [sinDegrees(bearing), cosDegrees(bearing)];
    const from = [x + east * (radius + 0.1), y + north * (radius + 0.1), 3];
    expect(tape(from, bearing + 180)).toBeCloseTo(0.1, 1);
  }
}

describe('the rotunda', () => {
  test('is 21.6 in radius, with a level floor', () => {
    for (let bearing = 14; bearing < 360; bearing += 45) {
      expect(tape([0, 0, 3], bearing)).toBeCloseTo(21.6, 1);
      expect(floor(...polar(bearing, 20, 0, 2))).toBeCloseTo(0);
    }
  });

  test('is roofed by an ellipsoid from z = 11', () => {
    for (const out of [5, 10, 15, 19]) {
      expect(ceiling(out, 0)).toBeCloseTo(11 + 12.22 * Math.sqrt(1 - (out / 21.6) ** 2), 1);
    }
  });

  test('opens in an oculus of radius 4.1, with a thin rim at z = 23', () => {
    expect(ceiling(4.05, 0)).toBe(Infinity);
    expect(ceiling(4.11, 0)).toBeCloseTo(23, 1);
    expect(floor(4.11, 0, 30)).toBeCloseTo(23.2, 1);
    expect(rotunda.oculus.at[2]).toBeCloseTo(23, 2);
    expect(rotunda.oculus.drains).toEqual({ count: 22, circle: 3, radius: 0.08 });
  });

  test.each([
    ...[90, 180, 270].map((bearing) => [bearing, 8, 25.8]),
    ...[45, 135, 225, 315].map((bearing) => [bearing, 6.8, 23.9]),
  ])('has a niche at %i°, %f wide and %f to its back', (bearing, width, back) => {
    expect(tape([0, 0, 6], bearing)).toBeCloseTo(back, 1);
    expect(isSolid(polar(bearing, 21.7, width / 2 - 0.05, 3))).toBe(false);
    expect(isSolid(polar(bearing, 21.7, width / 2 + 0.05, 3))).toBe(true);
  });

  test('has two columns at the mouth of each niche but the apse', () => {
    for (const bearing of [45, 90, 135, 225, 270, 315]) {
      const aside = bearing % 90 ? 1.9 : 2.2;
      for (const right of [-aside, aside]) expectColumn(polar(bearing, 21.8, right, 0), 0.5);
    }
    expect(tape([0, -21.7, 3], 90)).toBeCloseTo(4);
  });

  test('opens through the attic at the apse and at no other niche', () => {
    for (let bearing = 45; bearing < 360; bearing += 45) {
      expect(isSolid(polar(bearing, 23, 0, 9))).toBe(bearing !== 180);
    }
  });

  test('has an aedicule between each pair of openings', () => {
    for (let bearing = 22.5; bearing < 360; bearing += 45) {
      // Its monument stands free in a niche: there is air behind it and on both sides.
      expect(isSolid(polar(bearing, 21.44, 0, 3))).toBe(true);
      for (const [out, right] of [
        [22, 0],
        [21.6, -0.5],
        [21.6, 0.5],
      ])
        expect(isSolid(polar(bearing, out, right, 3))).toBe(false);
    }
  });

  test('raises the apse by 0.9, up a ramp 5.2 wide with a bare ledge each side', () => {
    expect([-16.2, -18.7, -21.2, -24].map((y) => floor(2.55, y))).toEqual(
      [0, 0.45, 0.9, 0.9].map((z) => expect.closeTo(z)),
    );
    for (const x of [-2.65, 2.65]) {
      expect(floor(x, -21.15)).toBeCloseTo(0);
      expect(floor(x, -21.25)).toBeCloseTo(0.9);
    }
  });

  test('floats each sigil 1.3 over its floor', () => {
    expect(new Set(rotunda.sigils.map(({ planet }) => planet)).size).toBe(7);
    for (const { at } of rotunda.sigils) expect(at[2] - floor(...at)).toBeCloseTo(1.3);
  });
});

describe('the way in', () => {
  test('is 7 wide from the rotunda to the portico, under a lintel', () => {
    for (const y of [23.4, 25.8, 29.9]) expect(tape([0, y, 2], 90) + tape([0, y, 2], 270)).toBeCloseTo(7, 1);
    expect(ceiling(0.3, 30.1)).toBeLessThan(ceiling(0.3, 27));
  });

  test('passes eight grey columns and eight pink', () => {
    const rows = [
      [44, [2.25, 6.75, 11.25, 15.75], false],
      [39.5, [6.75, 15.75], true],
      [35, [6.75, 15.75], true],
    ];
    for (const [y, xs, pink] of rows) {
      for (const x of xs.flatMap((east) => [east, -east])) {
        expectColumn([x, y], 0.8);
        const { material, tint } = sight([x + 0.1, y + 2, 3], 180).finish;
        const [red, green] = [1, 3].map((at) => parseInt(tint.slice(at, at + 2), 16));
        expect([material, red > green * 1.1]).toEqual(['granite', pink]);
      }
    }
    expect(isSolid([2.25, 39.5, 3]) || isSolid([11.25, 35, 3])).toBe(false);
  });

  test('crosses a platform 35 wide, from a ramp 20 wide', () => {
    for (const y of [32, 47, 48.9]) {
      expect(floor(17.45, y)).toBeCloseTo(0);
      expect(floor(17.55, y)).toBeCloseTo(-1.5);
    }
    expect(floor(9.95, 53.6)).toBeCloseTo(-0.75, 1);
    expect(floor(10.05, 53.6)).toBeCloseTo(-1.5);
    expect(floor(0, 49.01)).toBeCloseTo(0, 1);
    expect(floor(0, 58.01)).toBeCloseTo(-1.5);
  });

  test('shows the inscription to the piazza', () => {
    expect(sight([0, 60, 11.8], 180).finish.material).toBe('inscription');
  });
});

describe('the piazza', () => {
  test('is 66 wide and runs out to y = 90', () => {
    expect(tape([0, 80, 0], 90) + tape([0, 80, 0], 270)).toBeCloseTo(66);
    expect(tape([5, 80, 0], 0)).toBeCloseTo(10);
  });

  test('is closed on every side, up the streets and down the lanes too', () => {
    // A flood from the start, in steps finer than any wall, and higher than a jump.
    const step = 0.4;
    const wet = new Set(['0,0']);
    const spots = [[0, 0]];
    let [west, east, south, north] = [0, 0, 0, 0];
    for (const [column, row] of spots) {
      const [x, y] = [7.01 + column * step, 84.01 + row * step];
      if (isSolid([x, y, 4])) continue;
      [west, east, south, north] = [
        Math.min(west, x),
        Math.max(east, x),
        Math.min(south, y),
        Math.max(north, y),
      ];
      if (Math.abs(x) > world.max[0] || y > world.max[1] || y < world.min[1])
        expect.fail(`A way out at ${x}, ${y}`);
      for (const next of [
        [column - 1, row],
        [column + 1, row],
        [column, row - 1],
        [column, row + 1],
      ]) {
        if (!wet.has(next.join())) spots.push(next);
        wet.add(next.join());
      }
    }
    // It went up the streets on three sides, and into the apse.
    expect([west < -42, east > 42, north > 99, south < -25]).toEqual([true, true, true, true]);
  });

  test('has water out to 4.2 from the obelisk', () => {
    for (let bearing = 0; bearing < 360; bearing += 20) {
      const [x, y] = polar(bearing, 4.1, 0, 0);
      expect(sight([x, y + 68, 3], 0, -90).finish.material).toBe('water');
    }
    expect(isSolid([0, 68, 10])).toBe(true);
  });

  test.each([-1, 1])('has a lane on side %i that shows the drum and the dome', (side) => {
    const eye = [side * 26, 60, 0.1];
    const bearing = 180 + side * 15;
    expect(floor(side * 25, 25)).toBeCloseTo(-1.5);
    expect(sight(eye, bearing, 3).finish.material).toBe('brick');
    const lead = Array.from({ length: 30 }, (_, degrees) => sight(eye, bearing, degrees + 5));
    expect(lead.some(({ distance, z }) => distance < 65 && z > 17.4)).toBe(true);
    // From beside the portico, the step rings stand clear of the drum's top cornice.
    const near = Array.from({ length: 30 }, (_, degrees) =>
      sight([side * 28, 40, 0.1], 180 + side * 12, degrees + 10),
    );
    expect(near.filter(({ distance, z }) => distance < 45 && z > 10.3).length).toBeGreaterThanOrEqual(3);
  });
});

describe('the ornament', () => {
  /** How many separate runs of true there are. */
  const runs = (flags) => flags.filter((flag, i) => flag && !flags[i - 1]).length;
  const range = (from, to, step) =>
    Array.from({ length: (to - from) / step }, (_, i) => from + (i + 0.5) * step);

  test('gives the drum three cornices, and step rings up to the dome', () => {
    expect(runs(range(-1.5, 20, 0.05).map((z) => isSolid([0.1, -27.1, z])))).toBe(3);
    const roof = range(20.9, 26.7, 0.05).map((out) => floor(0.1, -out, 30).toFixed(2));
    expect(new Set(roof).size).toBe(6);
    expect(floor(0.1, -20.8, 30)).toBeGreaterThan(Number(roof[0]) + 0.5);
  });

  test('has a second pediment above the first, on the block behind', () => {
    for (const x of [-12, 8, 12]) expect(floor(x, 30.3, 21)).toBeGreaterThan(floor(x, 40, 30) + 1);
    expect(floor(8, 30.3, 21) - floor(12, 30.3, 21)).toBeCloseTo(floor(8, 40, 30) - floor(12, 40, 30));
  });

  test('stands columns on wider bases, under wider capitals', () => {
    const [base, shaft, capital] = [0.1, 5, 10.5].map((z) => tape([0, 44.01, z], 90));
    expect(Math.max(base, capital)).toBeLessThan(shaft - 0.1);
  });

  test('parts the two storeys with a cornice, and lays 28 rows of coffers', () => {
    expect(tape([0, 0, 7.85], 30)).toBeLessThan(tape([0, 0, 9], 30) - 0.5);
    expect(sight([0, 0, 9], 30).finish.material).toBe('attic');
    expect(sight([0, 0, 2], 30, 45).finish).toEqual({ material: 'coffers', tiles: [28 / 2, 1.2] });
  });

  test('tapers the obelisk', () => {
    expect(tape([0.1, 72, 10], 180)).toBeGreaterThan(tape([0.1, 72, 6], 180) + 0.1);
  });

  test('cuts no window at the corner of a house', () => {
    const fronts = world.surfaces.filter(({ finish, width }) => finish.material === 'facade' && width > 1);
    expect(fronts.length).toBeGreaterThan(40);
    for (const { width, finish } of fronts) {
      const bays = (2 * width) / finish.size[0];
      expect(bays).toBeCloseTo(Math.round(bays));
    }
  });
});

test('the level is plain JSON', () => {
  expect(JSON.parse(JSON.stringify(rotunda))).toEqual(rotunda);
});

test('its materials fit in 28 layers', () => {
  const layers = materialsOf(world).map((name) => MATERIALS[name].grid[0] * MATERIALS[name].grid[1]);
  expect(layers.reduce((sum, count) => sum + count)).toBeLessThanOrEqual(28);
});

test('it is loaded by name, and a wrong name is told the right ones', async () => {
  expect(await loadBuiltIn('rotunda')).toBe(rotunda);
  await expect(loadBuiltIn('constructor')).rejects.toThrow('rotunda, hypogeum, heliodrome, pantheon');
});
