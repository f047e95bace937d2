// Mirrors and portals on walls whose floors differ.

import { expect, test } from 'vitest';
import { checkLevel } from '../../../src/game/check/check.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { slidPane } from '../../../src/tools/editor/model/pane-fit.ts';
import { targetAt } from '../../../src/tools/editor/model/targets.ts';
import { emptyRoom } from '../../../src/tools/editor/model/templates.ts';

const air = (rect, bottom, top) => ({ fill: 'air', outline: { rect }, bottom, top });

test.each([
  ['along its wall', [2, 3.8], 1],
  ['round a corner', [3.8, 0], 1],
  ['into a higher room', [10, 3.8], 3],
  ['under a low ceiling', [20, 3.8], 0.5],
])('a raised mirror that slides %s keeps its sill above the floor', (_, point, bottom) => {
  const world = compile({
    ...emptyRoom(),
    parts: [air([-4, -4, 4, 4], 0, 4), air([6, -4, 14, 4], 2, 6), air([16, -4, 24, 4], 0, 2.5)],
    links: [{ mirror: { left: [-1, 4], right: [1, 4], bottom: 1 }, height: 2 }],
  });
  const pane = slidPane(world, targetAt(['links', 0, 'mirror']), point, 0, 0.5);
  expect(pane.bottom).toBe(bottom);
  expect(Math.hypot(pane.left[0] - point[0], pane.left[1] - point[1])).toBeCloseTo(Math.hypot(1, 0.2));
});

/** A ramp that rises 1 m in 4, with a portal straight across it, where the floor goes from 1 m to 1.5 m. */
function rampWithPortal(bottom) {
  const floor = {
    slope: [
      [0, 4, 0],
      [0, 12, 2],
    ],
  };
  const portal = [
    { left: [-1.5, 8], right: [-1.5, 10], bottom },
    { left: [1.5, 10], right: [1.5, 8], bottom },
  ];
  const parts = [air([-4, -4, 4, 4], 0, 4), air([-1.5, 4, 1.5, 12], floor, 8)];
  return { ...emptyRoom(), parts, links: [{ portal, height: 2.5 }] };
}

test('a portal whose sill stands over the side of a ramp is a problem, although its ends match', () => {
  expect(checkLevel(rampWithPortal(1.5))).toMatchObject(
    [0, 1].map((end) => ({ message: expect.stringContaining('slopes'), path: ['links', 0, 'portal', end] })),
  );
});

test.each([
  ['a window high over it', 3],
  ['an opening that the same slope runs through', 1],
])('beside a ramp, %s is no problem', (_, bottom) => {
  expect(checkLevel(rampWithPortal(bottom))).toEqual([]);
});
