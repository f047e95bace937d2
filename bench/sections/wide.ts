// Beyond the standard views: random poses and walks in every level with both cameras, the Hypogeum's links,
// hitches, allocation and memory.

import { LEVEL_NAMES } from '../../src/game/levels/builtin.ts';
import { allocationOf, hitchesOf, memoryOf } from '../steadiness.ts';
import type { Samples } from '../page/take.ts';
import { budget, type Budget, type Finding, type Row } from '../report.ts';
import { choresOf, type RigPage, type Section } from '../session.ts';
import { mean, median } from '../statistics.ts';
import { HYPOGEUM_VIEWS, pooled, QUALITIES, timesOf, trial, unevenness, walk, warmUp } from '../trial.ts';

const CAMERAS = ['shear', 'true'] as const;
const MODES = QUALITIES.flatMap((quality) => CAMERAS.map((camera) => ({ quality, camera })));
const FRAMES_A_POSE = 3;

async function survey({ page, rig }: RigPage, level: string, frames: number): Promise<Finding> {
  const chores = await choresOf(page);
  const poses = await chores.evaluate((own, given) => own.randomPoses(given.rig, given.count), {
    rig,
    count: Math.ceil(frames / 3),
  });
  await warmUp(
    rig,
    poses.map((pose, i) => ({ pose, ...MODES[i % MODES.length] })),
    Math.ceil(frames / 2),
  );
  const stills: Samples[][] = [];
  for (const pose of poses)
    stills.push(
      await trial(
        MODES.map((mode) => ({ rig, scene: { pose, ...mode } })),
        FRAMES_A_POSE,
      ),
    );

  const { rows, budgets }: Finding = { rows: [], budgets: [] };
  const random = MODES.map((_, i) => pooled(stills.map((pose) => pose[i])));
  for (const [i, mode] of MODES.entries()) {
    const moving = await walk(rig, mode, frames);
    rows.push(
      { level, ...mode, views: 'random', ...timesOf(random[i]) },
      { level, ...mode, views: 'moving', ...timesOf(moving) },
    );
    const what = `${level}, ${mode.quality}`;
    budgets.push(
      budget(`${what}, ${mode.camera}: 99th percentile ÷ median`, unevenness(pooled([random[i], moving])), 2),
    );
    if (mode.camera === 'true')
      budgets.push(
        budget(`${what}: true pitch ÷ sheared`, mean(random[i].whole) / mean(random[i - 1].whole), 1.5),
      );
  }
  return { rows, budgets };
}

async function links({ rig }: RigPage, frames: number): Promise<Finding> {
  const { rows, budgets }: Finding = { rows: [], budgets: [] };
  for (const quality of QUALITIES) {
    const entrants = HYPOGEUM_VIEWS.map(({ scene: { pose } }) => ({ rig, scene: { pose, quality } }));
    const all = await trial(entrants, Math.ceil(frames / 4));
    rows.push(
      ...all.map((samples, i) => ({
        quality,
        view: HYPOGEUM_VIEWS[i].name,
        ...timesOf(samples),
        spans: median(samples.spans),
      })),
    );
    const [hall, room] = ['hall-of-mirrors', 'plain-room'].map((wanted) =>
      median(all[HYPOGEUM_VIEWS.findIndex(({ name }) => name === wanted)].whole),
    );
    budgets.push(budget(`${quality}: hall of mirrors ÷ plain room`, hall / room, 2));
  }
  return { rows, budgets };
}

export const wide: Section = async (session, { frames }) => {
  const tables: Record<string, Row[]> = {};
  const budgets: Budget[] = [];
  const add = (title: string, finding: Finding): void => {
    (tables[title] ??= []).push(...finding.rows);
    budgets.push(...finding.budgets);
  };
  for (const level of LEVEL_NAMES) {
    const opened = await session.openRig('ours', level);
    // First, while most shaders are still unused.
    add('The worst frame as something begins: ms', await hitchesOf(opened, level, frames));
    add('640×480: ms a frame, median / 99th percentile', await survey(opened, level, frames));
    if (level === 'hypogeum')
      add('The Hypogeum: ms a frame, median / 99th percentile', await links(opened, frames));
    add('Bytes allocated a frame, walking in the rain', await allocationOf(opened, level, frames));
    add('The main thread’s memory: MB', await memoryOf(opened, level));
    await session.closePages();
  }
  return { tables, budgets };
};
