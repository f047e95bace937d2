// The sizes and qualities that a frame may be drawn at, in order of cost.

import type { Quality } from '../engine/view/frame.ts';

export interface QualityLevel {
  readonly pixels: number;
  readonly quality: Quality;
}

const FEWEST_PIXELS = 100_000;
/** Below this many pixels, sharpness is worth more than `full` quality. */
const FULL_QUALITY_PIXELS = 700_000;

const COSTS: Record<Quality, number> = { fast: 1, full: 2, best: 6 };

/** In pixels at `fast` quality. */
export const costOf = ({ pixels, quality }: QualityLevel): number => pixels * COSTS[quality];

export class QualityLevels {
  /** Cheapest first. */
  readonly list: readonly QualityLevel[];

  /** The levels up to `most` pixels. Fixing the size or the quality leaves only the other to vary. A device that is `strong` ends at best quality. */
  constructor(most: number, fixedSize: boolean, quality?: Quality, strong = false) {
    const sizes = [most];
    while (!fixedSize && sizes[0] / Math.SQRT2 >= FEWEST_PIXELS) sizes.unshift(sizes[0] / Math.SQRT2);
    const at = (quality: Quality, part: number[]) => part.map((pixels) => ({ pixels, quality }));
    const turn = sizes.findIndex((pixels) => pixels >= Math.min(most, FULL_QUALITY_PIXELS));
    this.list = quality
      ? at(quality, sizes)
      : [
          ...at('fast', sizes.slice(0, turn + 1)),
          ...at('full', sizes.slice(turn)),
          ...at('best', strong ? [most] : []),
        ];
  }

  /** The index of the highest level that costs no more than `cost`, or else of the lowest. */
  indexWithin(cost: number): number {
    return Math.max(
      0,
      this.list.findLastIndex((level) => costOf(level) <= cost * 1.001),
    );
  }
}
