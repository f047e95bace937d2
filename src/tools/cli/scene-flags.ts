// The scene that a command's flags describe, on top of the one that a saved frame records, if any.

import { existsSync } from 'node:fs';
import { STAGE_KEY } from '../../engine/image/saved-picture.ts';
import { DEFAULT_LEVEL, isBuiltIn } from '../../game/levels/builtin.ts';
import { recordedPlay, type Play } from '../../game/stills/play-record.ts';
import { recordedScene, unlocatedLevel } from '../../game/stills/record.ts';
import { isFloat } from '../../engine/image/picture.ts';
import { COMPARED_STAGES } from '../../game/stills/parity.ts';
import { merged } from '../../game/rules/scene-clock.ts';
import { parseScene, type Scene } from '../../game/rules/scene.ts';
import type { Flags } from './command.ts';
import { withFile } from './files.ts';
import { loadPicture } from './picture-files.ts';

export const RENDERED_STAGES = [...COMPARED_STAGES, 'sunhours'] as const;

/** A saved frame may also name a stage, and a moment of play. */
type Recorded = Scene & { stage?: (typeof RENDERED_STAGES)[number]; floats?: boolean; play?: Play };

/** On the command line a level is always a name or a path. */
export type NamedScene = Recorded & { level: string };

async function sceneFrom(path: string, level?: string): Promise<Recorded> {
  const picture = await loadPicture(path);
  const { metadata } = picture;
  return withFile(path, () => {
    const scene = recordedScene(metadata);
    if (!scene) throw new Error('this picture records no scene');
    if (!level && typeof scene.level === 'string' && !isBuiltIn(scene.level) && !existsSync(scene.level)) {
      throw new Error(`it shows ${scene.level}, which is not in this folder: give its path with --level`);
    }
    const unlocated = unlocatedLevel(metadata);
    if (!level && unlocated !== undefined) {
      throw new Error(`it shows the level ${JSON.stringify(unlocated)}: give that level's file with --level`);
    }
    const stage = RENDERED_STAGES.find((name) => name === metadata[STAGE_KEY]);
    return { ...scene, stage, floats: isFloat(picture), play: recordedPlay(metadata) };
  });
}

export async function sceneOf(flags: Flags, level = flags.level): Promise<NamedScene> {
  if (flags.level !== undefined && flags.level !== level) throw new Error('name the level only once');
  const recorded = flags.from === undefined ? {} : await sceneFrom(flags.from, level);
  return merged({ level: DEFAULT_LEVEL, ...recorded }, parseScene({ ...flags, level })) as NamedScene;
}
