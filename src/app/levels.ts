// Finds the level that a scene asks for.

import { LEVEL_NAMES, loadBuiltIn } from '../level/builtin.ts';
import type { Level } from '../level/format.ts';
import type { Scene } from '../sim/scene.ts';
import { arrivalOf } from './lazy.ts';

export interface FoundLevel {
  level: Level;
  /** A file from `rotunda bake` that came with it. */
  bake?: URL;
}

export const DEFAULT_LEVEL = 'rotunda';

export const isBuiltIn = (level: Scene['level']): level is string => LEVEL_NAMES.includes(level as string);

/** Takes a built-in level's name, the path of a `.json` file on the page's own site, or a level itself. */
export async function resolveLevel(level: Scene['level'] = DEFAULT_LEVEL): Promise<FoundLevel> {
  if (isBuiltIn(level)) return { level: await arrivalOf(`The level ${level}`, loadBuiltIn(level)) };
  const { fetchLevel, validateLevel } = await arrivalOf('The level reader', import('./level-file.ts'));
  return typeof level === 'object' ? { level: validateLevel(level) } : fetchLevel(level);
}
