// The figures of a comparison as people read them, the same in the lab and on the command line.

import { BLOCK_SIZE, type Difference, type Pixel } from './difference.ts';

/** Rounded down, so that a share which misses its budget never reads as if it had met it. */
export const percent = (share: number): string => `${Math.floor(share * 1e5 + 1e-6) / 1e3}%`;

export const decibels = (psnr: number): string => `${Number.isFinite(psnr) ? psnr.toFixed(1) : '∞'} dB`;

export function describeDifference(difference: Difference): [label: string, figure: string][] {
  const { unit, limits, maxError, worstPixel, meanError, psnr, share, worstBlock } = difference;
  const { explained, unexplained, firstUnexplained } = difference;
  const figure = (error: number, decimals: number): string =>
    unit === '%' ? `${Number(error.toPrecision(3))}%` : error.toFixed(decimals);
  const at = (pixel: Pixel | null | false): string => (pixel ? ` at ${pixel.x}, ${pixel.y}` : '');
  const ceiling = limits.maxError === undefined ? '' : ` (limit ${limits.maxError})`;
  return [
    ['Maximum error', `${figure(maxError, 0)}${at(maxError > 0 && worstPixel)}${ceiling}`],
    ['Mean error', figure(meanError, 3)],
    ['PSNR', decibels(psnr)],
    [`Within ${limits.tolerance}${unit}`, `${percent(share)} (needs ${percent(limits.share)})`],
    [
      `Worst ${BLOCK_SIZE}×${BLOCK_SIZE} block`,
      `${figure(worstBlock.error, 2)}${at(worstBlock.error > 0 && worstBlock)} (limit ${limits.block})`,
    ],
    [
      `Over ${limits.outlier}${unit}`,
      `${explained} explained, ${unexplained} not${firstUnexplained ? `, the first${at(firstUnexplained)}` : ''}`,
    ],
  ];
}

/** Label and figure in two columns, indented. */
export const alignFacts = (facts: [string, string][]): string[] =>
  facts.map(([label, figure]) => `  ${label.padEnd(16)} ${figure}`);

/** A pixel's channels, to the seven digits that a float has. */
export const describeValues = (values: number[]): string =>
  values.map((value) => Number(value?.toPrecision(7))).join(', ');
