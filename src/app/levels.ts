// Finds the level that a scene asks for.

import { DEFAULT_LEVEL, isBuiltIn, loadBuiltIn } from '../level/builtin.ts';
import type { Scene } from '../sim/scene.ts';
import { arrivalOf } from './lazy.ts';
import type { FoundLevel } from './level-file.ts';

/** Takes a built-in level's name, the path of a `.json` file on the page's own site, or a level itself. */
export async function resolveLevel(level: Scene['level'] = DEFAULT_LEVEL): Promise<FoundLevel> {
  if (isBuiltIn(level)) return { level: await arrivalOf(`The level ${level}`, loadBuiltIn(level)) };
  const { fetchLevel, validateLevel } = await arrivalOf('The level reader', import('./level-file.ts'));
  return typeof level === 'object' ? { level: validateLevel(level) } : fetchLevel(level);
}
