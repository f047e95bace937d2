// What the map and the sun study draw, checked against levels whose figures are known.

import { Seasons } from 'astronomy-engine';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { storeyOf } from '../../../src/game/ui/map/storey.ts';
import { dateOn, dayOf, presetsOf } from '../../../src/game/ui/sun-study/calendar.ts';
import { beamRays, cutOf } from '../../../src/game/ui/sun-study/section.ts';
import { loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { parseLevel } from '../../../src/game/levels/schema.ts';
import { between, contains, distance, nearestShare, signedArea } from '../../../src/engine/math/polygon.ts';
import { sunOn } from '../../../src/game/rules/sun.ts';
import { compile } from '../../../src/game/levels/compile.ts';

const endsOf = (seg) => [
  [seg.x0, seg.y0],
  [seg.x1, seg.y1],
];
const lengthOf = (segs) => segs.reduce((sum, seg) => sum + distance(...endsOf(seg)), 0);
const areaOf = (cells) => cells.reduce((sum, cell) => sum + Math.abs(signedArea(cell)), 0);
const passes = (segs, x, y) =>
  segs.map(endsOf).some(([a, b]) => distance(between(a, b, nearestShare(a, b, x, y)), [x, y]) < 0.25);
const box = (fill, rect, bottom, top) => ({ fill, outline: { rect }, bottom, top });

const rotunda = compile(await loadBuiltIn('rotunda'));

describe('the map', () => {
  test.each([-1.5, 0, 0.9])('from height %f shows the whole Rotunda, with its step lines', (z) => {
    const { floors, walls, steps } = storeyOf(rotunda, 7, 84, z);
    const hasFloor = (x, y) => [...floors.open, ...floors.roofed].some((cell) => contains(cell, x, y));
    for (const [x, y] of [
      [7.01, 84.01],
      [0.01, 38.01],
      [0.01, 0.01],
      [0.01, -23.6],
    ])
      expect(hasFloor(x, y)).toBe(true);
    // The terrace's edge, the foot of the apse's ramp, the entrance's side, and inside a column.
    expect([passes(steps, 14, 49), passes(steps, 0, -16.2), passes(walls, 3.5, 27)]).toEqual([
      true,
      true,
      true,
    ]);
    expect(hasFloor(2.26, 44.01)).toBe(false);
    // The cornices, the dome and the roof leave no line across the open floor.
    for (let x = -18; x <= 18; x += 0.1) expect(passes([...walls, ...steps], x, 0.5)).toBe(false);
  });

  test.each(['rotunda', 'pantheon'])('of the %s leaves out the ground behind the houses', async (name) => {
    const world = name === 'rotunda' ? rotunda : compile(await loadBuiltIn(name));
    const { covers } = storeyOf(world, world.level.start[0], world.level.start[1], -1);
    const corners = [world.min, world.max].flatMap(([x]) => [world.min, world.max].map(([, y]) => [x, y]));
    expect(corners.filter(([x, y]) => covers(0.99 * x, 0.99 * y))).toEqual([]);
    expect([covers(0, 0), covers(25, 40), covers(-22, 40)]).toEqual([true, true, true]);
  });

  test('leaves out a room that touches this one only at a corner', () => {
    const parts = [box('air', [0, 0, 4, 4], 0, 3), box('air', [4, 4, 6, 6], 0, 3)];
    const world = compile({ version: 1, name: 'Two rooms', parts, start: [1, 1, 0, 0] });
    const figures = ({ floors, walls }) => [areaOf(floors.roofed), lengthOf(walls)].map(Math.round);
    expect([figures(storeyOf(world, 1, 1, 0)), figures(storeyOf(world, 5, 5, 0))]).toEqual([
      [16, 16],
      [4, 8],
    ]);
  });

  test("shows only the player's storey, and the floor below through a well", () => {
    const parts = [
      box('air', [0, 0, 10, 10], 0, 4),
      box('air', [0, 0, 20, 6], 5, 9),
      box('air', [2, 2, 4, 4], 0, 9),
    ];
    const world = compile({ version: 1, name: 'Two storeys', parts, start: [8, 8, 0, 0, 0] });
    const [lower, upper] = [storeyOf(world, 8, 8, 0), storeyOf(world, 15, 3, 5)];
    const figures = ({ floors, walls }) =>
      [areaOf(floors.roofed), areaOf(floors.below), lengthOf(walls)].map(Math.round);
    expect(figures(lower)).toEqual([100, 0, 40]);
    expect(figures(upper)).toEqual([116, 4, 52]);
    expect([passes(lower.steps, 3, 2), passes(upper.steps, 3, 2)]).toEqual([false, true]);
  });

  test('marks portals, linked wells and mirrors', () => {
    const world = compile(parseLevel(readFileSync('examples/links.json', 'utf8')));
    const rooms = [storeyOf(world, 0, 0, 0), storeyOf(world, 12, -4, 0)];
    const [portals, mirrors] = ['portals', 'mirrors'].map((kind) => rooms.flatMap((room) => room[kind]));
    expect([passes(portals, 0, 4), passes(portals, 12, -6), passes(portals, 12, 1.2)]).toEqual([
      true,
      true,
      true,
    ]);
    expect(lengthOf(mirrors)).toBeCloseTo(4);
  });
});

describe('the sun study', () => {
  test("the section's beam lands where the sun's altitude says, and is gone at night", () => {
    for (const hour of [10.5, 12, 13]) {
      const sun = sunOn({}, '2027-06-21', hour);
      const rays = beamRays(rotunda, { sun }, cutOf(rotunda, { sun }));
      expect(rays.length).toBeGreaterThan(40);
      for (const [[along, height], [landing, z]] of rays) {
        expect(z).toBeCloseTo(0);
        expect(landing).toBeCloseTo(along + height / Math.tan((sun.altitude * Math.PI) / 180), 3);
      }
    }
    const night = { sun: sunOn({}, '2027-06-21', 23) };
    expect(beamRays(rotunda, night, cutOf(rotunda, night))).toEqual([]);
  });

  test.each([1800, 2027, 2028, 2100])(
    'the presets of %i are the noons nearest to its solstices and equinoxes',
    (year) => {
      const { mar_equinox, jun_solstice, sep_equinox, dec_solstice } = Seasons(year);
      const names = ['March equinox', 'June solstice', 'September equinox', 'December solstice'];
      [mar_equinox, jun_solstice, sep_equinox, dec_solstice].forEach(({ date }, index) => {
        const noonInRome = Date.parse(`${presetsOf({}, year)[names[index]]}T11:10Z`);
        expect(Math.abs(noonInRome - date) / 3_600_000).toBeLessThan(13);
      });
    },
  );

  test('the slider counts days through a leap year', () => {
    expect([dateOn(2028, 59), dateOn(2027, 59), dayOf('2028-12-31')]).toEqual([
      '2028-02-29',
      '2027-03-01',
      365,
    ]);
  });
});
