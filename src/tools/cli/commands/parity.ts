// rotunda parity: draws each view with both back ends, from one frame, in the user's own browser.

import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import pMap from 'p-map';
import { limitsOf, type Criteria } from '../../../engine/image/budgets.ts';
import { alignFacts, decibels, describeDifference, percent } from '../../../engine/image/describe.ts';
import { isSoftware } from '../../../engine/render/renderer.ts';
import { parseSize, sceneToQuery, type Scene } from '../../../game/rules/scene.ts';
import { budgetFor, type Figures } from '../../../game/stills/parity.ts';
import { browserChoiceOf, withBrowser, type Session } from '../browser-session.ts';
import type { Command, Flags } from '../command.ts';
import { checkWritableFolder, withFile, writeWhole } from '../files.ts';
import { junitOf, type TestCase } from '../junit.ts';
import { fileOf } from '../levels.ts';
import { planOf, type Plan, type PlannedView } from '../parity-plan.ts';
import { withProgress } from '../progress.ts';
import { criteriaOf, prepareReport } from '../verdict-flags.ts';

/** The stages of the views that are under way take about 100 bytes for each of these. */
const MOST_PIXELS_AT_ONCE = 8e6;
/** Those that bear on a view's result, beside its scene. */
const REPEATED_FLAGS = ['from', 'browser', 'angle', 'rasteriser', 'budget', 'tolerance', 'max-error'];

interface Result extends Figures {
  name: string;
  /** As a query string. */
  scene: string;
  /** Checks this view alone. */
  command: string;
  /** The saved evidence of a mismatch. */
  page?: string;
}

const quoted = (word: string): string =>
  /^[\w=,.:/+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

function commandFor(scene: Scene, flags: Flags): string {
  const values: Flags = { ...flags, 'max-error': flags.maxError };
  const own = REPEATED_FLAGS.flatMap((name) => (values[name] ? [[name, values[name]]] : []));
  const words = [...new URLSearchParams(sceneToQuery(scene)), ...own].map(
    ([name, value]) => `--${name}=${quoted(value)}`,
  );
  return ['npx rotunda parity', ...words].join(' ');
}

/** Enough to keep every core drawing while the page waits for the GPU, as far as memory allows. */
function concurrencyFor(views: PlannedView[]): number {
  const pixels = views.reduce(
    (most, { scene }) =>
      Math.max(
        most,
        parseSize(scene.size!).reduce((a, b) => a * b),
      ),
    1,
  );
  return Math.max(1, Math.min(availableParallelism() + 1, Math.floor(MOST_PIXELS_AT_ONCE / pixels)));
}

async function checkAll(
  session: Session,
  { levels, play }: Plan,
  criteria: Criteria,
  flags: Flags,
): Promise<Result[]> {
  const { save } = flags;
  const total = [...levels.values()].reduce((sum, { views }) => sum + views.length, 0);
  return withProgress('Comparing', async (report) => {
    let done = 0;
    let results: Result[] = [];
    for (const [level, { world, views }] of levels) {
      const check = async ({ name, stem, scene }: PlannedView): Promise<Result> => {
        // Without a pose, the command would check all the standard views.
        const command = commandFor({ pose: world.level.start, ...scene }, flags);
        const evidence = save ? { name, stem, command } : undefined;
        const { figures, files } = await session.call('check', { scene, play, criteria, evidence });
        for (const file of files)
          await writeWhole(join(save!, file), Buffer.from(await session.call('take', file), 'base64'));
        report(++done / total);
        return {
          name,
          scene: sceneToQuery(scene),
          command,
          page: files[0] && join(save!, files[0]),
          ...figures,
        };
      };
      await session.open(world.level, fileOf(level));
      results = results.concat(await pMap(views, check, { concurrency: concurrencyFor(views) }));
    }
    return results;
  });
}

function caseOf({ name, firstStage, stages, command, page }: Result): TestCase {
  const figures = alignFacts(describeDifference(stages[firstStage ?? 'final']!));
  if (!firstStage) return { name, details: figures };
  const details = [
    ...figures,
    ...alignFacts([['To repeat it', command]]),
    ...(page ? alignFacts([['Evidence', page]]) : []),
  ];
  return { name, failure: `MISMATCH, first in ${firstStage}`, details };
}

function tableOf(results: Result[], criteria: Criteria): string[] {
  const width = results.reduce((widest, { name }) => Math.max(widest, name.length), 16);
  const row = (name: string, figures: string[], verdict: string): string =>
    `${name.padEnd(width)}${figures.map((figure) => figure.padStart(10)).join('')}  ${verdict}`;
  const heads = ['Max', 'Mean', 'PSNR', `Within ${limitsOf(criteria, false).tolerance}`, 'Explained'];
  const rows = results.flatMap((result) => {
    const { name, maxError, meanError, psnr, share, explained } = result;
    const { failure, details } = caseOf(result);
    const figures = [`${maxError}`, meanError.toFixed(3), decibels(psnr), percent(share), `${explained}`];
    return [row(name, figures, failure ?? 'match'), ...(failure ? details : [])];
  });
  return [row('View', heads, 'Verdict'), ...rows];
}

export const run: Command = async (flags, level) => {
  const choice = browserChoiceOf(flags);
  const wanted = criteriaOf(flags);
  const plan = await planOf(flags, level);
  const { save, junit } = flags;
  await prepareReport(junit, [flags.views, flags.from, ...[...plan.levels.keys()].map(fileOf)]);
  if (save) {
    await withFile(save, () => mkdir(save, { recursive: true }));
    await checkWritableFolder(save);
  }

  return withBrowser(choice, async (session) => {
    const { device } = session;
    const { renderer, browser } = device;
    const budget = wanted.budget ?? budgetFor(renderer);
    const criteria = { ...wanted, budget };
    const views = await checkAll(session, plan, criteria, flags);
    const properties = { renderer, browser: `${browser.name} ${browser.version}`, budget };
    if (junit) await writeWhole(junit, junitOf('rotunda.parity', views.map(caseOf), properties));

    const matches = views.filter(({ withinBudget }) => withinBudget).length;
    const software = isSoftware(renderer);
    const summary = `${matches} of ${views.length} match (${budget} budget)${software ? ', on a software rasteriser' : ''}`;
    return {
      ok: matches === views.length,
      text: [renderer, ...tableOf(views, criteria), summary].join('\n'),
      data: { ...device, software, budget, views },
    };
  });
};
