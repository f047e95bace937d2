// Finds the level that a scene asks for.

import { arrivalOf } from '../../platform/lazy.ts';
import { IS_PUBLISHED } from '../../platform/published.ts';
import { DEFAULT_LEVEL, isBuiltIn, loadBuiltIn } from './builtin.ts';
import type { FoundLevel } from './file.ts';
import type { Level } from './format.ts';
import { fetchPublishedLevel } from './published.ts';

export const levelReader = (): Promise<typeof import('./file.ts')> =>
  arrivalOf('The level reader', import('./file.ts'));

/** Takes a built-in level's name, the path of a `.json` file on the page's own site, or a level itself. */
export async function resolveLevel(level: string | Level = DEFAULT_LEVEL): Promise<FoundLevel> {
  if (IS_PUBLISHED && level === DEFAULT_LEVEL) return { level: await fetchPublishedLevel() };
  if (!IS_PUBLISHED && isBuiltIn(level))
    return { level: await arrivalOf(`The level ${level}`, loadBuiltIn(level)) };
  const { fetchLevel, adoptLevel } = await levelReader();
  return typeof level === 'object' ? { level: await adoptLevel(level) } : fetchLevel(level);
}
