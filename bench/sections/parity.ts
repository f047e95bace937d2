// The GPU against the CPU over the standard views, as `rotunda parity` draws them.

import type { Difference } from '../../src/engine/image/difference.ts';
import { cliRasteriser, rotunda } from '../command-line.ts';
import type { Budget, Row } from '../report.ts';
import type { Section } from '../session.ts';
import { sum } from '../statistics.ts';

/** On both software rasterisers, or on the real GPU. */
export const parity: Section = async (_, { builds, rasteriser }) => {
  const rows: Row[] = [];
  const budgets: Budget[] = [];
  for (const each of rasteriser === 'hardware' ? [rasteriser] : (['llvmpipe', 'swiftshader'] as const)) {
    const { result } = await rotunda(builds, ['parity', '--rasteriser', cliRasteriser(each)]);
    const { views } = result as { views: Difference[] };
    const pixelsOver = (error: number): number =>
      sum(views.map(({ histogram }) => sum(histogram.slice(error + 1))));
    const within = 100 * (1 - pixelsOver(1) / pixelsOver(-1));
    rows.push({
      Rasteriser: each,
      'Within 1/255': `${within.toFixed(3)}%`,
      'Pixels over 4/255': pixelsOver(4),
      'Greatest error': Math.max(...views.map(({ maxError }) => maxError)),
    });
    budgets.push(
      { what: `GPU against CPU, ${each}: % of pixels over 1/255`, measured: 100 - within, must: 0.1 },
      { what: `GPU against CPU, ${each}: pixels over 4/255`, measured: pixelsOver(4), aim: 0 },
    );
  }
  return { tables: { 'The standard views at full, 640×480': rows }, budgets };
};
