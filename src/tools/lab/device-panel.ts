// The button that tests this device, and the table that fills in as it does.

import { h } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { saveFile } from '../../platform/download.ts';
import { percent } from '../../engine/image/describe.ts';
import type { Comparison, Setup } from './comparison.ts';
import { button, card, table, tableRow, type Attempt, type View } from './controls.ts';
import { testDevice, type Report, type ViewResult } from './report.ts';

const milliseconds = (time: number | null): string => (time === null ? '–' : time.toFixed(2));

const rowOf = ({ name, firstStage, share, mainThreadMs, wholeFrameMs, gpuMs }: ViewResult): View =>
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

const INVITATION = 'Compares and times the standard views, then saves a report.';

/** The parts of a setup that the test's result depends on. */
const conditionsOf = ({ world, scene, state }: Setup): unknown[] => [
  world,
  scene.size,
  scene.quality,
  scene.fov,
  scene.exposure,
  state.camera,
];

/** A test that is running, or has finished and has a summary. */
interface Run {
  readonly views: ViewResult[];
  /** From 0 to 1. */
  readonly progress: number;
  readonly result?: { summary: string; conditions: unknown[] };
}

interface DevicePanelProps {
  comparison: Comparison;
  honest: boolean;
  signal: AbortSignal;
  attempt: Attempt;
}

export function DevicePanel({ comparison, honest, signal, attempt }: DevicePanelProps): View {
  const [run, setRun] = useState<Run | null>(null);
  const results = useRef<HTMLDivElement>(null);
  const note = useRef<HTMLParagraphElement>(null);
  const { setup } = comparison;
  const result = run?.result;
  const running = !!run && !result;

  useLayoutEffect(() => {
    const now = setup && conditionsOf(setup);
    if (result?.conditions.some((then, index) => then !== now?.[index])) setRun(null);
  }, [setup, result]);
  useLayoutEffect(() => {
    // The summary goes last, so that it is the one in sight where there is no room for both.
    if (result) for (const part of [results, note]) part.current?.scrollIntoView({ block: 'nearest' });
  }, [result]);

  async function test(tested: Setup): Promise<void> {
    const views: ViewResult[] = [];
    const onView = (view: ViewResult, total: number): void => {
      views.push(view);
      setRun({ views, progress: views.length / total });
    };
    const report = await testDevice(tested, honest, { signal, onView });
    setRun({ views, progress: 1, result: { summary: summaryOf(report), conditions: conditionsOf(tested) } });
    saveFile('rotunda-report.zip', report.zip);
  }

  function start(): void {
    setRun({ views: [], progress: 0 });
    attempt(() =>
      comparison.borrow(test).catch((error) => {
        setRun(null);
        throw error;
      }),
    );
  }

  const heads = ['View', 'Match', 'Within', 'Main ms', 'Frame ms', 'GPU ms'];
  return card(
    'device',
    'This device',
    h(
      'div',
      { class: 'row' },
      button('Test this device', start, { class: 'primary', disabled: running }),
      running && h('progress', { 'aria-label': 'Views tested', value: run.progress }),
    ),
    h('p', { ref: note, role: 'status' }, running ? 'Testing…' : (result?.summary ?? INVITATION)),
    !!run?.views.length && table('Results', heads, run.views.map(rowOf), results),
  );
}
