// How far apart two pictures are, and whether that is near enough. A pixel's error is the greatest
// difference in any of its channels, in steps of 1/255. A budget has two parts: nearly every pixel must be
// close, which catches a wide tint, and no small block may be off, which catches a missing sprite.

import type { Picture } from './picture.ts';

export interface Budget {
  /** The error up to which a pixel counts as right. */
  readonly tolerance: number;
  /** The share of pixels that must be right. */
  readonly share: number;
  /** The greatest mean error in any block, its two worst pixels aside. */
  readonly block: number;
}

/**
 * `strict` is for software rasterisers, which filter as exactly as the reference does. `hardware` allows for
 * the eight-bit filter weights, coarse mip blending and approximate arithmetic of a correct real GPU.
 */
export const BUDGETS = {
  strict: { tolerance: 2, share: 0.999, block: 2 },
  hardware: { tolerance: 6, share: 0.99, block: 8 },
} as const satisfies Record<string, Budget>;
export type BudgetName = keyof typeof BUDGETS;
export const BUDGET_NAMES = Object.keys(BUDGETS) as BudgetName[];

export const BLOCK_SIZE = 8;

export interface Difference {
  readonly budget: BudgetName;
  readonly withinBudget: boolean;
  readonly maxError: number;
  /** Over red, green and blue. */
  readonly meanError: number;
  /** Decibels, over red, green and blue. Infinite for equal pictures. */
  readonly psnr: number;
  /** The share of pixels within the budget's tolerance. */
  readonly share: number;
  /** The first pixel with the greatest error. */
  readonly worstPixel: { x: number; y: number };
  /** Its top left corner and its mean error. */
  readonly worstBlock: { x: number; y: number; error: number };
  /** How many pixels have each error from 0 to `maxError`. */
  readonly histogram: number[];
}

export function compare(a: Picture, b: Picture, budget: BudgetName = 'strict'): Difference {
  const errors = errorsOf(a, b);
  const counts = new Uint32Array(256);
  for (const error of errors) counts[error]++;
  const maxError = counts.findLastIndex((count) => count > 0);
  const worst = errors.indexOf(maxError);

  let sum = 0;
  let squares = 0;
  for (let index = 0; index < a.data.length; index++) {
    if (index % 4 === 3) continue;
    const error = Math.abs(a.data[index] - b.data[index]);
    sum += error;
    squares += error * error;
  }
  const samples = errors.length * 3;

  const limits = BUDGETS[budget];
  const share =
    counts.subarray(0, limits.tolerance + 1).reduce((total, count) => total + count) / errors.length;
  const worstBlock = worstBlockOf(errors, a.width, a.height);
  return {
    budget,
    withinBudget: share >= limits.share && worstBlock.error <= limits.block,
    maxError,
    meanError: sum / samples,
    psnr: 10 * Math.log10((255 * 255 * samples) / squares),
    share,
    worstPixel: { x: worst % a.width, y: Math.floor(worst / a.width) },
    worstBlock,
    histogram: [...counts.subarray(0, maxError + 1)],
  };
}

/** Each pixel's error times `gain`, on a scale from black through blue and red to white. */
export function differenceMap(a: Picture, b: Picture, gain = 32): Picture {
  const data = new Uint8ClampedArray(a.data.length);
  errorsOf(a, b).forEach((error, pixel) => {
    const heat = 3 * error * gain;
    data[pixel * 4] = 2 * heat - 255;
    data[pixel * 4 + 1] = heat - 400;
    data[pixel * 4 + 2] = Math.max(Math.min(2 * heat, 460 - heat), 2 * heat - 1275);
    data[pixel * 4 + 3] = 255;
  });
  return { width: a.width, height: a.height, data: new Uint8Array(data.buffer) };
}

function errorsOf(a: Picture, b: Picture): Uint8Array {
  if (a.width !== b.width || a.height !== b.height) {
    throw new Error(`the sizes differ: ${a.width}x${a.height} and ${b.width}x${b.height}`);
  }
  const errors = new Uint8Array(a.width * a.height);
  for (let index = 0; index < a.data.length; index++) {
    errors[index >> 2] = Math.max(errors[index >> 2], Math.abs(a.data[index] - b.data[index]));
  }
  return errors;
}

function worstBlockOf(errors: Uint8Array, width: number, height: number): Difference['worstBlock'] {
  let worst = { x: 0, y: 0, error: 0 };
  for (let y = 0; y < height; y += BLOCK_SIZE) {
    for (let x = 0; x < width; x += BLOCK_SIZE) {
      let [count, sum, first, second] = [0, 0, 0, 0];
      for (let row = y; row < Math.min(y + BLOCK_SIZE, height); row++) {
        for (let column = x; column < Math.min(x + BLOCK_SIZE, width); column++) {
          const error = errors[row * width + column];
          second = Math.max(second, Math.min(first, error));
          first = Math.max(first, error);
          sum += error;
          count++;
        }
      }
      const error = (sum - first - second) / Math.max(count - 2, 1);
      if (error > worst.error) worst = { x, y, error };
    }
  }
  return worst;
}
