// The scene that a command's flags describe, on top of the one that a saved frame records, if any.

import { recordedScene } from '../render/record.ts';
import { parseScene, type Scene } from '../sim/scene.ts';
import type { Flags } from './command.ts';
import { withFile } from './files.ts';
import { loadPicture } from './picture-files.ts';

/** On the command line a level is always a name or a path. */
export type NamedScene = Scene & { level: string };

async function sceneFrom(path: string): Promise<Scene> {
  const { metadata } = await loadPicture(path);
  return withFile(
    path,
    () => recordedScene(metadata) ?? Promise.reject(new Error('this picture records no scene')),
  );
}

export async function sceneOf(flags: Flags, level = flags.level): Promise<NamedScene> {
  if (flags.level !== undefined && flags.level !== level) throw new Error('name the level only once');
  const recorded = flags.from === undefined ? {} : await sceneFrom(flags.from);
  return { level: 'rotunda', ...recorded, ...parseScene({ ...flags, level }) } as NamedScene;
}
