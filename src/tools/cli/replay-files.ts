// Opens a recorded run, with the level that it was played on.

import { DEFAULT_LEVEL, isBuiltIn } from '../../game/levels/builtin.ts';
import { decodeReplay, MAX_REPLAY_BYTES, Playback } from '../../game/rules/replay.ts';
import { loadReleased, releasedName } from '../../game/levels/released.ts';
import { compile } from '../../game/levels/compile.ts';
import type { World } from '../../engine/world/world.ts';
import { readBytes, withFile } from './files.ts';
import { openLevel } from './levels.ts';

export interface OpenReplay {
  level: string;
  world: World;
  playback: Playback;
}

/** A replay comes from someone else, so it may name a built-in level but never a file to open. */
export async function openReplay(path: string, givenLevel?: string): Promise<OpenReplay> {
  const bytes = await readBytes(path, MAX_REPLAY_BYTES);
  const replay = await withFile(path, () => decodeReplay(bytes));
  const named = replay.scene.level;
  const builtIn = isBuiltIn(named) ? named : undefined;
  const formOf = releasedName(replay.levelHash);
  const level = givenLevel ?? formOf ?? builtIn ?? DEFAULT_LEVEL;
  const released = level === formOf ? await loadReleased(replay.levelHash) : undefined;
  const world = compile(released ?? (await openLevel(level)));
  try {
    return { level, world, playback: new Playback(world, replay) };
  } catch (cause) {
    const hint = (givenLevel ?? builtIn) ? '' : ' Give its level file with --level.';
    throw new Error(`${path}: ${(cause as Error).message}${hint}`, { cause });
  }
}
