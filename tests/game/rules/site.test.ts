// A level's site: its sun against astronomy-engine, its clocks, its shadows, and what is said of a bad one.

import { Body, Equator, Horizon, Observer } from 'astronomy-engine';
import { expect, test } from 'vitest';
import { degreesOf } from '../../../src/engine/level/site.ts';
import { hash } from '../../../src/engine/math/random.ts';
import { vector } from '../../../src/engine/math/vector.ts';
import { castShadows, sunOnFace } from '../../../src/engine/view/shadow-map.ts';
import { checkLevel } from '../../../src/game/check/check.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { clockText } from '../../../src/game/rules/civil-time.ts';
import { Recorder } from '../../../src/game/rules/recorder.ts';
import { inSolarTime, merged } from '../../../src/game/rules/scene-clock.ts';
import { parseScene } from '../../../src/game/rules/scene.ts';
import { createState } from '../../../src/game/rules/state.ts';

const RADIANS = Math.PI / 180;
const YARD = {
  version: 1,
  name: 'Yard',
  ground: { z: 0 },
  parts: [{ fill: 'air', outline: { rect: [-20, -20, 20, 20] }, bottom: 0, top: 'sky' }],
  start: [0, -5, 0, 0],
};
const yard = compile(YARD);
const at = (latitude, longitude, zone) => ({
  ...yard,
  level: { ...YARD, site: { latitude, longitude, zone } },
});

/** Degrees between a scene's sun and the ephemeris's at an instant. */
function error(world, scene, instant) {
  const observer = new Observer(world.level.site.latitude, world.level.site.longitude, 0);
  const { ra, dec } = Equator(Body.Sun, new Date(instant), observer, true, true);
  const { altitude, azimuth } = Horizon(new Date(instant), observer, ra, dec);
  const [flat, bearing] = [Math.cos(altitude * RADIANS), azimuth * RADIANS];
  const truth = [flat * Math.sin(bearing), flat * Math.cos(bearing), Math.sin(altitude * RADIANS)];
  const { direction } = createState(world, scene).sun;
  return Math.hypot(...truth.map((part, axis) => part - direction[axis])) / RADIANS;
}

test('the sun is within 0.1° of an ephemeris anywhere on Earth, from 1600 to 2399', () => {
  const errors = Array.from({ length: 1500 }, (_, i) => {
    const latitude = [90, -90, 0][i % 20] ?? 180 * hash(i, 0) - 90;
    const longitude = [180, -180][i % 7] ?? 360 * hash(i, 1) - 180;
    const instant = new Date(Date.UTC(1600, 0, 2, 0, Math.floor(799 * 525_949 * hash(i, 2)))).toISOString();
    const scene = { date: instant.slice(0, 10), clock: instant.slice(11, 16) };
    return error(at(latitude, longitude, 'UTC'), scene, instant);
  });
  expect(Math.max(...errors)).toBeLessThan(0.1);
});

test.each([
  [-33.857, 151.215, 'Australia/Sydney', '2027-01-15T13:09+11:00', '13:09 UTC+11'],
  [-33.857, 151.215, 'australia/sydney', '2027-06-21T00:10+10:00', '00:10 UTC+10'],
  [27.7, 85.3, 'Asia/Kathmandu', '2027-03-20T06:30+05:45', '06:30 UTC+5:45'],
  [1.87, -157.4, 'Pacific/Kiritimati', '2027-03-20T09:00+14:00', '09:00 UTC+14'],
  [78.2, 15.6, 'Arctic/Longyearbyen', '2027-06-21T00:30+02:00', '00:30 CEST'],
  [47.6, -52.7, 'UTC-3:30', '2027-07-01T23:59-03:30', '23:59 UTC-3:30'],
  [40.7, -74, undefined, '2027-07-01T12:00-05:00', '12:00 UTC-5'],
  [54, -1, undefined, '2027-12-21T08:45+00:00', '08:45 UTC'],
  // The hour that summer time skips, the one that it repeats, and the hours after each.
  [51.5, 0, 'Europe/London', '2027-03-28T01:30+00:00', '02:30 BST'],
  [51.5, 0, 'Europe/London', '2027-03-28T02:30+01:00', '02:30 BST'],
  [51.5, 0, 'Europe/London', '2027-10-31T01:30+01:00', '01:30 BST'],
  [51.5, 0, 'Europe/London', '2027-10-31T02:30+00:00', '02:30 GMT'],
])('at %d, %d in %s, the clock finds %s', (latitude, longitude, zone, instant, shown) => {
  const world = at(latitude, longitude, zone);
  const scene = { date: instant.slice(0, 10), clock: instant.slice(11, 16) };
  expect(error(world, scene, instant)).toBeLessThan(0.03);
  const { date, hour } = createState(world, scene);
  expect(clockText(world.level, date, hour)).toBe(shown);
});

