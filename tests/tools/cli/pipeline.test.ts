// What a CI job hands to `compare` and `parity`, up to the point where a browser would start.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeKtx2 } from '../../../src/engine/image/ktx2-write.ts';
import { writePng } from '../../../src/engine/image/png.ts';
import { compile } from '../../../src/game/levels/compile.ts';
import { parseLevel } from '../../../src/game/levels/schema.ts';
import { createState } from '../../../src/game/rules/state.ts';
import { randomViews } from '../../../src/game/stills/views.ts';
import { browserChoiceOf, checkDevice } from '../../../src/tools/cli/browser-session.ts';
import { flagsFor } from '../../../src/tools/cli/chrome.ts';
import { run as compare } from '../../../src/tools/cli/commands/compare.ts';
import { planOf } from '../../../src/tools/cli/parity-plan.ts';
import { noise } from '../../engine/image/samples.ts';
import { scratchFolder } from '../../support/shell.ts';

const folder = scratchFolder();
const at = (name) => join(folder, name);
function write(files) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), contents);
  }
}

const box = (rect) => ({ fill: 'air', outline: { rect }, bottom: 0, top: 3 });
/** A long room, and another that nobody can get into. */
const ROOMS = JSON.stringify({
  version: 1,
  name: 'Rooms',
  parts: [box([-2, -2, 2, 20]), box([10, 0, 14, 4])],
  start: [0, 0, 0, 0],
});

describe('compare', () => {
  const png = writePng(noise(16, 8));
  write({
    'a/same.png': png,
    'b/same.png': png,
    'a/deep/format.png': png,
    'b/deep/format.ktx2': writeKtx2(noise(16, 8)),
    'a/other & co.png': png,
    'b/other & co.png': writePng(noise(16, 8, 2)),
    'a/size.png': png,
    'b/size.png': writePng(noise(8, 16)),
    'a/left.png': png,
    'b/right.png': png,
    'a/notes.txt': 'not a frame',
    'a/._same.png': 'nor this',
    'cut/same.png': png.subarray(0, 50),
    'empty/notes.txt': '',
  });

  test('pairs two folders by name, and fails a frame that is missing', async () => {
    const { ok, data, text } = await compare(
      { junit: at('reports/a.xml'), diff: at('maps') },
      at('a'),
      at('b'),
    );
    expect(ok).toBe(false);
    expect(Object.fromEntries(data.files.map((file) => [file.name, file.ok]))).toEqual({
      'deep/format.png': true,
      'left.png': false,
      'other & co.png': false,
      'right.png': false,
      'same.png': true,
      'size.png': false,
    });
    expect(text).toContain(`left.png: Missing from ${at('b')}`);
    expect(readdirSync(at('maps'))).toEqual(['other & co.png.difference.png']);
    expect(readFileSync(at('reports/a.xml'), 'utf8')).toMatch(
      /tests="6" failures="4"[^]*name="other &#38; co.png">\s*<failure/,
    );
    expect((await compare({}, at('b'), at('b'))).ok).toBe(true);
  });

  test.each([
    [{}, 'a', 'cut', /cut.same\.png: .*truncated/],
    [{}, 'empty', 'empty', /holds a \.png or \.ktx2/],
    [{}, 'a', 'absent', /absent: no such file/],
    [{ tolerance: '-1' }, 'a', 'b', /--tolerance must be/],
    [{ maxError: 'many' }, 'a', 'b', /--max-error must be/],
    [{ diff: at('a/maps') }, 'a', 'b', /among the frames/],
    [{ junit: at('b/same.png') }, 'a', 'b', /would replace an input/],
  ])('refuses %j with %s and %s, and writes no report', async (flags, first, second, message) => {
    await expect(compare({ junit: at('refused.xml'), ...flags }, at(first), at(second))).rejects.toThrow(
      message,
    );
    expect(existsSync(at('refused.xml'))).toBe(false);
  });

  test('takes a tolerance and a ceiling', async () => {
    const verdict = async (flags) => (await compare(flags, at('a/same.png'), at('b/other & co.png'))).ok;
    expect([await verdict({ tolerance: '255' }), await verdict({ tolerance: '255', maxError: '9' })]).toEqual(
      [true, false],
    );
  });
});

