// rotunda compare: two saved frames, or two folders of them, against a budget.

import { statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import type { Criteria } from '../../../engine/image/budgets.ts';
import { alignFacts, describeDifference } from '../../../engine/image/describe.ts';
import { compare, differenceMap } from '../../../engine/image/difference.ts';
import { SCENE_KEY, STAGE_KEY, type SavedPicture } from '../../../engine/image/saved-picture.ts';
import { numberFlag, type Command, type Flags, type Outcome } from '../command.ts';
import { checkWritable, checkWritableFolder, withFile, writeWhole } from '../files.ts';
import { pairFolders, type FilePair } from '../folder-pairs.ts';
import { junitOf, type TestCase } from '../junit.ts';
import { formatOf, loadPicture, savePicture } from '../picture-files.ts';
import { withProgress } from '../progress.ts';
import { criteriaOf, isSameFile, prepareReport } from '../verdict-flags.ts';

/** `isMeasured` is false for a pair that could not be compared at all. */
type Result = TestCase & { verdict: string; isMeasured: boolean; data: object };

/** Throws if the two differ in size or in kind. */
function judge(name: string, a: SavedPicture, b: SavedPicture, criteria: Criteria): Result {
  const difference = compare(a, b, { ...criteria, stage: a.metadata[STAGE_KEY] ?? b.metadata[STAGE_KEY] });
  const ok = difference.withinBudget;
  const details = alignFacts(describeDifference(difference));
  const scenes = [a, b].map(({ metadata }) => metadata[SCENE_KEY]);
  const [one, other] = scenes.map((scene) => scene?.replace(/&?backend=\w+/, ''));
  if (!ok && one && other && one !== other)
    details.push('They record different scenes:', `  ${one}`, `  ${other}`);
  const verdict = `${ok ? 'Match' : 'Mismatch'} (${a.width}x${a.height}, ${difference.budget} budget)`;
  const data = { width: a.width, height: a.height, ...difference, scenes };
  return { name, verdict, failure: ok ? undefined : verdict, details, isMeasured: true, data };
}

async function compareFiles(flags: Flags, first: string, second: string): Promise<[Result[], Outcome]> {
  const [criteria, gain] = [criteriaOf(flags), numberFlag(flags, 'gain', 1, 255)];
  const { diff } = flags;
  if (diff) {
    formatOf(diff);
    await checkWritable([diff]);
    if (isSameFile(first, diff) || isSameFile(second, diff))
      throw new Error(`${diff}: the difference map would replace a frame that is being compared`);
  }
  const [a, b] = [await loadPicture(first), await loadPicture(second)];
  await prepareReport(flags.junit, [first, second]);
  const result = judge(`${first} and ${second}`, a, b, criteria);
  if (diff) await savePicture(diff, differenceMap(a, b, gain));
  return [
    [result],
    { ok: !result.failure, text: [result.verdict, ...result.details].join('\n'), data: result.data },
  ];
}

/** A frame that is missing or of another size is a failure. One that cannot be read is bad input, and throws. */
async function judgePair({ name, paths }: FilePair, folders: string[], criteria: Criteria): Promise<Result> {
  const failed = (why: string): Result => ({
    name,
    verdict: why,
    failure: why,
    details: [],
    isMeasured: false,
    data: { problem: why },
  });
  if (!paths[0] || !paths[1]) return failed(`Missing from ${folders[paths.indexOf(null)]}`);
  const [a, b] = [await loadPicture(paths[0]), await loadPicture(paths[1])];
  try {
    return judge(name, a, b, criteria);
  } catch (error) {
    return failed(`Mismatch: ${(error as Error).message}`);
  }
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return isSameFile(folder, path) || !(way.split(sep)[0] === '..' || isAbsolute(way));
}

async function compareFolders(flags: Flags, folders: string[]): Promise<[Result[], Outcome]> {
  const [criteria, gain] = [criteriaOf(flags), numberFlag(flags, 'gain', 1, 255)];
  const { diff } = flags;
  const pairs = await pairFolders(folders[0], folders[1]);
  if (diff) {
    if (folders.some((folder) => isWithin(folder, diff)))
      throw new Error(`${diff}: the maps cannot go among the frames that are being compared`);
    await withFile(diff, () => mkdir(diff, { recursive: true }));
    await checkWritableFolder(diff);
  }
  await prepareReport(
    flags.junit,
    pairs.flatMap(({ paths }) => paths.filter((path) => path !== null)),
  );

  const results: Result[] = [];
  await withProgress('Comparing', async (report) => {
    for (const pair of pairs) report(results.push(await judgePair(pair, folders, criteria)) / pairs.length);
  });
  // Only now, so that a file which cannot be read leaves nothing half done.
  for (const [index, { name, paths }] of pairs.entries()) {
    if (!diff || !results[index].failure || !results[index].isMeasured) continue;
    const map = join(diff, `${name}.difference.png`);
    await withFile(map, () => mkdir(dirname(map), { recursive: true }));
    await savePicture(map, differenceMap(await loadPicture(paths[0]!), await loadPicture(paths[1]!), gain));
  }

  const matches = results.filter(({ failure }) => !failure).length;
  const lines = results.flatMap(({ name, verdict, failure, details }) => [
    `${name}: ${verdict}`,
    ...(failure ? details : []),
  ]);
  const files = results.map(({ name, failure, data }) => ({ name, ok: !failure, ...data }));
  const text = [...lines, `${matches} of ${results.length} match`].join('\n');
  return [results, { ok: matches === results.length, text, data: { files } }];
}

const isFolder = (path: string): Promise<boolean> => withFile(path, () => statSync(path).isDirectory());

export const run: Command = async (flags, first, second) => {
  const areFolders = [await isFolder(first), await isFolder(second)].every(Boolean);
  const [results, outcome] = await (areFolders
    ? compareFolders(flags, [first, second])
    : compareFiles(flags, first, second));
  if (flags.junit) await writeWhole(flags.junit, junitOf('rotunda.compare', results));
  return outcome;
};
