// How far apart two pictures are, and whether that is near enough. A pixel's error is the greatest difference in any
// of its channels: in 255ths, or for floats in per cent of the larger value. Nearly every pixel must be close, which
// catches a wide tint; no small block may be off, which catches a missing sprite; and no single pixel may be far
// off, unless it has only changed sides at an edge.

import { limitsOf, type BudgetName, type Criteria, type Limits } from './budgets.ts';
import { isFloat, type AnyPicture, type Picture } from './picture.ts';

export const BLOCK_SIZE = 8;

/** The least normal 16-bit float. Smaller values are compared as if they were this large. */
const LEAST_MAGNITUDE = 2 ** -14;

export interface Pixel {
  x: number;
  y: number;
}

export interface Difference {
  readonly budget: BudgetName;
  readonly withinBudget: boolean;
  /** Of every error and limit here. */
  readonly unit: '/255' | '%';
  readonly limits: Limits;
  readonly maxError: number;
  /** Over red, green and blue. */
  readonly meanError: number;
  /** Decibels, over red, green and blue. Infinite for equal pictures. */
  readonly psnr: number;
  /** The share of pixels within the tolerance. */
  readonly share: number;
  /** The first pixel with the greatest error. */
  readonly worstPixel: Pixel;
  /** Its top left corner and its mean error. */
  readonly worstBlock: Pixel & { error: number };
  /** Of the pixels beyond the outlier limit, how many the frame explains, and how many it does not. */
  readonly explained: number;
  readonly unexplained: number;
  readonly firstUnexplained: Pixel | null;
  /** How many pixels have each error, rounded up, from 0 to `maxError`. */
  readonly histogram: number[];
}

/** Not-a-number and infinity are wholly wrong beside anything else. */
function relativeError(a: number, b: number): number {
  if (Object.is(a, b)) return 0;
  const error = (100 * Math.abs(a - b)) / Math.max(Math.abs(a), Math.abs(b), LEAST_MAGNITUDE);
  return Number.isNaN(error) ? 100 : error;
}

const sampleError = (a: number, b: number, floats: boolean): number =>
  floats ? relativeError(a, b) : Math.abs(a - b);

/** Each pixel's error, and the sum of the colour channels' errors and of their squares. */
function measure(a: AnyPicture, b: AnyPicture): { errors: Float32Array; sum: number; squares: number } {
  if (a.width !== b.width || a.height !== b.height)
    throw new Error(`the sizes differ: ${a.width}x${a.height} and ${b.width}x${b.height}`);
  const floats = isFloat(a);
  if (floats !== isFloat(b)) throw new Error('one picture holds floats, and the other eight-bit values');
  const errors = new Float32Array(a.width * a.height);
  const [first, second] = [a.data, b.data];
  let sum = 0;
  let squares = 0;
  for (let index = 0; index < first.length; index++) {
    if (first[index] === second[index]) continue;
    const error = sampleError(first[index], second[index], floats);
    if (error > errors[index >> 2]) errors[index >> 2] = error;
    if (index % 4 === 3) continue;
    sum += error;
    squares += error * error;
  }
  return { errors, sum, squares };
}

function neighboursOf(pixel: number, { width, height }: AnyPicture): number[] {
  const [x, y] = [pixel % width, Math.floor(pixel / width)];
  const neighbours = [];
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++)
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++)
      if (row !== y || column !== x) neighbours.push(row * width + column);
  return neighbours;
}

function isAlike(a: AnyPicture, pixel: number, b: AnyPicture, other: number, within: number): boolean {
  for (let channel = 0; channel < 4; channel++)
    if (sampleError(a.data[4 * pixel + channel], b.data[4 * other + channel], isFloat(a)) > within)
      return false;
  return true;
}

/** What the renderer knows of the frame, beyond its pixels. */
export interface Context {
  /** The `surface` stage, which tells where spans meet. Without it, any edge in the pictures may explain a pixel. */
  surfaces?: Picture;
  /** The second picture again, from views that are a small part of a pixel away. */
  nudged?: AnyPicture[];
}

