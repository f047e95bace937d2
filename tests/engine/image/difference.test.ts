import { expect, test } from 'vitest';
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

const scattered = (count) => (x, y) => (y === 0 && x % 8 === 0 && x / 8 < count ? 90 : 0);

test.each([
  ['every pixel off by 2', () => 2, true, true],
  ['every pixel off by 3', () => 3, false, true],
  ['every pixel off by 7', () => 7, false, false],
  ['one pixel in a thousand wrong', scattered(20), true, true],
  ['one more than that', scattered(21), false, true],
  ['two wrong pixels in one block', (x, y) => (y === 9 && x < 2 ? 150 : 0), true, true],
  ['three wrong pixels in one block', (x, y) => (y === 9 && x < 3 ? 150 : 0), false, true],
  ['a missing bird', (x, y) => (x < 4 && y < 4 ? 60 : 0), false, false],
  ['a fault in a part block at the edge', (x, y) => (y === 99 && x > 196 ? 70 : 0), false, true],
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
