// The flags that `compare` and `parity` share: what counts as a match, and where the report goes.

import { statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { BUDGET_NAMES, type Criteria } from '../../engine/image/budgets.ts';
import { choiceFlag, numberFlag, type Flags } from './command.ts';
import { checkWritable, withFile } from './files.ts';

export const criteriaOf = (flags: Flags): Criteria => ({
  budget: choiceFlag(flags, 'budget', BUDGET_NAMES),
  tolerance: numberFlag(flags, 'tolerance', 0, 255),
  maxError: numberFlag({ 'max-error': flags.maxError }, 'max-error', 0, 255),
});

/** By any of its names: a link, another case, or another way there. */
export function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return !!a && !!b && a.dev === b.dev && a.ino === b.ino;
}

/** Fails now, not after the work, if the report cannot be written or would replace one of the `inputs`. */
export async function prepareReport(path: string | undefined, inputs: (string | undefined)[]): Promise<void> {
  if (!path) return;
  await withFile(path, async () => {
    if (inputs.some((input) => input && isSameFile(input, path)))
      throw new Error('the report would replace an input');
    await mkdir(dirname(path), { recursive: true });
  });
  await checkWritable([path]);
}
