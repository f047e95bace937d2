// A file that the player has picked or dropped: a replay to watch, or else a level to play.

import { decodeReplay, MAX_REPLAY_BYTES } from './rules/replay.ts';
import type { Game } from './game.ts';
import { readLevelFile } from './level-file.ts';
import { watch } from './replays.ts';

export async function openFile(game: Game, file: File): Promise<void> {
  if (file.name.endsWith('.replay') || (await file.slice(0, 7).text()) === 'ROTUNDA') {
    // One byte too many is enough for the decoder to refuse it.
    const bytes = await file.slice(0, MAX_REPLAY_BYTES + 1).arrayBuffer();
    return watch(game, decodeReplay(new Uint8Array(bytes)));
  }
  if (/\.(png|ktx2)$/i.test(file.name)) {
    throw new Error(
      `${file.name} is a picture, not a level or a replay. Open it in Compare, from the title screen.`,
    );
  }
  return game.open(await readLevelFile(file.name, file));
}
