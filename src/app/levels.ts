// Finds the level that a scene asks for.

import { LEVEL_NAMES, loadBuiltIn } from '../level/builtin.ts';
import type { Level } from '../level/format.ts';
import type { Scene } from '../sim/scene.ts';

export const DEFAULT_LEVEL = 'rotunda';

export const isBuiltIn = (level: Scene['level']): level is string => LEVEL_NAMES.includes(level as string);

/** Takes a built-in level's name, the path of a `.json` file on the page's own site, or a level itself. */
export async function resolveLevel(level: Scene['level'] = DEFAULT_LEVEL): Promise<Level> {
  if (isBuiltIn(level)) {
    return loadBuiltIn(level).catch((cause: unknown) => {
      throw new Error(`The level ${level} could not be downloaded. Reload when you are back online.`, {
        cause,
      });
    });
  }
  const { fetchLevel, validateLevel } = await import('./level-file.ts');
  return typeof level === 'object' ? validateLevel(level) : fetchLevel(level);
}
