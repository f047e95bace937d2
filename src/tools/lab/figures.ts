// The verdict on the scene, and the figures and histogram of the stage on show.

import { h } from 'preact';
import { describeDifference } from '../../engine/image/describe.ts';
import { BUDGETS, type Difference } from '../../engine/image/difference.ts';
import { STAGES } from '../../engine/render/renderer.ts';
import type { Comparison } from './comparison.ts';
import { facts, type View } from './controls.ts';

/** The histogram's bins start at these errors. Every tolerance falls between two of them. */
const BINS = [0, 1, 2, 3, 4, 5, 7, 9, 17, 33, 65, 129];

export type VerdictStatus = 'busy' | 'good' | 'bad' | 'unsure';

export function verdictOf(
  { pairs, saved, pending, loaded }: Comparison,
  honest: boolean,
): [VerdictStatus, string] {
  if (pending || !pairs.final)
    return ['busy', loaded < 1 ? `Loading… ${Math.floor(100 * loaded)}%` : 'Drawing…'];
  if (!honest) return ['unsure', 'No verdict: this browser alters pixels that are read back'];
  if (pairs.final.difference.withinBudget) return ['good', 'Match'];
  const first = STAGES.find((stage) => !pairs[stage]?.difference.withinBudget)!;
  return ['bad', pairs[first] && !saved ? `Mismatch, first in ${first}` : 'Mismatch'];
}

/** Heights are logarithmic, or a few wrong pixels would vanish next to the right ones. */
function histogramOf({ histogram, budget }: Difference): View {
  const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);
  const bars = BINS.map((from, index) => {
    const count = total(histogram.slice(from, BINS[index + 1]));
    const last = (BINS[index + 1] ?? 256) - 1;
    return h(
      'li',
      {
        class: count === 0 ? 'empty' : from > BUDGETS[budget].tolerance ? 'over' : undefined,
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
    h('figcaption', null, 'Pixels by error, in 255ths, on a logarithmic scale'),
  );
}

export const figuresOf = (difference: Difference): View => [
  facts([...describeDifference(difference), ['Budget', difference.budget]]),
  histogramOf(difference),
];
