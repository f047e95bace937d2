import { describe, expect, test } from 'vitest';
import { compare, differenceMap } from '../../../src/engine/image/difference.ts';
import { budgetFor } from '../../../src/game/stills/parity.ts';

/** Mid grey, with `errorAt(x, y)` added to one channel. */
function grey(errorAt = () => 0, { width = 200, height = 100, channel = 1 } = {}) {
  const data = new Uint8Array(width * height * 4).fill(100);
  for (let pixel = 0; pixel < width * height; pixel++) {
    data[pixel * 4 + channel] += errorAt(pixel % width, Math.floor(pixel / width));
  }
  return { width, height, data };
}

test('equal pictures have no error', () => {
  expect(compare(grey(), grey())).toMatchObject({
    withinBudget: true,
    maxError: 0,
    psnr: Infinity,
    share: 1,
  });
});

test('the figures are those of the textbook', () => {
  const result = compare(
    grey(),
    grey((x) => (x < 50 ? 0 : -6)),
  );
  expect(result).toMatchObject({ maxError: 6, meanError: 1.5, share: 0.25, worstPixel: { x: 50, y: 0 } });
  expect(result.psnr).toBeCloseTo(20 * Math.log10(255 / 3));
  expect(result.histogram).toEqual([5000, 0, 0, 0, 0, 0, 15000]);
});

const scattered = (count) => (x, y) => (y === 0 && x % 8 === 0 && x / 8 < count ? 30 : 0);

test.each([
  ['every pixel off by 1', () => 1, true, true],
  ['every pixel off by 2', () => 2, false, true],
  ['every pixel off by 3', () => 3, false, true],
  ['every pixel off by 7', () => 7, false, false],
  ['one pixel in a thousand wrong', scattered(20), true, true],
  ['one more than that', scattered(21), false, true],
  ['two wrong pixels in one block', (x, y) => (y === 9 && x < 2 ? 30 : 0), true, true],
  ['one pixel far off', (x, y) => (y === 9 && x === 9 ? 150 : 0), false, false],
  ['seven wrong pixels in one block', (x, y) => (y === 9 && x < 7 ? 30 : 0), false, true],
  ['a missing bird', (x, y) => (x < 4 && y < 4 ? 60 : 0), false, false],
  ['a fault in a part block at the edge', (x, y) => (y === 99 && x > 194 ? 30 : 0), false, true],
])('%s', (_, errorAt, strict, hardware) => {
  expect(compare(grey(), grey(errorAt)).withinBudget).toBe(strict);
  expect(compare(grey(), grey(errorAt), 'hardware').withinBudget).toBe(hardware);
});

test('a transparent picture does not match an opaque one', () => {
  expect(
    compare(
      grey(),
      grey(() => -100, { channel: 3 }),
    ).withinBudget,
  ).toBe(false);
});

test('unequal sizes are refused, even with equal areas', () => {
  expect(() => compare(grey(), grey(undefined, { width: 100, height: 200 }))).toThrow('200x100 and 100x200');
});

test('the map is black where the pictures agree, and white where they are far apart', () => {
  const { data } = differenceMap(
    grey(),
    grey((x) => [0, 1, 99][x] ?? 0),
  );
  expect([...data.subarray(0, 4)]).toEqual([0, 0, 0, 255]);
  expect(data[6]).toBeGreaterThan(100);
  expect([...data.subarray(8, 12)]).toEqual([255, 255, 255, 255]);
});

test('only software rasterisers are held to the strict budget', () => {
  expect(budgetFor('ANGLE (Mesa, llvmpipe (LLVM 15.0.6 128 bits))')).toBe('strict');
  expect(budgetFor('ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device))')).toBe('strict');
  expect(budgetFor('Apple GPU')).toBe('hardware');
});

describe('a pixel that is far off', () => {
  const edge = (x) => (x < 100 ? 0 : 120);
  const moved = (rows) => grey((x, y) => edge(y < rows ? x + 1 : x));

  test('is explained if it has changed sides at an edge', () => {
    expect(compare(moved(5), grey(edge))).toMatchObject({
      withinBudget: true,
      explained: 5,
      unexplained: 0,
      maxError: 120,
    });
  });

  test('still counts against the share, and against a ceiling', () => {
    expect(compare(moved(100), grey(edge))).toMatchObject({ withinBudget: false, explained: 100 });
    expect(compare(moved(1), grey(edge), { maxError: 119 }).withinBudget).toBe(false);
    expect(compare(moved(1), grey(edge), { maxError: 120 }).withinBudget).toBe(true);
  });

  test('is not explained by an edge if no neighbour has its colour, whichever picture it is in', () => {
    const speck = grey((x, y) => (x === 99 && y === 7 ? -100 : edge(x)));
    for (const [a, b] of [
      [speck, grey(edge)],
      [grey(edge), speck],
    ])
      expect(compare(a, b)).toMatchObject({
        withinBudget: false,
        unexplained: 1,
        firstUnexplained: { x: 99, y: 7 },
      });
  });

  test('is not explained by an edge within one surface', () => {
    expect(compare(moved(1), grey(edge), {}, { surfaces: grey() }).unexplained).toBe(1);
    expect(compare(moved(1), grey(edge), {}, { surfaces: grey(edge) }).unexplained).toBe(0);
  });

  test('is explained if a nudged reference has its colour', () => {
    const speck = (error) => grey((x, y) => (x === 9 && y === 9 ? error : 0));
    expect(compare(speck(90), grey(), {}, { nudged: [grey(), speck(91)] }).withinBudget).toBe(true);
    expect(compare(speck(90), grey(), {}, { nudged: [grey(), speck(70)] }).withinBudget).toBe(false);
  });
});

test('a tolerance is the whole of what a team allows', () => {
  const off = (error) => grey(() => error);
  for (const error of [1, 5, 60]) {
    expect(compare(grey(), off(error), { tolerance: error }).withinBudget).toBe(true);
    expect(compare(grey(), off(error), { tolerance: error - 1 }).withinBudget).toBe(false);
  }
});

describe('floats', () => {
  /** From a thousandth to a thousand. */
  const floats = (factor = 1) => ({
    width: 50,
    height: 50,
    data: Float32Array.from({ length: 10_000 }, (_, i) => (i % 4 === 3 ? 1 : factor * 10 ** (6e-4 * i - 3))),
  });

  test('are compared in per cent, however bright they are', () => {
    const { maxError, meanError, unit, withinBudget } = compare(floats(), floats(0.998));
    expect([unit, withinBudget]).toEqual(['%', false]);
    for (const error of [maxError, meanError]) expect(error).toBeCloseTo(0.2, 4);
    expect(compare(floats(), floats(0.9995)).withinBudget).toBe(true);
    expect(compare(floats(), floats(0.9995), { stage: 'depth' }).withinBudget).toBe(false);
  });

  test.each([NaN, Infinity, -1])('one value of %s is a mismatch', (value) => {
    const bad = floats();
    bad.data[5000] = value;
    expect(compare(floats(), bad)).toMatchObject({ withinBudget: false, unexplained: 1 });
    expect(compare(bad, bad).maxError).toBe(0);
  });

  test('are not compared with bytes', () => {
    expect(() => compare(floats(), grey(undefined, { width: 50, height: 50 }))).toThrow(/floats/);
  });
});
