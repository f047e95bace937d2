// Finds the level that a scene asks for.

import { DEFAULT_LEVEL, isBuiltIn, loadBuiltIn } from './levels/builtin.ts';
import type { Level } from '../engine/level/format.ts';
import type { Scene } from './rules/scene.ts';
import { arrivalOf } from '../platform/lazy.ts';
import type { FoundLevel } from './level-file.ts';

/** Equal for the same level. A level itself goes by its contents, since its owner may change it between two uses. */
export const keyOfLevel = (level: Scene['level']): string | undefined => JSON.stringify(level);

/** Takes a built-in level's name, the path of a `.json` file on the page's own site, or a level itself. */
export async function resolveLevel(
  level: Scene['level'] = DEFAULT_LEVEL,
): Promise<FoundLevel & { key?: string }> {
  if (isBuiltIn(level)) return { level: await arrivalOf(`The level ${level}`, loadBuiltIn(level)) };
  const { fetchLevel, validateLevel } = await arrivalOf('The level reader', import('./level-file.ts'));
  return typeof level === 'object'
    ? { level: validateLevel(level), key: keyOfLevel(level) }
    : fetchLevel(level);
}

/** Why a level that is not built in cannot start, in the editor's words if it finds the cause. */
export async function explainStart(level: Level, cause: unknown, signal: AbortSignal): Promise<unknown> {
  const { findProblems } = await arrivalOf('The level checker', import('./level-problems.ts'));
  const problems = await findProblems(level, signal);
  return problems.length > 0
    ? new Error([`${level.name} cannot be played.`, ...problems].join('\n'), { cause })
    : cause;
}
