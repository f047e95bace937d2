import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LEVEL_NAMES, loadBuiltIn } from '../../../src/game/levels/builtin.ts';
import { LIMITS } from '../../../src/engine/level/limits.ts';
import { GAME_LIMITS } from '../../../src/game/levels/format.ts';
import { formatLevel } from '../../../src/engine/level/load.ts';
import { parseLevel, validateLevel } from '../../../src/game/levels/schema.ts';
import { LevelError } from '../../../src/engine/level/problem.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { segsOf } from '../../../src/engine/world/world.ts';

const ROOM = readFileSync('examples/room.json', 'utf8');
const room = parseLevel(ROOM);

function problemsIn(text) {
  try {
    parseLevel(text);
  } catch (error) {
    expect(error).toBeInstanceOf(LevelError);
    return error.problems;
  }
  return [];
}

/** What the file says from a problem's line and column on. */
const textAt = (text, { line, column }) => text.split(/\r?\n/)[line - 1].slice(column - 1);
const withParts = (...parts) => JSON.stringify({ ...room, parts });
const box = (rect, more) => ({ fill: 'solid', outline: { rect }, bottom: 0, top: 1, ...more });

test('a lit room with a column and a sigil takes 20 lines', () => {
  expect(ROOM.trim().split('\n').length).toBeLessThanOrEqual(20);
  expect(room.parts[0].ceiling.glow).toBeGreaterThan(0);
  expect(room.parts[1].outline).toHaveProperty('circle');
  expect(room.sigils).toHaveLength(1);
});

test.each(LEVEL_NAMES)(
  'the format says everything that %s uses, and loses nothing on the way back',
  async (name) => {
    const level = await loadBuiltIn(name);
    const plain = JSON.parse(JSON.stringify(level));
    expect(parseLevel(formatLevel(level))).toStrictEqual(plain);
  },
);

describe('the same level comes from', () => {
  test.each(
    Object.entries({
      'a byte-order mark': `\uFEFF${ROOM}`,
      CRLF: ROOM.replaceAll('\n', '\r\n'),
      comments: `// mine\n${ROOM.replace('"parts"', '/* "parts": ] */ "parts"')}// the end`,
      'trailing commas': ROOM.replace('1.3] }]', '1.3,], },],'),
      'numbers spelt another way': ROOM.replace('"top": 6', '"top": 0.6e1').replace(': 1,', ': 1.0,'),
    }),
  )('%s', (_, text) => {
    expect(text).not.toBe(ROOM);
    expect(parseLevel(text)).toStrictEqual(room);
  });

  // prettier-ignore
  const ELL = [[0, 0], [6, 0], [6, 2], [2, 2], [2, 6], [0, 6]];
  const built = (path) => {
    const world = compile(parseLevel(withParts({ fill: 'air', outline: { path }, bottom: 0, top: 3 })));
    return [
      segsOf(world).map(({ x0, y0, x1, y1 }) => [x0, y0, x1, y1]),
      world.surfaces.map(({ shape, bounds }) => [shape, bounds]),
    ];
  };
  test.each(
    Object.entries({
      'the other winding': ELL.toReversed(),
      'another first corner': [...ELL.slice(2), ...ELL.slice(0, 2)],
      'a repeated closing point': [...ELL, ELL[0]],
      'collinear points': [ELL[0], [1, 0], [4, 0], ...ELL.slice(1), [0, 3]],
    }),
  )('%s', (_, path) => expect(built(path)).toEqual(built(ELL)));
});

