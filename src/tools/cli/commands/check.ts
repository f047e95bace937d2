// rotunda check: every problem in a level, one a line, in the form that editors can jump to.

import { checkLevel } from '../../../game/check/check.ts';
import { isBuiltIn } from '../../../game/levels/builtin.ts';
import { describeProblem, LevelError, type Problem } from '../../../engine/level/problem.ts';
import type { Command } from '../command.ts';
import { openLevel, parseWithImages, readLevelText } from '../levels.ts';

/** Those of its images first. A file that does not parse fails both checks alike, and is told of once. */
export async function problemsInFile(path: string): Promise<Problem[]> {
  const text = await readLevelText(path);
  const problems = checkLevel(text);
  try {
    await parseWithImages(path, text);
    return problems;
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    return [
      ...new Map([...error.problems, ...problems].map((each) => [describeProblem(each), each])).values(),
    ];
  }
}

export const run: Command = async (_, name) => {
  const problems = isBuiltIn(name) ? checkLevel(await openLevel(name)) : await problemsInFile(name);
  const lines = problems.map((problem) => `${name}:${problem.line ? '' : ' '}${describeProblem(problem)}`);
  const count = `${problems.length || 'No'} problem${problems.length === 1 ? '' : 's'} in ${name}.`;
  return { ok: problems.length === 0, text: [...lines, count].join('\n'), data: { problems } };
};
