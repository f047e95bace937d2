// The verdict on the scene, and the figures and histogram of the stage on show.

import { h } from 'preact';
import { describeDifference } from '../../engine/image/describe.ts';
import type { Difference } from '../../engine/image/difference.ts';
import { firstStageOf, isMatch, type ComparedStage } from '../../game/stills/parity.ts';
import type { Comparison } from './comparison.ts';
import { facts, type View } from './controls.ts';

/** The histogram's bins start at these errors. Every tolerance falls between two of them. */
const BINS = [0, 1, 2, 3, 4, 5, 7, 9, 17, 33, 65, 129];

export const STAGE_LABELS: Record<ComparedStage, string> = {
  surface: 'Surface',
  depth: 'Depth',
  albedo: 'Albedo',
  light: 'Light',
  radiance: 'Radiance',
  final: 'Final',
};

export type VerdictStatus = 'busy' | 'good' | 'bad' | 'unsure';

export function verdictOf({ pairs, pending, loaded }: Comparison, honest: boolean): [VerdictStatus, string] {
  if (pending || !pairs.final)
    return ['busy', loaded < 1 ? `Loading… ${Math.floor(100 * loaded)}%` : 'Drawing…'];
  if (!honest) return ['unsure', 'No verdict: this browser alters pixels that are read back'];
  if (isMatch(pairs)) return ['good', 'Match'];
  return ['bad', pairs.light ? `Mismatch, first in ${firstStageOf(pairs)}` : 'Mismatch'];
}

/** Heights are logarithmic, or a few wrong pixels would vanish next to the right ones. */
function histogramOf({ histogram, limits, unit }: Difference): View {
  const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);
  const bars = BINS.map((from, index) => {
    const count = total(histogram.slice(from, BINS[index + 1]));
    const last = (BINS[index + 1] ?? 256) - 1;
    return h(
      'li',
      {
        class: count === 0 ? 'empty' : from > Math.ceil(limits.tolerance) ? 'over' : undefined,
        style: { '--height': Math.log1p(count) / Math.log1p(total(histogram)) },
        title: `${count} pixels off by ${from === last ? from : `${from} to ${last}`}`,
      },
      h('i', null),
      from === last ? `${from}` : `${from}+`,
    );
  });
  return h(
    'figure',
    { class: 'histogram' },
    h('ol', null, bars),
    h(
      'figcaption',
      null,
      `Pixels by error, in ${unit === '%' ? 'per cent, rounded up' : '255ths'}, on a logarithmic scale`,
    ),
  );
}

export const figuresOf = (difference: Difference): View => [
  facts([...describeDifference(difference), ['Budget', difference.budget]]),
  histogramOf(difference),
];
