// The button that tests this device, and the table that fills in as it does.

import { h } from '../../platform/dom.ts';
import { saveFile } from '../../platform/download.ts';
import { percent } from '../../engine/image/describe.ts';
import type { Experiment, Setup } from './experiment.ts';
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

const INVITATION = 'Compares and times the standard views, then saves a report.';

/** All of a setup that the test's result depends on. */
const conditionsOf = ({ world, scene, state }: Setup): unknown[] => [
  world,
  scene.size,
  scene.quality,
  scene.fov,
  scene.exposure,
  state.camera,
];

export class DevicePanel {
  readonly element: HTMLElement;
  private readonly rows = h('tbody');
  private readonly results = table(
    'Results',
    ['View', 'Match', 'Within', 'Main ms', 'Frame ms', 'GPU ms'],
    this.rows,
  );
  private readonly progress = h('progress', { 'aria-label': 'Views tested', hidden: true });
  private readonly note = h('p', { role: 'status' });
  private readonly start = button('Test this device', () => this.host.attempt(() => this.test()));
  /** What the result on show was found under. */
  private conditions: unknown[] = [];

  constructor(private readonly host: DeviceHost) {
    const { note, start, progress, results } = this;
    start.className = 'primary';
    this.element = card('device', 'This device', h('div', { class: 'row' }, start, progress), note, results);
    this.clear(INVITATION);
  }

  /** Takes down a result that is not about this setup. */
  update(setup: Setup): void {
    const now = conditionsOf(setup);
    if (this.conditions.some((then, index) => then !== now[index])) this.clear(INVITATION);
  }

  private clear(words: string): void {
    this.conditions = [];
    this.note.textContent = words;
    this.rows.replaceChildren();
    this.results.hidden = true;
  }

  private async test(): Promise<void> {
    const { experiment, honest, signal } = this.host;
    const { note, start, progress, results, rows } = this;
    const onView = (result: ViewResult, total: number): void => {
      rows.append(rowOf(result));
      results.hidden = false;
      progress.value = rows.childElementCount / total;
    };
    this.clear('Testing…');
    start.disabled = true;
    progress.hidden = false;
    progress.value = 0;
    try {
      await experiment.borrow(async (setup) => {
        const report = await testDevice(setup, honest, { signal, onView });
        this.conditions = conditionsOf(setup);
        note.textContent = summaryOf(report);
        // The table as well, where there is room for both.
        for (const part of [results, note]) part.scrollIntoView({ block: 'nearest' });
        saveFile('rotunda-report.zip', report.zip);
      });
    } catch (error) {
      this.clear(INVITATION);
      throw error;
    } finally {
      start.disabled = false;
      progress.hidden = true;
    }
  }
}