/**
 * Whether the pixel is a tie that fell the other way: it lies on an edge, and in each picture has a colour that a
 * neighbour has in the other; or the least nudge gives it the same colour in both.
 */
function isExplained(
  a: AnyPicture,
  b: AnyPicture,
  pixel: number,
  { outlier, block }: Limits,
  context: Context,
): boolean {
  const { surfaces, nudged = [] } = context;
  if (nudged.some((again) => isAlike(a, pixel, again, pixel, block))) return true;
  const neighbours = neighboursOf(pixel, a);
  return (
    (!surfaces || neighbours.some((other) => !isAlike(surfaces, pixel, surfaces, other, 0))) &&
    neighbours.some((other) => isAlike(a, pixel, b, other, outlier)) &&
    neighbours.some((other) => isAlike(b, pixel, a, other, outlier))
  );
}

/** Throws if the two differ in size, or if only one holds floats. */
export function compare(
  a: AnyPicture,
  b: AnyPicture,
  wanted: BudgetName | Criteria = {},
  context: Context = {},
): Difference {
  const criteria = typeof wanted === 'string' ? { budget: wanted } : wanted;
  const limits = limitsOf(criteria, isFloat(a));
  const { errors, sum, squares } = measure(a, b);
  const placeOf = (pixel: number): Pixel => ({ x: pixel % a.width, y: Math.floor(pixel / a.width) });

  const counts = new Uint32Array(256);
  let [maxError, worst, right, explained, unexplained, firstUnexplained] = [0, 0, 0, 0, 0, -1];
  for (let pixel = 0; pixel < errors.length; pixel++) {
    const error = errors[pixel];
    counts[Math.ceil(error)]++;
    if (error > maxError) [maxError, worst] = [error, pixel];
    if (error <= limits.tolerance) right++;
    if (error <= limits.outlier) continue;
    if (isExplained(a, b, pixel, limits, context)) {
      explained++;
      // It still counts against the share, or a shifted picture would match.
      errors[pixel] = 0;
    } else if (unexplained++ === 0) firstUnexplained = pixel;
  }

  const samples = 3 * errors.length;
  const share = right / errors.length;
  const worstBlock = worstBlockOf(errors, a.width, a.height);
  return {
    budget: criteria.budget ?? 'strict',
    withinBudget:
      share >= limits.share &&
      worstBlock.error <= limits.block &&
      unexplained === 0 &&
      maxError <= (limits.maxError ?? Infinity),
    unit: isFloat(a) ? '%' : '/255',
    limits,
    maxError,
    meanError: sum / samples,
    psnr: 10 * Math.log10(((isFloat(a) ? 100 : 255) ** 2 * samples) / squares),
    share,
    worstPixel: placeOf(worst),
    worstBlock,
    explained,
    unexplained,
    firstUnexplained: unexplained > 0 ? placeOf(firstUnexplained) : null,
    histogram: [...counts.subarray(0, Math.ceil(maxError) + 1)],
  };
}

/** Each pixel's error times `gain`, on a scale from black through blue and red to white. For floats, 0.1% is one step. */
export function differenceMap(a: AnyPicture, b: AnyPicture, gain = 32): Picture {
  const data = new Uint8ClampedArray(a.data.length);
  const scale = 3 * gain * (isFloat(a) ? 10 : 1);
  measure(a, b).errors.forEach((error, pixel) => {
    const heat = scale * error;
    data[pixel * 4] = 2 * heat - 255;
    data[pixel * 4 + 1] = heat - 400;
    data[pixel * 4 + 2] = Math.max(Math.min(2 * heat, 460 - heat), 2 * heat - 1275);
    data[pixel * 4 + 3] = 255;
  });
  return { width: a.width, height: a.height, data: new Uint8Array(data.buffer) };
}

function worstBlockOf(errors: Float32Array, width: number, height: number): Difference['worstBlock'] {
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
