// The figures of a comparison as people read them, the same in the lab and on the command line.

import { BLOCK_SIZE, BUDGETS, type Difference } from './difference.ts';

/** Rounded down, so that a share which misses its budget never reads as if it had met it. */
export const percent = (share: number): string => `${Math.floor(share * 1e5 + 1e-6) / 1e3}%`;

export const decibels = (psnr: number): string => `${Number.isFinite(psnr) ? psnr.toFixed(1) : '∞'} dB`;

export function describeDifference(difference: Difference): [label: string, figure: string][] {
  const { maxError, worstPixel, meanError, psnr, share, worstBlock } = difference;
  const budget = BUDGETS[difference.budget];
  const place = (error: number, { x, y }: { x: number; y: number }): string =>
    error > 0 ? ` at ${x}, ${y}` : '';
  return [
    ['Maximum error', `${maxError}${place(maxError, worstPixel)}`],
    ['Mean error', meanError.toFixed(3)],
    ['PSNR', decibels(psnr)],
    [`Within ${budget.tolerance}/255`, `${percent(share)} (needs ${percent(budget.share)})`],
    [
      `Worst ${BLOCK_SIZE}×${BLOCK_SIZE} block`,
      `${worstBlock.error.toFixed(2)}${place(worstBlock.error, worstBlock)} (limit ${budget.block})`,
    ],
  ];
}
