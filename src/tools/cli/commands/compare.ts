// rotunda compare: two saved frames against a budget.

import { resolve } from 'node:path';
import { describeDifference } from '../../../engine/image/describe.ts';
import { BUDGET_NAMES, compare, differenceMap } from '../../../engine/image/difference.ts';
import { SCENE_KEY } from '../../../engine/image/saved-picture.ts';
import { choiceFlag, numberFlag, type Command } from '../command.ts';
import { checkWritable } from '../files.ts';
import { formatOf, loadPicture, savePicture } from '../picture-files.ts';

export const run: Command = async (flags, first, second) => {
  const budget = choiceFlag(flags, 'budget', BUDGET_NAMES);
  const gain = numberFlag(flags, 'gain', 1, 255);
  if (flags.diff && [first, second].some((input) => resolve(input) === resolve(flags.diff!))) {
    throw new Error(`${flags.diff}: the difference map would replace a frame that is being compared`);
  }
  if (flags.diff) {
    formatOf(flags.diff);
    await checkWritable([flags.diff]);
  }
  const a = await loadPicture(first);
  const b = await loadPicture(second);
  const difference = compare(a, b, budget);
  if (flags.diff) await savePicture(flags.diff, differenceMap(a, b, gain));

  const ok = difference.withinBudget;
  const lines = describeDifference(difference).map(([label, figure]) => `  ${label.padEnd(17)}${figure}`);
  const scenes = [a, b].map(({ metadata }) => metadata[SCENE_KEY]);
  const [one, other] = scenes.map((scene) => scene?.replace(/&?backend=\w+/, ''));
  if (!ok && one && other && one !== other)
    lines.push('They record different scenes:', `  ${one}`, `  ${other}`);
  return {
    ok,
    text: [
      `${ok ? 'Match' : 'Mismatch'} (${a.width}x${a.height}, ${difference.budget} budget)`,
      ...lines,
    ].join('\n'),
    data: {
      width: a.width,
      height: a.height,
      ...difference,
      scenes,
    },
  };
};
