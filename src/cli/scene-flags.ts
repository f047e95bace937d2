// The scene that a command's flags describe, on top of the one that a saved frame records, if any.

import { existsSync } from 'node:fs';
import { STAGE_KEY } from '../image/saved-picture.ts';
import { DEFAULT_LEVEL, isBuiltIn } from '../level/builtin.ts';
import { recordedScene } from '../render/record.ts';
import { STAGES, type Stage } from '../render/renderer.ts';
import { parseScene, type Scene } from '../sim/scene.ts';
import type { Flags } from './command.ts';
import { withFile } from './files.ts';
import { loadPicture } from './picture-files.ts';

/** On the command line a level is always a name or a path. A saved frame may also name a stage. */
export type NamedScene = Scene & { level: string; stage?: Stage };

async function sceneFrom(path: string, level?: string): Promise<Scene & { stage?: Stage }> {
  const { metadata } = await loadPicture(path);
  return withFile(path, () => {
    const scene = recordedScene(metadata);
    if (!scene) throw new Error('this picture records no scene');
    if (!level && typeof scene.level === 'string' && !isBuiltIn(scene.level) && !existsSync(scene.level)) {
      throw new Error(`it shows ${scene.level}, which is not in this folder: give its path with --level`);
    }
    return { ...scene, stage: STAGES.find((stage) => stage === metadata[STAGE_KEY]) };
  });
}

export async function sceneOf(flags: Flags, level = flags.level): Promise<NamedScene> {
  if (flags.level !== undefined && flags.level !== level) throw new Error('name the level only once');
  const recorded = flags.from === undefined ? {} : await sceneFrom(flags.from, level);
  return { level: DEFAULT_LEVEL, ...recorded, ...parseScene({ ...flags, level }) } as NamedScene;
}
