// The ten standard views, one frame at a time: at both qualities at 640×480, and at full quality up to 4K.

import type { Sample } from '../page/scene-timer.ts';
import { sizeLabel, type Row } from '../report.ts';
import type { Section } from '../session.ts';
import { framesAt, meanOf, SIZES, STANDARD_VIEWS, timeByTurns, warmUp } from '../timing.ts';

const MODES = [
  { quality: 'fast', size: SIZES.vga },
  { quality: 'full', size: SIZES.vga },
  { quality: 'full', size: SIZES.hd },
  { quality: 'full', size: SIZES.uhd },
] as const;

export const frames: Section = async (session, { frames: count, originalMs }) => {
  const harness = await session.openHarness('relayed');
  await warmUp(
    harness,
    STANDARD_VIEWS.flatMap(({ scene }) => MODES.slice(0, 2).map((mode) => ({ ...scene, ...mode }))),
  );

  const samples: Sample[][] = MODES.map(() => []);
  const views: Row[] = [];
  for (const { name, scene } of STANDARD_VIEWS) {
    for (const [i, mode] of MODES.entries())
      samples[i].push(
        ...(await timeByTurns([{ harness, scene: { ...scene, ...mode } }], framesAt(mode.size, count))),
      );
    const [fast, full] = samples.map((own) => own.at(-1)!);
    views.push({
      View: name,
      'Main, fast': fast.main,
      'Whole, fast': fast.whole,
      'Main, full': full.main,
      'Whole, full': full.whole,
    });
  }

  const means = samples.map(meanOf);
  const rows = means.map(({ step, walk, submit, main, whole, spans, runs, uploaded }, i) => ({
    Quality: MODES[i].quality,
    Size: sizeLabel(MODES[i].size),
    Step: step,
    Walk: walk,
    Submit: submit,
    'Main thread': main,
    'Whole frame': whole,
    Spans: spans,
    Runs: runs,
    'Uploaded, kB': uploaded / 1000,
  }));
  const [fast, full, hd, uhd] = means;
  return {
    tables: { 'Mean of the views’ medians, in ms': rows, 'Each view’s median at 640×480, in ms': views },
    budgets: [
      ...rows.slice(1).map((row) => ({
        what: `Main thread, full, ${row.Size}, ms`,
        measured: row['Main thread'],
        must: originalMs / 15,
      })),
      { what: 'Main thread, 4K ÷ 1080p', measured: uhd.main / hd.main, must: 1.25, aim: 1 },
      {
        what: 'Main thread, fast, 640×480, ms',
        measured: fast.main,
        must: originalMs / 25,
        aim: originalMs / 50,
      },
      { what: 'Uploaded a frame at 4K, kB', measured: uhd.uploaded / 1000, must: 256, aim: 64 },
      {
        what: 'Whole frame, fast, 640×480, ms',
        measured: fast.whole,
        must: originalMs / 2,
        aim: originalMs / 3,
      },
      {
        what: 'Whole frame, full, 640×480, ms',
        measured: full.whole,
        must: originalMs,
        aim: (2 * originalMs) / 3,
      },
    ],
  };
};
