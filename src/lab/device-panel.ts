// The button that tests this device, and the table that fills in as it does.

import { h } from '../app/dom.ts';
import { saveFile } from '../app/download.ts';
import { percent } from '../image/describe.ts';
import type { Experiment } from './experiment.ts';
import { button, card, table, tableRow } from './parts.ts';
import { testDevice, type Report, type ViewResult } from './report.ts';

const milliseconds = (time: number | null): string => (time === null ? '–' : time.toFixed(2));

const rowOf = ({ name, firstStage, share, mainThreadMs, wholeFrameMs, gpuMs }: ViewResult): HTMLElement =>
  tableRow(
    [
      name,
      firstStage ? `✗ ${firstStage}` : '✓',
      percent(share),
      ...[mainThreadMs, wholeFrameMs, gpuMs].map(milliseconds),
    ],
    firstStage ? 'bad' : 'good',
  );

function summaryOf({ verdict, views }: Report): string {
  const matches = views.filter((view) => view.withinBudget).length;
  return [
    verdict === 'inconclusive'
      ? 'No verdict: this browser alters pixels that are read back. Turn off its fingerprinting protection for this page.'
      : `${verdict === 'pass' ? 'Passed' : 'Failed'}: ${matches} of ${views.length} views match.`,
    views.some((view) => view.gpuMs !== null)
      ? 'GPU times come from timer queries.'
      : 'This browser gave no GPU timer, so times are by the clock alone.',
  ].join(' ');
}

export interface DeviceHost {
  readonly experiment: Experiment;
  readonly honest: boolean;
  readonly signal: AbortSignal;
  /** Shows any error from the work. */
  readonly attempt: (work: () => Promise<void>) => void;
}

export function devicePanel({ experiment, honest, signal, attempt }: DeviceHost): HTMLElement {
  const rows = h('tbody');
  const results = table('Results', ['View', 'Match', 'Within', 'Main ms', 'Frame ms', 'GPU ms'], rows);
  const progress = h('progress', { 'aria-label': 'Views tested' });
  const note = h('p', { role: 'status' }, 'Compares and times the standard views, then saves a report.');
  results.hidden = progress.hidden = true;

  function onView(result: ViewResult, total: number): void {
    rows.append(rowOf(result));
    results.hidden = false;
    progress.value = rows.childElementCount / total;
  }

  async function test(): Promise<void> {
    rows.replaceChildren();
    start.disabled = true;
    progress.hidden = false;
    progress.value = 0;
    try {
      const report = await experiment.borrow((setup) => testDevice(setup, honest, { signal, onView }));
      note.textContent = summaryOf(report);
      saveFile('rotunda-report.zip', report.zip);
    } finally {
      start.disabled = false;
      progress.hidden = true;
    }
  }

  const start = button('Test this device', () => attempt(test));
  start.className = 'primary';
  return card('device', 'This device', note, h('div', { class: 'row' }, start, progress), results);
}