test("a clock is Rome's by default, takes the place of a time, and is recorded as one", () => {
  const scene = merged({ time: '09:00', date: '2027-06-21' }, { clock: '13:12' });
  const { time } = inSolarTime(YARD, scene);
  expect(time).toMatch(/^12:00/);
  const state = createState(yard, scene);
  const recorded = new Recorder(yard, scene).finish(state).scene;
  expect([recorded.time, recorded.clock, state.altered]).toEqual([time, undefined, true]);
  expect(createState(yard, recorded)).toEqual(state);
  expect(() => parseScene({ time: '12:00', clock: '13:00' })).toThrow('one or the other');
});

test('shadows are true under a sun overhead, and under one that has barely risen', () => {
  const slab = { fill: 'solid', outline: { rect: [-1, -1, 1, 1] }, bottom: 30, top: 31 };
  const kerb = { fill: 'solid', outline: { rect: [5, -18, 8, -17.9] }, bottom: 0, top: 0.3 };
  const wall = { fill: 'solid', outline: { rect: [5, 2, 8, 3] }, bottom: 0, top: 2 };
  const world = compile({ ...YARD, parts: [...YARD.parts, slab, kerb, wall] });
  const up = vector(0, 0, 1);
  for (const lean of [0, 0.002, 0.01]) {
    const map = castShadows(world, vector(lean, 0, Math.sqrt(1 - lean * lean)), vector());
    const lit = (x, y) => sunOnFace(map, vector(x - 30 * lean, y, 0), up);
    expect([
      lit(-0.93, 0.93),
      lit(0.93, -0.93),
      lit(-1.1, 0),
      lit(1.08, 0),
      lit(0, 1.08),
      lit(0, -1.08),
    ]).toEqual([0, 0, 1, 1, 1, 1]);
  }
  // From 0.3° up, the kerb's shadow is 0.2 m high on a wall 20 m behind it.
  const low = castShadows(world, vector(0, -Math.cos(0.005), Math.sin(0.005)), vector(6, 2, 0));
  expect([0.15, 0.25].map((z) => sunOnFace(low, vector(6.5, 2, z), vector(0, -1, 0)))).toEqual([0, 1]);
});

test.each([
  [{ latitude: 91 }, 'Found 91, but this must be a latitude in degrees from -90 to 90'],
  [{ latitude: 151.2 }, 'see that it is not the longitude'],
  [{ latitude: '33°51′25″S' }, 'write -33.856944, without quotes'],
  [{ longitude: 286 }, 'write -74.'],
  [{ zone: 'Mars/Olympus' }, 'must be a known time zone, such as'],
  [{ zone: 'Australia/Sidney' }, 'perhaps "Australia/Sydney"'],
  [{ zone: 'new york' }, 'perhaps "America/New_York"'],
  [{ zone: 'BST' }, 'zones share abbreviations'],
  [{ zone: 10 }, '"UTC+10"'],
  [{ zone: '' }, 'must be a known time zone'],
  [{ longitude: 74, zone: 'America/New_York' }, 'West is negative: did you mean -74?'],
])('a site with %j is refused at its place in the file', (wrong, message) => {
  const text = JSON.stringify({ ...YARD, site: { latitude: 1, longitude: 2, ...wrong } }, null, 2);
  const [key] = Object.keys(wrong);
  const line = 1 + text.split('\n').findIndex((one) => one.includes(`"${key}"`));
  expect(checkLevel(text)).toMatchObject([
    { message: expect.stringContaining(message), path: ['site', key], line },
  ]);
});

test('a zone that is far from its longitude in real life is no fault', () => {
  const sites = [
    [39.5, 76, 'Asia/Shanghai'],
    [1.87, -157.4, 'Pacific/Kiritimati'],
    [-90, -170, 'Antarctica/McMurdo'],
    [35, 139, 'UTC'],
  ];
  expect(sites.flatMap((site) => checkLevel(at(...site).level))).toEqual([]);
});

test('an angle is read as maps write it', () => {
  const latitudes = ['-33.5', '−33,5', '33.5° S', 's 33.5', `33°30'S`, '33 30 0 S', '33.5 E', '-33.5 S', ''];
  expect(latitudes.map((text) => degreesOf(text, 'latitude'))).toEqual([
    ...Array(6).fill(-33.5),
    NaN,
    NaN,
    NaN,
  ]);
});
