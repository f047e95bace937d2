// Hours of sun and a point's year against formulas, and a study's effect on the run that waits for it.

import { expect, test } from 'vitest';
import {
  createSurfacePoint,
  daytimeSuns,
  insolationOn,
  isSunlit,
  surfaceAlong,
} from '../../src/engine/light/insolation.ts';
import { vector } from '../../src/engine/math/vector.ts';
import { colourOf } from '../../src/engine/render/sun-hours/scale.ts';
import { directionThrough, placeInFrame } from '../../src/engine/view/pinhole.ts';
import { sunPaths } from '../../src/engine/world/sun-paths.ts';
import { Hit } from '../../src/engine/world/trace.ts';
import { compile } from '../../src/game/levels/compile.ts';
import { ALL_SYSTEMS } from '../../src/game/rules/all-systems.ts';
import { noInput } from '../../src/game/rules/input.ts';
import { Playback } from '../../src/game/rules/playback.ts';
import { PlayedRun } from '../../src/game/rules/run.ts';
import { createState } from '../../src/game/rules/state.ts';
import { pictureOf } from '../../src/game/sun-hours/jobs.ts';
import { cameraOfStill, measureStill } from '../../src/game/sun-hours/still.ts';
import { datesOf } from '../../src/game/ui/sun-study/calendar.ts';
import { StudyRun } from '../../src/game/ui/sun-study/study-run.ts';
import { onDiagram } from '../../src/game/ui/sun-study/sun-path.ts';
import { hoursOf, nextSpell, snapToSun } from '../../src/game/ui/sun-study/year.ts';

const RADIANS = Math.PI / 180;
const EQUINOX = '2027-03-20';
const UP = vector(0, 0, 1);
const solid = (rect, top, bottom = 0) => ({ fill: 'solid', outline: { rect }, bottom, top });
const field = (latitude, parts = [], more = {}) =>
  compile({
    version: 1,
    name: 'Field',
    site: { latitude, longitude: 0 },
    ground: { z: 0 },
    parts: [{ fill: 'air', outline: { rect: [-40, -40, 40, 40] }, bottom: 0, top: 'sky' }, ...parts],
    start: [6, -8, 340, -25],
    ...more,
  });
const dayAt = (world, [x, y, z], date, normal = UP) =>
  insolationOn(world, { position: vector(x, y, z + 0.001), normal }, world.level.site, date);

/** Each pixel that shows a surface, with its point and its measured hours. */
function pixelsOf(world, scene) {
  const state = createState(world, scene);
  const camera = cameraOfStill(world, state, scene);
  return [...measureStill(world, state, scene).hours].flatMap((hours, at) => {
    const [x, y] = [(at % camera.width) + 0.5, Math.floor(at / camera.width) + 0.5];
    const point = createSurfacePoint();
    const direction = directionThrough(vector(), camera, x, y);
    return surfaceAlong(world, camera.position, direction, new Hit(), point)
      ? [{ hours, point, x, y, camera }]
      : [];
  });
}

test("beside a wall on the equator, each pixel has the hours that the wall's height leaves it", () => {
  const world = field(0, [solid([-1, -39, 0, 39], 3)]);
  const ground = pixelsOf(world, { date: EQUINOX, size: '61x45', camera: 'true' }).filter(
    ({ point: { position, normal } }) => normal[2] > 0.9 && position[0] > 0,
  );
  expect(ground.length).toBeGreaterThan(1000);
  const errors = ground.map(
    ({ hours, point }) => hours - (12 - Math.atan(3 / point.position[0]) / RADIANS / 15),
  );
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.1);
  const { camera, point, x, y } = ground[500];
  expect(placeInFrame(camera, point.position)).toEqual([expect.closeTo(x, 1), expect.closeTo(y, 1)]);
});

test('a pixel that goes by its neighbours has what its own rays would give', () => {
  const world = field(-34, [solid([0, 0, 2, 2], 3), solid([3, -4, 5, -2], 2.2, 2)]);
  const paths = daytimeSuns(world.level.site, '2027-06-21').map((sun) => sunPaths(world, sun));
  const errors = pixelsOf(world, { date: '2027-06-21', size: '80x60' }).map(({ hours, point }) =>
    Math.abs(hours - paths.filter((ways) => isSunlit(world, ways, point)).length / 12),
  );
  expect(errors.filter((error) => error > 0.01).length).toBeLessThan(0.05 * errors.length);
  expect(Math.max(...errors)).toBeLessThan(0.5);
});

test.each([-90, -70, -34, 0, 23, 54, 78, 90])(
  'open ground at %d° has the whole day, all year',
  (latitude) => {
    const world = field(latitude);
    for (const [date, declination] of [
      ['2027-06-21', 23.44],
      ['2027-12-22', -23.44],
    ]) {
      const cosine = -Math.tan(latitude * RADIANS) * Math.tan(declination * RADIANS);
      const day = Math.acos(Math.max(-1, Math.min(1, cosine))) / RADIANS / 7.5;
      expect(Math.abs(hoursOf(dayAt(world, [0, 0, 0], date)) - day)).toBeLessThan(0.1);
    }
  },
);

