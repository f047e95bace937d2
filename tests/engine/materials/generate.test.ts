import { describe, expect, test } from 'vitest';
import { assembleMaterials, meanAlbedo } from '../../../src/engine/materials/assemble.ts';
import { MATERIALS } from '../../../src/engine/materials/catalog.ts';
import { generateMaterial } from '../../../src/engine/materials/generate.ts';
import { shadeRelief } from '../../../src/engine/materials/relief.ts';

const SIZE = 128;
const NAMES = Object.keys(MATERIALS);
const made = Object.fromEntries(NAMES.map((name) => [name, generateMaterial(name, SIZE)]));

const linear = (byte) => (byte / 255) ** 2;

function meanGreen(bytes) {
  let sum = 0;
  for (let at = 1; at < bytes.length; at += 4) sum += linear(bytes[at]);
  return sum / (bytes.length / 4);
}

/** Green at a texel of the whole repeat, which wraps. */
function greenAt(name, x, y) {
  const [across, up] = MATERIALS[name].grid;
  const layer = (Math.floor(y / SIZE) % up) * across + (Math.floor(x / SIZE) % across);
  return made[name].levels[0][((layer * SIZE + (y % SIZE)) * SIZE + (x % SIZE)) * 4 + 1];
}

/** The mean difference between each line of texels and the next. The last of them is across the seam. */
function jumps(name, axis) {
  const [lines, along] = [axis, 1 - axis].map((side) => MATERIALS[name].grid[side] * SIZE);
  const at = (line, place) => (axis ? greenAt(name, place, line) : greenAt(name, line, place));
  return Array.from({ length: lines }, (_, line) => {
    let sum = 0;
    for (let place = 0; place < along; place++) sum += Math.abs(at(line, place) - at(line + 1, place));
    return sum / along;
  });
}

/** These have a top and a bottom, or are laid once. */
const UPRIGHT = ['fresco', 'attic', 'coffers', 'capital', 'cornice', 'shopfront', 'facade', 'revetment'];
const SINGLE = ['inscription', 'shrine'];

describe.each(NAMES)('%s', (name) => {
  const { levels, count } = made[name];

  test('has a full chain of mip levels, which all keep its mean in linear light', () => {
    expect(count).toBe(MATERIALS[name].grid[0] * MATERIALS[name].grid[1]);
    expect(levels.map((level) => Math.sqrt(level.length / 4 / count))).toEqual([128, 64, 32, 16, 8, 4, 2, 1]);
    for (const level of levels) expect(meanGreen(level)).toBeCloseTo(meanGreen(levels[0]), 2);
  });

  test('has the same mean colour as a preview', () => {
    const preview = generateMaterial(name, 16);
    expect(preview.levels[0].length).toBe(16 * 16 * 4 * count);
    expect(meanGreen(preview.levels[0]) / meanGreen(levels[0])).toBeCloseTo(1, 1);
  });

  if (!SINGLE.includes(name)) {
    test('changes no more across its seams than within itself', () => {
      for (const axis of UPRIGHT.includes(name) ? [0] : [0, 1]) {
        const steps = jumps(name, axis);
        expect(steps.pop()).toBeLessThanOrEqual(Math.max(...steps) * 1.2);
      }
    });
  }
});

test('every building material has a believable albedo', () => {
  for (const name of NAMES.filter((each) => !['plain', 'clouds'].includes(each))) {
    const brightest = Math.max(...meanAlbedo(made[name]));
    expect(brightest, name).toBeGreaterThan(0.1);
    expect(brightest, name).toBeLessThan(0.8);
  }
  expect([...meanAlbedo(made.plain)]).toEqual([1, 1, 1]);
  expect(meanAlbedo(made.grain)[1]).toBeCloseTo(0.5, 2);
});

test('a set holds each material whole, from its first layer on', () => {
  const { pavement, setts, coffers } = made;
  const set = assembleMaterials({ pavement, setts, coffers });
  expect(set.first).toEqual({ pavement: 0, setts: 4, coffers: 5 });
  expect(set.layers.levels[4].subarray(5 * 8 * 8 * 4)).toEqual(coffers.levels[4]);
  expect(meanAlbedo(made.pavement)[1]).toBeCloseTo(meanGreen(pavement.levels[0]), 2);
});

test('mixed sizes and unknown names are refused', () => {
  expect(() => assembleMaterials({ setts: made.setts, plain: generateMaterial('plain', 16) })).toThrow(
    'plain',
  );
  expect(() => generateMaterial('toString', 16)).toThrow('toString');
});

test('the dome has five rings of coffers, each four steps deep', () => {
  const bytes = generateMaterial('coffers', 256).levels[0];
  const heights = Array.from({ length: 512 }, (_, row) => bytes[(row * 256 + 128) * 4 + 3]);
  expect(heights.filter((height, row) => height === 0 && heights[row - 1] > 0)).toHaveLength(5);
  const treads = heights.filter((height, row) => height === heights[row - 1]);
  expect([...new Set(treads)].sort((a, b) => a - b)).toEqual([0, 64, 128, 191, 255]);
});

test('the clouds have no step at their seams, at any size', () => {
  for (const bytes of made.clouds.levels) {
    const side = Math.sqrt(bytes.length / 4);
    const density = (x, y) => bytes[(y * side + x) * 4];
    for (let i = 0; i < side; i++)
      expect([density(0, i), density(i, 0)]).toEqual([density(side - 1, i), density(i, side - 1)]);
  }
});

test('a ledge shades the wall below it and not the wall above', () => {
  const texels = new Float32Array(64 * 64 * 4).fill(0.5);
  for (let texel = 0; texel < 64 * 64; texel++) texels[texel * 4 + 3] = texel >> 9 === 4 ? 1 : 0;
  shadeRelief({ columns: 64, rows: 64, texels }, 8, 1);
  const red = (row) => texels[row * 64 * 4];
  expect(red(29)).toBeLessThan(red(42) * 0.7);
  expect(red(5)).toBeCloseTo(0.5);
});
