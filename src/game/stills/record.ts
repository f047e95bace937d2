// A saved frame records its scene, so that it can be drawn again.

import { SCENE_KEY, type Metadata } from '../../engine/image/saved-picture.ts';
import { LIMITS } from '../../engine/level/limits.ts';
import { parseScene, sceneToQuery, type Scene } from '../rules/scene.ts';

/** The key under which a frame names a level that no scene can: one that was opened from a file or made by a script. */
const LEVEL_KEY = 'RotundaLevel';

/** A level file goes by its name alone: frames get passed around, and folders are private. */
export const fileNameOf = (path: string): string => path.split(/[/\\]/).at(-1)!;

export function metadataOf(scene: Scene): Metadata {
  const { level } = scene;
  if (typeof level !== 'object')
    return { [SCENE_KEY]: sceneToQuery({ ...scene, level: level && fileNameOf(level) }) };
  return { [SCENE_KEY]: sceneToQuery(scene), [LEVEL_KEY]: `${new URLSearchParams({ name: level.name })}` };
}

/** The own name of the frame's level, if its scene could not say where that level is. */
export const unlocatedLevel = (metadata: Metadata): string | undefined =>
  new URLSearchParams(metadata[LEVEL_KEY]).get('name')?.slice(0, LIMITS.text);

/** The back end is left out, since that is for the reader to choose. */
export function recordedScene(metadata: Metadata): Scene | null {
  if (!(SCENE_KEY in metadata)) return null;
  return parseScene({ ...Object.fromEntries(new URLSearchParams(metadata[SCENE_KEY])), backend: undefined });
}
