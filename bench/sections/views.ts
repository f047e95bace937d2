// The ten standard views and a walk through them, at 640×480 and both qualities.

import { budget, type Row } from '../report.ts';
import { choresOf, type Section } from '../session.ts';
import { mean, median } from '../statistics.ts';
import type { Samples } from '../page/take.ts';
import { QUALITIES, STANDARD_VIEWS, timesOf, trial, unevenness, walk, WALK_IN, warmUp } from '../trial.ts';

const rowOf = (view: string, samples: Samples): Row => ({
  view,
  ...timesOf(samples),
  spans: median(samples.spans),
  nodes: median(samples.nodes),
});

export const views: Section = async (session, { frames, originalMs }) => {
  const { page, rig } = await session.openRig('ours');
  const chores = await choresOf(page);
  await warmUp(
    rig,
    STANDARD_VIEWS.map(({ scene }) => scene),
    frames,
  );

  const results = QUALITIES.map((quality) => ({
    quality,
    stills: [] as Samples[],
    cpu: [] as number[],
    rows: [] as Row[],
  }));
  for (const { name, scene } of STANDARD_VIEWS) {
    const entrants = QUALITIES.map((quality) => ({ rig, scene: { ...scene, quality } }));
    for (const [i, samples] of (await trial(entrants, frames)).entries()) {
      const cpu = await chores.evaluate(
        (own, given) => own.cpuReferenceMs(given.rig, given.scene),
        entrants[i],
      );
      results[i].stills.push(samples);
      results[i].cpu.push(cpu);
      results[i].rows.push({ ...rowOf(name, samples), 'CPU reference': cpu });
    }
  }

  const tables: Record<string, Row[]> = {};
  const budgets = [];
  for (const { quality, stills, cpu, rows } of results) {
    const overall = (key: keyof Samples): number => mean(stills.map((samples) => median(samples[key])));
    const means = (['step', 'walk', 'submit', 'whole', 'spans', 'nodes'] as const).map((key) => [
      key,
      overall(key),
    ]);
    const moving = await walk(rig, { ...WALK_IN, quality }, 2 * frames);
    tables[`quality=${quality}, 640×480: ms a frame, median / 99th percentile`] = [
      ...rows,
      { view: 'mean of the medians', ...Object.fromEntries(means), 'CPU reference': mean(cpu) },
      rowOf('moving', moving),
    ];
    budgets.push(
      budget(`${quality}: main thread, ms`, overall('main'), originalMs / 50),
      budget(
        `${quality}: whole frame, ms`,
        overall('whole'),
        quality === 'fast' ? originalMs / 2 : originalMs,
      ),
      budget(`${quality}: moving, 99th percentile ÷ median`, unevenness(moving), 2),
    );
  }
  return { tables, budgets };
};