describe('a problem names its cause and points at its place', () => {
  test.each([
    ['"bottom": 0,\n', '"botom": 0,\n', 'Unknown key "botom". Did you mean "bottom"?', '"botom"'],
    ['"rise"', '"Rise"', 'Did you mean "rise"?', '"Rise"'],
    ['"circle"', '"cirlce"', 'Did you mean "circle"?', '"cirlce"'],
    ['"glow"', '"brightness"', 'The keys here are material, tint, glow', '"brightness"'],
    ['"brick"', '"brik"', 'There is no "brik". Did you mean "brick"?', '"wall"'],
    ['"plaster"', '"plastre"', 'Did you mean "plaster"?', '"material"'],
    ['"brick"', '"cheese"', 'a built-in material: plain, plaster', '"wall"'],
    ['"sol"', '"pluto"', 'one of "sol", "luna"', '"planet"'],
    ['"top": 6', '"top": "6"', 'Found the text "6", but this must be "sky", a number', '"top": "6"'],
    ['"top": 6', '"top": "sky"', 'must be air, to reach the sky', '{ "fill": "solid"'],
    ['"top": 6, ', '', '"top" is missing', '{ "fill": "solid"'],
    ['"top": 6', '"top": 6, "top": 7', 'given twice', '"top": 7'],
    ['"top": 6', '"top": 1e999', 'from -10,000 to 10,000', '"top": 1e999'],
    ['[0, 0, 0.5]', '[0, 0]', 'Found a list of 2, but this must be [x, y, radius]', '"circle"'],
    ['[0, 0, 0.5]', '[0, 0, -1]', 'from 0.001', '-1]'],
    ['#ffe8c8', 'cream', 'a colour such as', '"tint"'],
    ['"version": 1', '"version": 2', 'the only version that this release reads', '"version"'],
    ['"version": 1', '"version": 1, "date": "2027-02-30"', 'a day of the calendar', '"date"'],
    ['"version": 1', '"version": 1, "date": "0126-04-21"', 'from 1600 to 2399', '"date"'],
    ['"version": 1', '"version": 1, "oculus": []', 'an object with at, radius', '"oculus"'],
    ['"version": 1', '"version": 1, "__proto__": {}', 'Unknown key "__proto__"', '"__proto__"'],
    ['"air",', '"air"', 'A comma', '"outline"'],
    ['"air"', "'air'", 'double quotes', "'air'"],
    ['"top": 6', '"top": alert(1)', 'This is not JSON: alert(1)', 'alert'],
  ])('%s → %s', (good, bad, message, place) => {
    for (const text of [
      ROOM.replace(good, bad),
      `\uFEFF${ROOM.replace(good, bad).replaceAll('\n', '\r\n')}`,
    ]) {
      const problems = problemsIn(text);
      expect(problems.map((problem) => problem.message)).toEqual([expect.stringContaining(message)]);
      expect(textAt(text, problems[0]).slice(0, place.length)).toBe(place);
    }
  });

  test('and all are listed at once', () => {
    const text = ROOM.replace('"wall"', '"wal"').replace('"floor"', '"flor"').replace('marble', 'marbel');
    expect(() => parseLevel(text)).toThrow(
      /^11:7 parts\[0\]\.wal: .*\n12:7 parts\[0\]\.flor: .*\n15:\d+ parts\[1\]\.wall: .*$/,
    );
  });

  test.each([
    ['', 'empty'],
    ['// nothing', 'A value is missing'],
    ['[]', 'an object with'],
    ['null', 'an object with'],
    [new TextDecoder().decode(Buffer.from(ROOM, 'utf16le')), 'Save the level as UTF-8'],
    [ROOM.slice(0, -3), 'A closing }'],
  ])('even in what is no level at all (%#)', (text, message) =>
    expect(() => parseLevel(text)).toThrow(message),
  );
});

test('names stay text', () => {
  const name = '<img src=x onerror=alert(1)> ${x} "\\ 💥';
  expect(parseLevel(formatLevel({ ...room, name })).name).toBe(name);
});

describe('limits', () => {
  const nest = (depth, part) =>
    depth === 0 ? part : { repeat: { count: 1000 }, parts: [nest(depth - 1, part)] };
  const disc = { ...box(), outline: { circle: [0, 0, 1], sides: 256 } };
  const arc = { arc: [0, 0, 1], from: 0, to: 300, sides: 256 };
  const sigils = Array.from({ length: GAME_LIMITS.sigils + 1 }, () => room.sigils[0]);
  test.each(
    Object.entries({
      '16,000,000 bytes': () => ROOM + ' '.repeat(LIMITS.bytes),
      'bytes at most': () => `${ROOM}//${'é'.repeat(LIMITS.bytes / 2)}`,
      'nest 40 deep': () => '['.repeat(1_000_000),
      'from 1 to 1,000': () => withParts(box([0, 0, 1, 1], { repeat: { count: 1001 } })),
      '250,000 volumes': () => withParts(nest(12, box([0, 0, 1, 1]))),
      'limit of 250,000': () => withParts(nest(12, { parts: [] })),
      '1,000,000 edges': () => withParts(nest(1, { ...disc, repeat: { count: 4 } })),
      '2,000 corners': () => withParts({ ...box(), outline: { path: Array(2000).fill(arc) } }),
      'more than 10,000 m': () => withParts(box([0, 0, 1, 1], { repeat: { count: 3, step: [6000, 0] } })),
      'Too many volumes overlap': () =>
        withParts(box([-99, -1, 99, 1], { repeat: { count: 1000, turn: 0.17 } })),
      '100 volumes may lie over one place': () =>
        withParts(...Array.from({ length: 300 }, (_, i) => box([-i - 1, -i - 1, i + 1, i + 1]))),
      'a list of 0 to 16': () => JSON.stringify({ ...room, sigils }),
      'more problems than these 100': () => withParts(...Array(5000).fill({ fill: 'jam' })),
    }),
  )('refuses with "%s"', (message, make) => expect(() => parseLevel(make())).toThrow(message));

  test('leave room for a city of a hundred Rotundas', async () => {
    const { parts } = await loadBuiltIn('rotunda');
    const street = { repeat: { count: 10, step: [300, 0] }, parts };
    const city = { ...room, parts: [{ repeat: { count: 10, step: [0, 300] }, parts: [street] }] };
    expect(validateLevel(city).parts).toHaveLength(1);
  });
});
