// Makes sure that an edit leaves a level which will load again. Versions share whatever has not changed, and
// that has been vetted already, so only the rest is looked at.

import type { Group, Level, Part } from '../../level/format.ts';
import { LIMITS } from '../../level/limits.ts';
import { validateLevel } from '../../level/load.ts';
import { LevelError } from '../../level/problem.ts';
import { SizeCheck } from '../../level/size.ts';
import { itemsOf, prismsIn } from './items.ts';
import { valueAt } from './paths.ts';
import { sameShapes } from './recompile.ts';

/** Brackets that a volume and its own values may add to those of its path. */
const VOLUME_NESTING = 5;

const sizes = new SizeCheck(prismsIn);

export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object') return false;
  return Object.keys({ ...a, ...b }).every((key) => sameValue(valueAt(a, [key]), valueAt(b, [key])));
}

function changedParts(before: readonly Part[], after: readonly Part[]): Part[] {
  const known = new Set(before);
  return after.flatMap((part, i) => {
    if (known.has(part)) return [];
    const old = before[i] as Partial<Group> | undefined;
    return 'parts' in part ? { ...part, parts: changedParts(old?.parts ?? [], part.parts) } : part;
  });
}

/** Throws if `after` is no level, given that `before` is one. */
export function vet(before: Level, after: Level): void {
  validateLevel({ ...after, parts: changedParts(before.parts, after.parts) });
  if (before.links === after.links && sameShapes(before.parts, after.parts)) return;
  const problem = sizes.problemIn(after);
  if (problem) throw new LevelError([problem]);
  if (itemsOf(after).some(({ path }) => path.length + VOLUME_NESTING > LIMITS.nesting)) {
    throw new Error('Groups cannot lie any deeper inside each other.');
  }
}