describe('a file of views', () => {
  write({ 'team/rooms.json': ROOMS });
  const level = 'rooms.json';
  let count = 0;
  function plan(views, flags = {}) {
    const name = `team/views-${count++}.json`;
    write({ [name]: typeof views === 'string' ? views : `\uFEFF${JSON.stringify(views)}` });
    return planOf({ views: at(name), ...flags });
  }

  test('finds a level beside it, takes the flags, and gives each view files of its own', async () => {
    const names = ['a/b', 'A:B', '..', 'x', 'x-albedo'];
    const { levels } = await plan(
      names.map((name) => ({ name, level, rain: 1, size: '8x8' })),
      { rain: '0' },
    );
    expect([...levels.keys()]).toEqual([at('team/rooms.json')]);
    const [{ views }] = levels.values();
    expect(views.map(({ stem }) => stem)).toEqual(['a_b', 'A_B_2', '_', 'x', 'x_albedo']);
    expect(views[0].scene).toMatchObject({ rain: 0, size: '8x8' });
  });

  test.each([
    ['[{', {}, /views-\d+\.json: .*JSON/],
    [[], {}, /a JSON list/],
    [[{ level }], {}, /view 1: it needs a name/],
    [
      [
        { name: 'a', level },
        { name: 'b', tiem: '12:00' },
      ],
      {},
      /view 2: "tiem" is not one of/,
    ],
    [
      [
        { name: 'a', level },
        { name: 'a', level },
      ],
      {},
      /two views have the name "a"/,
    ],
    [[{ name: 'lost', level, pose: [500, 0, 0, 0] }], {}, /json: lost: pose cannot be/],
    [[{ name: 'a', level }], { pose: '0,0,0,0' }, /does not go with --views/],
    [[{ name: 'a', level }], { random: '2.5' }, /whole number/],
  ])('%j with %j is refused', (views, flags, message) => expect(plan(views, flags)).rejects.toThrow(message));
});

test('random views stand all over what can be reached, and nowhere else', () => {
  const world = compile(parseLevel(ROOMS));
  const views = randomViews(world, 200, 1);
  const players = views.map(({ scene }) => createState(world, scene).player);
  expect(players.every(({ position: [x, , z] }) => Math.abs(x) < 2 && z === 0)).toBe(true);
  expect(new Set(players.map(({ position }) => Math.floor(position[1] / 2))).size).toBe(11);
  expect(randomViews(world, 5, 1)).toEqual(views.slice(0, 5));
  expect(randomViews(world, 5, 2)).not.toEqual(views.slice(0, 5));
});

describe('the browser', () => {
  const SWIFTSHADER = 'ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (LLVM 16.0.0)), SwiftShader driver)';
  const GPU = 'ANGLE (NVIDIA, Vulkan 1.3.277 (NVIDIA RTX), NVIDIA)';
  const verify = (flags, renderer) => () => checkDevice({ renderer }, browserChoiceOf(flags));

  test('must draw with what was asked for', () => {
    expect(verify({ angle: 'Vulkan', requireGpu: 'true' }, GPU)).not.toThrow();
    expect(verify({}, SWIFTSHADER)).not.toThrow();
    expect(verify({ angle: 'vulkan' }, SWIFTSHADER)).toThrow(/could not start vulkan/);
    expect(verify({ angle: 'metal' }, GPU)).toThrow(/could not start metal/);
    expect(verify({ requireGpu: 'true' }, SWIFTSHADER)).toThrow(/software rasteriser/);
    expect(verify({ angle: 'gl', browser: 'firefox' }, GPU)).toThrow(/--angle is for Chrome/);
  });

  test('goes through Vulkan where it would otherwise miss the GPU', () => {
    expect(flagsFor('auto', true)).toContain('--use-angle=vulkan');
    for (const flags of [flagsFor('auto', false), flagsFor('llvmpipe', true)])
      expect(flags).not.toContain('--use-angle=vulkan');
  });
});
