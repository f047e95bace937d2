import { expect, test } from 'vitest';
import { formatLevel } from '../../../src/engine/level/load.ts';
import { checkLevel } from '../../../src/game/check/check.ts';
import { YARD } from '../rules/mechanisms.ts';
import { air, solid } from '../rules/play.ts';

const changed = (key, change) => ({ [key]: [{ ...YARD[key][0], ...change }] });
const added = (key, ...more) => ({ [key]: [...YARD[key], ...more] });
const pane = { left: [-2.9, 8], right: [-2.9, 9], bottom: 0 };
const COURT = { ground: { z: 4 }, parts: [air([-7, -5, 4, 10], 0, 'sky')] };

test('a level whose only way on is a door has no problems', () => expect(checkLevel(YARD)).toEqual([]));

test.each([
  ['doors.0', 'names no receiver', changed('doors', { receivers: [] })],
  ['doors.0.receivers.0', 'Did you mean "south"?', changed('doors', { receivers: ['South'] })],
  ['hints.0.until', 'No receiver is called "west".', changed('hints', { until: 'west' })],
  ['receivers.1.name', 'also called "south"', added('receivers', { name: 'south', at: [5, 0, 0] })],
  ['doors.1', 'inside a wall', added('doors', { pane, height: 2, receivers: ['south'] })],
  ['receivers.0', 'face is inside a wall', changed('receivers', { facing: 180 })],
  ['receivers.1', 'No sunlight', added('receivers', { name: 'up', at: [0, 6.5, 3.2], facing: 0 })],
  ['receivers.0', 'the sun misses it at every hour', { heliostats: [] }],
  ['heliostats.1', 'inside a wall', added('heliostats', { at: [2.7, 8, 0], facing: 0 })],
  ['heliostats.1', 'no room to turn', added('heliostats', { at: [3.4, 8, 0], facing: 90 })],
  ['heliostats.1', 'so near heliostats[0]', added('heliostats', { at: [1, 0, 0], facing: 0 })],
  ['heliostats.0', 'floats', changed('heliostats', { at: [0, 0, 1] })],
  ['heliostats.0', 'outside its range', changed('heliostats', { range: [200, 60] })],
  ['heliostats.0', 'cannot turn', changed('heliostats', { range: [98, 102] })],
  ['gnomons.0', 'inside a wall', changed('gnomons', { at: [0, -4.2, 0] })],
  ['gnomons.0.hours.0', 'such as 6.5 for 06:30', changed('gnomons', { hours: ['06:30', 9] })],
  ['gnomons.0.hours', 'an earlier hour', changed('gnomons', { hours: [9, 7] })],
  [
    'gnomons.0',
    'out of reach',
    {
      ...COURT,
      parts: [...COURT.parts, solid([-7, -1, -5, 1], 0, 3.5)],
      ...changed('gnomons', { at: [-6, 0, 3.5] }),
    },
  ],
])('%s: %s', (path, message, change) => {
  const problems = checkLevel(formatLevel({ ...YARD, ...change }));
  expect(problems.map((problem) => ({ ...problem, path: problem.path.join('.') }))).toMatchObject([
    { path, message: expect.stringContaining(message), line: expect.any(Number) },
  ]);
});

test('a heliostat may stand by a wall if its range keeps it clear, and out of reach if it is fixed', () => {
  const byWall = { at: [3.4, 8, 0], facing: 90, range: [70, 110] };
  const onRoof = { at: [0, 8, 4], facing: 180, range: [180, 180] };
  expect(checkLevel({ ...YARD, ...added('heliostats', byWall, onRoof) })).toEqual([]);
});
