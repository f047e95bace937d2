import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkLevel } from '../../../src/game/check/check.ts';
import { LEVEL_NAMES, loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { formatLevel } from '../../../src/engine/level/load.ts';

const air = (rect, bottom = 0, top = 5) => ({ fill: 'air', outline: { rect }, bottom, top });
const solid = (rect, bottom, top) => ({ ...air(rect, bottom, top), fill: 'solid' });
const HALL = air([-2, 0, 2, 16]);
const CELL = air([10, 0, 14, 4]);
const level = (parts, more) => ({ version: 1, name: 'Test', parts, start: [0, 1, 0, 0], ...more });
const sigil = (...at) => ({ sigils: [{ planet: 'sol', at }] });
const NORTH = { left: [-1, 16], right: [1, 16], bottom: 0 };
const INTO_CELL = { left: [13, 0], right: [11, 0], bottom: 0 };
const portal = (a, b) => ({ links: [{ portal: [a, b], height: 2.5 }] });

/** The level's one problem, which must point at the right key in its file. */
function fault(faulty) {
  const text = formatLevel(faulty);
  const problems = checkLevel(text);
  expect(problems).toHaveLength(1);
  const [{ line, column, ...problem }] = problems;
  const key = problem.path.at(-1);
  expect(text.split('\n')[line - 1].slice(column - 1)).toMatch(
    typeof key === 'string' ? RegExp(`^"${key}"`) : /^\{/,
  );
  expect(checkLevel(faulty)).toEqual([problem]);
  return problem;
}
const saying = (text, path, at = expect.any(Array)) => ({ message: expect.stringContaining(text), path, at });

test.each(LEVEL_NAMES)('%s has no problems', async (name) =>
  expect(checkLevel(await loadBuiltIn(name))).toEqual([]),
);

test.each(readdirSync('examples').filter((name) => name.endsWith('.json')))(
  'examples/%s has no problems',
  (file) => {
    expect(checkLevel(readFileSync(`examples/${file}`, 'utf8'))).toEqual([]);
  },
);

describe('outlines', () => {
  const shaped = (...path) => ({ ...solid([], 0, 1), outline: { path } });

  test('a self-crossing outline is found once, where it crosses after being placed', () => {
    const bow = { ...shaped([0, 0], [2, 2], [2, 0], [0, 2]), at: [5, 6], repeat: { count: 3, step: [4, 0] } };
    expect(fault(level([HALL, bow]))).toEqual(saying('crosses itself', ['parts', 1, 'outline'], [6, 7]));
  });

  test('a keyhole, which only touches itself, is sound', () => {
    const ring = shaped({ arc: [0, 8, 1], from: 0, to: 360 }, { arc: [0, 8, 0.5], from: 360, to: 0 });
    expect(checkLevel(level([HALL, ring]))).toEqual([]);
  });

  test('a volume with no area or no height', () => {
    expect(fault(level([HALL, shaped([0, 0], [1, 1], [2, 2])]))).toEqual(
      saying('nothing', ['parts', 1, 'outline']),
    );
    expect(fault(level([HALL, solid([0, 5, 1, 6], 2, 1)]))).toEqual(
      saying('nowhere above', ['parts', 1, 'top']),
    );
  });
});

describe('surfaces that cross', () => {
  // prettier-ignore
  const ramp = solid([-2, 4, 2, 12], -1, { slope: [[0, 4, 0], [0, 12, 2]] });

  test('a ramp that rises through a platform', () => {
    const problem = fault(level([HALL, solid([-2, 4, 2, 12], 0, 1.2), ramp]));
    expect(problem).toEqual(saying('crosses the top of parts[1]', ['parts', 2, 'top']));
    // They meet at y = 8.8, and the cell's middle is south of that.
    expect(problem.at[1]).toBeGreaterThan(8.8);
  });

  test('is mended by ending the platform where they meet', () => {
    expect(checkLevel(level([HALL, solid([-2, 4, 2, 8.8], 0, 1.2), ramp]))).toEqual([]);
  });

  test('a dome that breaks through the ceiling between the corners of a cell', () => {
    const dome = air([-2, 0, 2, 16], 0, { dome: [0, 4, 1], radius: 13, rise: 4.1 });
    expect(fault(level([HALL, dome]))).toEqual(saying('crosses the top of parts[0]', ['parts', 1, 'top']));
  });

  test('a crossing inside a solid changes nothing', () => {
    expect(
      checkLevel(level([HALL, solid([-2, 4, 2, 12], 0, 1.2), ramp, solid([-2, 4, 2, 12], -1, 3)])),
    ).toEqual([]);
  });
});

describe('links', () => {
  const END = ['links', 0, 'portal', 1];
  test.each([
    [
      'of another width',
      { ...INTO_CELL, left: [13.5, 0] },
      saying('2 m and 2.5 m', END.slice(0, 3), [13.5, 0]),
    ],
    ['that faces the wrong way', { left: [11, 0], right: [13, 0], bottom: 0 }, saying('faces no air', END)],
    ['on no wall', { left: [33, 0], right: [31, 0], bottom: 0 }, saying('faces no air', END)],
    ['half sunk in the floor', { ...INTO_CELL, bottom: -1 }, saying('do not match', END)],
    ['of no width', { ...INTO_CELL, left: [11, 0] }, saying('no width', ['links', 0])],
  ])('a portal with an end %s', (_, end, problem) => {
    expect(fault(level([HALL, CELL], portal(NORTH, end)))).toEqual(problem);
  });

  test('a portal with one end', () => {
    const [problem] = checkLevel(level([HALL], { links: [{ portal: [NORTH], height: 2 }] }));
    expect(problem.message).toContain('needs both its ends');
  });

  test('a mirror in the rock, and a well that opens in no ceiling', () => {
    const mirror = { mirror: { ...NORTH, bottom: 9 }, height: 1 };
    expect(fault(level([HALL], { links: [mirror] }))).toEqual(saying('faces no air', ['links', 0, 'mirror']));
    const well = { well: { circle: [0, 8, 1] }, z: 0, offset: [12, -6, 9] };
    expect(fault(level([HALL, CELL], { links: [well] }))).toEqual(
      saying('no ceiling', ['links', 0, 'offset']),
    );
  });
});

describe('the start', () => {
  test.each([
    ['in the rock', [HALL], { start: [5, 1, 0, 0] }],
    ['in a pillar', [HALL, solid([-1, 0, 1, 2], 0, 5)], {}],
    ['in a pillar, under a ground of its own', [HALL, solid([-1, 0, 1, 2], 0, 5)], { ground: { z: 9 } }],
    ['in a wall that stops short of the ceiling', [HALL, solid([-1, 0, 1, 2], 0, 2)], {}],
    ['in a wall outdoors', [solid([-1, 0, 1, 2], 0, 7)], { ground: { z: 0 } }],
    ['under the floor', [HALL], { start: [0, 1, 0, 0, -3] }],
    ['under a low ceiling', [air([-2, 0, 2, 4], 0, 1.5)], {}],
    ['in a slot', [air([-0.2, 0, 0.2, 4])], {}],
  ])('%s', (_, parts, more) => {
    const faulty = level(parts, more);
    expect(fault(faulty)).toEqual(saying('The start', ['start'], faulty.start.slice(0, 2)));
  });

  test('on a dais, on a thick floor, or on a tower whose height it gives, is sound', () => {
    expect(checkLevel(level([HALL, solid([-1, 0, 1, 2], 0, 1)]))).toEqual([]);
    expect(checkLevel(level([HALL, solid([-2, 0, 2, 16], -5, 0.5)]))).toEqual([]);
    const tower = level([solid([-1, 0, 1, 2], 0, 7)], { ground: { z: 0 }, start: [0, 1, 0, 0, 7] });
    expect(checkLevel(tower)).toEqual([]);
  });

  test('on open ground, or against a wall, is sound', () => {
    expect(checkLevel(level([solid([4, 4, 5, 5], 0, 2)], { ground: { z: 0 } }))).toEqual([]);
    expect(checkLevel(level([HALL], { start: [1.9, 1, 0, 0] }))).toEqual([]);
  });
});

describe('a sigil', () => {
  const FAR_END = sigil(0, 15, 1.3);
  const wall = (gap) => [HALL, solid([-2, 7, 2, 8], 0, 5), air([0.3, 7, 0.3 + gap, 8])];
  const ledge = (height) => [[HALL, solid([-2, 10, 2, 16], 0, height)], sigil(0, 15, height + 1.3)];
  const chasm = (width) => [HALL, air([-2, 4, 2, 4 + width], -9, 0)];
  const WELL = { links: [{ well: { circle: [0, 8, 1] }, z: 0, offset: [12, -6, 5] }] };

  // A body is 0.7 wide and 1.75 tall, steps 0.5, jumps 1.06, and flies 5.6 in a running jump.
  test.each([
    ['through a gap 0.8 wide', wall(0.8), FAR_END],
    ['under a lintel 1.8 high', [HALL, solid([-2, 7, 2, 8], 1.8, 5)], FAR_END],
    ['up a ledge of 1.5', ...ledge(1.5)],
    ['over a chasm of 5', chasm(5), FAR_END],
    ['down a drop of 9', chasm(4), sigil(0, 6, -7.7)],
    ['by a jump on the spot', [HALL], sigil(0, 8, 3.2)],
    ['through a portal', [HALL, CELL], { ...sigil(12, 3, 1.3), ...portal(NORTH, INTO_CELL) }],
    ['down a well', [HALL, CELL], { ...sigil(13.5, 3.5, 1.3), ...WELL }],
  ])('is reached %s', (_, parts, more) => expect(checkLevel(level(parts, more))).toEqual([]));

  test.each([
    ['through a gap 0.6 wide', wall(0.6), FAR_END],
    ['under a lintel 1.6 high', [HALL, solid([-2, 7, 2, 8], 1.6, 5)], FAR_END],
    ['up a ledge of 1.7', ...ledge(1.7)],
    ['over a chasm of 8', chasm(8), FAR_END],
    ['out of the air', [HALL], sigil(0, 8, 3.6)],
    ['in a sealed room', [HALL, CELL], sigil(12, 3, 1.3)],
    [
      'through a mirror',
      [HALL, air([-2, 16.1, 2, 20])],
      { ...sigil(0, 18, 1.3), links: [{ mirror: NORTH, height: 3 }] },
    ],
  ])('is not reached %s', (_, parts, more) => {
    expect(fault(level(parts, more))).toEqual(
      saying('cannot be reached', ['sigils', 0], more.sigils[0].at.slice(0, 2)),
    );
  });

  test('inside a wall', () => {
    expect(fault(level([HALL], sigil(3, 5, 1)))).toEqual(saying('inside a wall', ['sigils', 0], [3, 5]));
  });

  test.each([
    ['outside every room', sigil(30, 5, 1), [HALL]],
    ['outside every room', sigil(0, 5, 7), [HALL]],
    ['beyond the edge', { ...sigil(30, 5, 1), ground: { z: 0 } }, [solid([1, 2, 2, 3], 0, 1)]],
  ])('%s', (words, more, parts) => {
    expect(fault(level(parts, more))).toEqual(saying(words, ['sigils', 0]));
  });
});

test('a goal that cannot be met', () => {
  const goal = { place: [12, 2, 0], radius: 1 };
  expect(fault(level([HALL, CELL], { goal }))).toEqual(saying('cannot be reached', ['goal'], [12, 2]));
  expect(fault(level([HALL], { goal: 'beam' })).message).toContain('"oculus"');
  expect(fault(level([HALL], { goal: 'sigils' })).message).toContain('no sigils');
});

describe('the beam', () => {
  const shaft = (x) => ({ fill: 'air', outline: { circle: [x, 2, 1.5] }, bottom: 4, top: 'sky' });
  const lit = (x, more) =>
    level([HALL, CELL, shaft(x)], { goal: 'beam', oculus: { at: [x, 2, 5], radius: 1.5 }, ...more });

  test('is reached by day, where the player can go', () => {
    expect(checkLevel(lit(0))).toEqual([]);
    expect(fault(lit(0, { time: '22:00' })).message).toContain('never shines');
    expect(fault(lit(12))).toEqual(saying('The beam, wherever it lands, cannot', ['goal']));
  });
});

test.each([
  ['no sky', { oculus: { at: [0, 8, 5], radius: 1 } }, ['oculus']],
  ['inside a wall', { orbs: [{ at: [2.5, 8, 1], radius: 0.3 }] }, ['orbs', 0]],
  ['no floor', { flocks: [{ circle: [0, 8, 1], z: 2, pigeons: 3 }] }, ['flocks', 0]],
])('a fitting that would not show: %s', (words, more, path) => {
  expect(fault(level([HALL], more))).toEqual(saying(words, path));
});
