// The sizes and qualities that a frame may be drawn at, in order of cost.

import type { Quality } from '../engine/view/frame.ts';

export interface QualityLevel {
  readonly pixels: number;
  readonly quality: Quality;
}

const FEWEST_PIXELS = 100_000;
/** Below this many pixels, sharpness is worth more than `full` quality. */
const FULL_QUALITY_PIXELS = 700_000;

export const costOf = (rung: QualityLevel): number => rung.pixels * (rung.quality === 'full' ? 2 : 1);

/** The rungs up to `most` pixels, cheapest first. Fixing the size or the quality leaves only the other to vary. */
export function ladderTo(most: number, fixedSize: boolean, quality?: Quality): QualityLevel[] {
  const sizes = [most];
  while (!fixedSize && sizes[0] / Math.SQRT2 >= FEWEST_PIXELS) sizes.unshift(sizes[0] / Math.SQRT2);
  if (quality) return sizes.map((pixels) => ({ pixels, quality }));
  const turn = sizes.findIndex((pixels) => pixels >= Math.min(most, FULL_QUALITY_PIXELS));
  return [
    ...sizes.slice(0, turn + 1).map((pixels): QualityLevel => ({ pixels, quality: 'fast' })),
    ...sizes.slice(turn).map((pixels): QualityLevel => ({ pixels, quality: 'full' })),
  ];
}

/** The index of the dearest rung that costs no more than `cost`, or else of the cheapest. */
export const dearestWithin = (ladder: readonly QualityLevel[], cost: number): number =>
  Math.max(
    0,
    ladder.findLastIndex((rung) => costOf(rung) <= cost * 1.001),
  );
