// Work that is not yet an edit: a tool's points, and text in a field.

import { expect, test } from 'vitest';
import { withValue } from '../../../src/tools/editor/model/paths.ts';
import { emptyRoom } from '../../../src/tools/editor/model/templates.ts';
import { Session } from '../../../src/tools/editor/session.ts';

const set = (session, path, value) => session.edit('Set', ({ level }) => withValue(level, path, value));

function drawing(tool, ...points) {
  const session = new Session(emptyRoom());
  set(session, ['name'], 'Earlier');
  session.shape = 'polygon';
  session.use(tool);
  for (const point of points) session.addPoint(point);
  return session;
}

test.each([
  ['room', [4, 0], [8, 0], [8, 3]],
  ['ramp', [0, 0]],
  ['portal', [0, 3.8]],
  ['well', [0, 0]],
])('undo takes back the points of a %s before any edit, and redo returns them', (tool, ...points) => {
  const session = drawing(tool, ...points);
  for (let left = points.length - 1; left >= 0; left--) {
    session.stepHistory('undo');
    expect([session.level.name, session.points]).toEqual(['Earlier', points.slice(0, left)]);
  }
  for (let i = 0; i <= points.length; i++) session.stepHistory('redo');
  expect(session.points).toEqual(points);
  for (let i = 0; i <= points.length; i++) session.stepHistory('undo');
  expect(session.level.name).toBe('Untitled');
  session.stepHistory('redo');
  expect([session.level.name, session.points]).toEqual(['Earlier', []]);
});

test('a polygon that is refused keeps its corners, and can be put right', () => {
  const session = drawing('room', [4, 0], [8, 0], [4, 3], [8, 3], [4, 0]);
  expect(session.notice.text).toContain('crosses itself');
  session.stepHistory('undo');
  session.addPoint([4, 0]);
  expect(session.level.parts[1].outline.path.flat()).toEqual([4, 0, 8, 0, 4, 3]);
});

test('typing shows what it would make, and is one edit once it is finished', () => {
  const session = new Session(emptyRoom());
  const before = session.level;
  const tops = [1, 99_999, 12].map((top) => {
    session.type(() => set(session, ['parts', 0, 'top'], top));
    expect(session.level).toBe(before);
    return session.typing.level?.parts[0].top;
  });
  expect([tops, session.notice]).toEqual([[1, undefined, 12], null]);
  session.select([]);
  expect([session.level.parts[0].top, session.typing]).toEqual([12, null]);
  session.stepHistory('undo');
  expect([session.level, session.undoLabel]).toEqual([before, undefined]);
});
