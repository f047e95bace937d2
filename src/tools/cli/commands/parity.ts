// rotunda parity: draws each view with both back ends, from one frame, in the user's own browser.

import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { decibels, percent } from '../../../engine/image/describe.ts';
import { BUDGET_NAMES, BUDGETS } from '../../../engine/image/difference.ts';
import { budgetFor, checkParity, evidenceOf, viewsOf } from '../../../game/stills/parity.ts';
import { stateAt } from '../../../game/stills/play-record.ts';
import { DEFAULT_SHOT } from '../../../game/stills/studio.ts';
import { compile } from '../../../game/levels/compile.ts';
import { ChromeStudio } from '../chrome-studio.ts';
import { RASTERISERS } from '../chrome.ts';
import { choiceFlag, type Command } from '../command.ts';
import { checkWritableFolder, withFile, writeWhole } from '../files.ts';
import { fileOf, openLevel } from '../levels.ts';
import { withProgress } from '../progress.ts';
import { sceneOf } from '../scene-flags.ts';
import { checkBakeOf } from '../resources.ts';

export const run: Command = async (flags, level) => {
  const rasteriser = choiceFlag(flags, 'rasteriser', RASTERISERS);
  const chosenBudget = choiceFlag(flags, 'budget', BUDGET_NAMES);
  const given = await sceneOf(flags, level);
  const world = compile(await openLevel(given.level));
  const views = (given.pose ? [{ name: 'scene', scene: {} }] : viewsOf(given, world.level)).map((view) => {
    const scene = { ...DEFAULT_SHOT, ...view.scene, ...given };
    return { name: view.name, scene, state: stateAt(world, scene, given.play) };
  });
  const { save } = flags;
  if (save) {
    await withFile(save, () => mkdir(save, { recursive: true }));
    await checkWritableFolder(save);
  }
  await checkBakeOf(world, fileOf(given.level));

  const studio = await ChromeStudio.open(world, { rasteriser, levelFile: fileOf(given.level) });
  try {
    const renderer = await studio.gpuName();
    const budget = chosenBudget ?? budgetFor(renderer);
    const results = await withProgress('Comparing', async (report) => {
      const done = [];
      for (const { name, scene, state } of views) {
        const parity = await checkParity(studio, state, scene, budget);
        if (save && parity.firstStage) await keep(save, evidenceOf(name, parity, scene, given.play));
        done.push({ name, firstStage: parity.firstStage, ...parity.difference });
        report(done.length / views.length);
      }
      return done;
    });

    const matches = results.filter(({ withinBudget }) => withinBudget).length;
    const lines = results.map(({ name, maxError, meanError, psnr, share, firstStage }) =>
      row(name, [`${maxError}`, meanError.toFixed(3), decibels(psnr), percent(share)], verdictOf(firstStage)),
    );
    const head = row('View', ['Max', 'Mean', 'PSNR', `Within ${BUDGETS[budget].tolerance}`], 'Verdict');
    return {
      ok: matches === views.length,
      text: [renderer, head, ...lines, `${matches} of ${views.length} match (${budget} budget)`].join('\n'),
      data: { renderer, budget, views: results },
    };
  } finally {
    await studio.close();
  }
};

const row = (name: string, figures: string[], verdict: string): string =>
  `${name.padEnd(16)}${figures.map((figure) => figure.padStart(10)).join('')}  ${verdict}`;

const verdictOf = (firstStage: string | null): string =>
  firstStage ? `MISMATCH, first in ${firstStage}` : 'match';

async function keep(folder: string, files: Record<string, Uint8Array>): Promise<void> {
  for (const [name, bytes] of Object.entries(files)) await writeWhole(join(folder, name), bytes);
}
