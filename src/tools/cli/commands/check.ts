// rotunda check: every problem in a level, one a line, in the form that editors can jump to.

import { checkLevel } from '../../../game/check/check.ts';
import { isBuiltIn } from '../../../game/levels/builtin.ts';
import { describeProblem } from '../../../engine/level/problem.ts';
import type { Command } from '../command.ts';
import { openLevel, readLevelText } from '../levels.ts';

export const run: Command = async (_, name) => {
  const problems = checkLevel(isBuiltIn(name) ? await openLevel(name) : await readLevelText(name));
  const lines = problems.map((problem) => `${name}:${problem.line ? '' : ' '}${describeProblem(problem)}`);
  const count = `${problems.length || 'No'} problem${problems.length === 1 ? '' : 's'} in ${name}.`;
  return { ok: problems.length === 0, text: [...lines, count].join('\n'), data: { problems } };
};
