// Checks that an edit leaves a level which will load again. Parts that the edit did not change have been
// validated already, and are skipped.

import type { Group, Part } from '../../../engine/level/format.ts';
import type { Level } from '../../../game/levels/format.ts';
import { LIMITS } from '../../../engine/level/limits.ts';
import { validateLevel } from '../../../game/levels/schema.ts';
import { LevelError } from '../../../engine/level/problem.ts';
import { SizeCheck } from '../../../engine/level/size.ts';
import { itemsOf, prismsIn } from './items.ts';

/** Brackets that a volume and its own values may add to those of its path. */
const VOLUME_NESTING = 5;

/** They stay inside an exported file, and must leave room in it for the building. */
const MOST_SCAN_BYTES = 12_000_000;

const scanBytes = ({ underlays = [] }: Level): number =>
  underlays.reduce((sum, { image }) => sum + image.length, 0);

const sizes = new SizeCheck(prismsIn);

const NOT_SHAPE = new Set(['name', 'wall', 'floor', 'ceiling', 'parts']);

function sameShapes(before: readonly Part[], after: readonly Part[]): boolean {
  return (
    before.length === after.length &&
    before.every((a, i) => {
      const b = after[i];
      if (a === b) return true;
      const keys = Object.keys({ ...a, ...b }) as (keyof Part)[];
      if (keys.some((key) => !NOT_SHAPE.has(key) && a[key] !== b[key])) return false;
      return !('parts' in a && 'parts' in b) || sameShapes(a.parts, b.parts);
    })
  );
}

function changedParts(before: readonly Part[], after: readonly Part[]): Part[] {
  const known = new Set(before);
  return after.flatMap((part, i) => {
    if (known.has(part)) return [];
    const old = before[i] as Partial<Group> | undefined;
    return 'parts' in part ? { ...part, parts: changedParts(old?.parts ?? [], part.parts) } : part;
  });
}

/** Throws if `after` is invalid. `before` must be valid. */
export function validateEdit(before: Level, after: Level): void {
  validateLevel({ ...after, parts: changedParts(before.parts, after.parts) });
  if (scanBytes(after) > Math.max(MOST_SCAN_BYTES, scanBytes(before)))
    throw new Error(`A level’s scanned plans may take ${MOST_SCAN_BYTES / 1e6} MB in all. Delete one first.`);
  if (before.links === after.links && sameShapes(before.parts, after.parts)) return;
  const problem = sizes.problemIn(after);
  if (problem) throw new LevelError([problem]);
  if (itemsOf(after).some(({ path }) => path.length + VOLUME_NESTING > LIMITS.nesting)) {
    throw new Error('Groups cannot lie any deeper inside each other.');
  }
}