test('a mirror lends the sun to a face that looks away from it', () => {
  const wall = solid([-30, 2, 30, 3], 20);
  const links = [{ mirror: { left: [-30, 2], right: [30, 2], bottom: 0 }, height: 20 }];
  const north = (world) => hoursOf(dayAt(world, [0, 0, 1], EQUINOX, vector(0, 1, 0)));
  // The sun is 2 / 30 of the way from due east to due south this long after it rises.
  const unlit = Math.atan(2 / 30 / Math.sin(45 * RADIANS)) / RADIANS / 15;
  expect(north(field(45, [wall]))).toBeLessThan(0.1);
  expect(Math.abs(north(field(45, [wall], { links })) - (12 - 2 * unlit))).toBeLessThan(0.15);
});

test('glass lets the sun through, and a shut door does not', () => {
  const roof = { ...solid([-9, -9, 9, 9], 3.1, 3), wall: 'glass' };
  expect(hoursOf(dayAt(field(0, [roof]), [0, 0, 0], EQUINOX))).toBeGreaterThan(11.9);
  const doors = [{ pane: { left: [0, -30], right: [0, 30], bottom: 0 }, height: 4 }];
  const scene = { date: EQUINOX, size: '1x1', pose: [4, 0, 0, -90], camera: 'true' };
  const [shut, open] = [0, 1].map((opening) => {
    const world = field(0, [], { doors });
    return measureStill(world, createState(world, { ...scene, openings: [opening] }), scene).hours[0];
  });
  expect([shut, open]).toEqual([expect.closeTo(9, 0), expect.closeTo(12, 0)]);
});

test('the floor under a hole on the equator has sun at noon round the equinoxes, and the arrows find it', () => {
  const world = field(
    0,
    [
      solid([-39, -39, 39, 39], 10.01, 10),
      { fill: 'air', outline: { circle: [0, 0, 1] }, bottom: 5, top: 'sky' },
    ],
    {},
  );
  const dates = datesOf(2027);
  const year = dates.map((date) => dayAt(world, [0, 0, 0], date).fill(0, 0, 100).fill(0, 188));
  // The hole is 5.7° in radius, and the sun's declination is within that from 6 March to 4 April.
  const next = nextSpell(year, { day: 0, sample: 0 }, 1);
  expect([dates[next.day], next.sample]).toEqual(['2027-03-06', 144]);
  expect(dates[nextSpell(year, next, 1).day]).toBe('2027-03-07');
  expect(dates[nextSpell(year, next, -1).day]).toMatch(/^2027-10-0[78]/);
  expect(snapToSun(year, { day: next.day - 3, sample: 144 }, 5, 5)).toEqual(next);
  expect(snapToSun(year, { day: 170, sample: 144 }, 5, 5)).toEqual({ day: 170, sample: 144 });
});

test("a picture's colour is its legend's at that many hours", () => {
  const world = field(0);
  const scene = { date: EQUINOX, size: '240x180', pose: [0, 0, 0, 20] };
  const { data } = pictureOf(measureStill(world, createState(world, scene), scene), 'still');
  const rgb = (x, y) => [...data.subarray(4 * (240 * y + x), 4 * (240 * y + x) + 3)];
  for (const seen of [rgb(200, 175), rgb(104, 167)])
    expect(Math.max(...colourOf(1).map((channel, c) => Math.abs(channel - seen[c])))).toBeLessThan(4);
  expect(onDiagram(vector(Math.sqrt(3) / 2, 0, 0.5)).x).toBeCloseTo(100 * Math.tan(30 * RADIANS));
});

test('a study takes nothing, stops the sun, and leaves the run and its replay as they were', () => {
  const world = field(50, [], { start: [0, 0, 0, 0], sigils: [{ planet: 'sol', at: [0, 5, 1.3] }] });
  const walking = { take: () => ({ ...noInput(), forward: 1 }), aim() {}, forget() {} };
  const run = new PlayedRun(ALL_SYSTEMS, world, {}, walking);
  for (let i = 0; i < 10; i++) run.step();
  const before = structuredClone(run.state);
  const study = new StudyRun(run, walking);
  for (let i = 0; i < 100; i++) study.step();
  expect(study.state.player.position[1]).toBeGreaterThan(8);
  expect([study.state.sigils, study.state.hour, study.replay()]).toEqual([0, before.hour, null]);
  expect(structuredClone(run.state)).toEqual(before);
  while (run.step());
  const playback = new Playback(world, run.replay());
  while (playback.advance());
  expect([run.state.won, run.state.altered, playback.matchesResult]).toEqual([true, false, true]);
});
