// What the player can open besides a level's title: a replay, a saved run, or a file that holds a level or a replay.

import { setClock } from '../../engine/sky/sun.ts';
import { saveFile } from '../../platform/download.ts';
import { filesOf, mainFileOf, type Dropped } from '../../platform/dropped.ts';
import { arrivalOf } from '../../platform/lazy.ts';
import { IS_PUBLISHED } from '../../platform/published.ts';
import { isBuiltIn } from '../levels/builtin.ts';
import type { Level, World } from '../levels/format.ts';
import { loadReleased } from '../levels/released.ts';
import { levelReader } from '../levels/resolve.ts';
import { replayFiles } from '../on-demand.ts';
import { ALL_SYSTEMS } from '../rules/all-systems.ts';
import { Playback } from '../rules/playback.ts';
import { hashLevel, type Replay } from '../rules/recorder.ts';
import { PlayedRun, type Run } from '../rules/run.ts';
import { WatchedRun } from '../rules/watched-run.ts';
import type { Entry, SavedRun } from '../storage/run-store.ts';
import type { Ui } from './ui.ts';

/** An hour's steps take seconds, so the page gets a turn after each slice of this many milliseconds. */
const SLICE_MS = 25;

/** The level that a replay was made on, if that is a built-in one as an earlier release had it. */
const releasedLevelOf = ({ levelHash }: Replay): Promise<Level | undefined> =>
  arrivalOf('The level of this run', loadReleased(levelHash));

/** A replay comes from someone else, so it may name a built-in level but never a file to fetch. */
export function watch(ui: Ui, replay: Replay): void {
  const named = replay.scene.level;
  ui.attempt(async () => {
    const level = (await releasedLevelOf(replay)) ?? (isBuiltIn(named) ? named : ui.game.scene.level);
    await ui.open(level, (world) => new WatchedRun(world, replay));
  });
}

export async function saveReplay(replay: Replay): Promise<void> {
  const { encodeReplay } = await replayFiles();
  const name = replay.levelName.toLowerCase().replaceAll(/[^a-z\d]+/g, '-');
  saveFile(`${name}-${replay.result.score}.replay`, encodeReplay(replay));
}

/** Plays a saved run's inputs again, behind the progress bar. */
async function catchUp({ game }: Ui, world: World, { replay, date, hour }: SavedRun): Promise<Run> {
  const playback = new Playback(world, replay);
  let sliceEnds = performance.now() + SLICE_MS;
  while (playback.advance()) {
    if (performance.now() < sliceEnds) continue;
    game.update({ loading: playback.state.steps / replay.result.steps });
    await new Promise((resolve) => setTimeout(resolve));
    game.signal.throwIfAborted();
    sliceEnds = performance.now() + SLICE_MS;
  }
  if (!playback.matchesResult) throw new Error('This run is damaged: it does not lead to where it was left.');
  setClock(playback.state, date, hour);
  return new PlayedRun(ALL_SYSTEMS, world, replay.scene, game.input, playback);
}

export function resume(ui: Ui, entry: Entry): void {
  const { game, savedRuns } = ui;
  ui.attempt(async () => {
    const saved = await savedRuns.latest(entry);
    const { replay, levelText } = saved;
    const { level: name, camera: _, ...alterations } = replay.scene;
    // The level that is open may have come with a bake, or have an address.
    const isOpen = replay.levelHash === hashLevel(game.run.world.level);
    const level =
      levelText === null
        ? ((await releasedLevelOf(replay)) ?? name)
        : isOpen
          ? game.scene.level
          : (JSON.parse(levelText) as Level);
    let run: Run | undefined;
    await ui.open(level, async (world) => (run = await catchUp(ui, world, saved)), alterations);
    if (game.run === run) savedRuns.save(entry[0]);
  });
}

export function openFile(ui: Ui, dropped: Dropped): void {
  ui.attempt(async () => {
    const files = await filesOf(dropped);
    const file = mainFileOf(files);
    if (file.name.endsWith('.replay') || (await file.slice(0, 7).text()) === 'ROTUNDA') {
      const { decodeReplay, MAX_REPLAY_BYTES } = await replayFiles();
      // One byte too many is enough for the decoder to refuse it.
      const bytes = await file.slice(0, MAX_REPLAY_BYTES + 1).arrayBuffer();
      return watch(ui, decodeReplay(new Uint8Array(bytes)));
    }
    if (IS_PUBLISHED) throw new Error(`${file.name} is not a replay.`);
    if (/\.jpe?g$/i.test(file.name))
      throw new Error(`${file.name} is a picture. Drop it together with the level that uses it.`);
    if (/\.(png|ktx2)$/i.test(file.name))
      throw new Error(
        `${file.name} is a picture, not a level or a replay. Open it in Compare, from the title screen.`,
      );
    const { readLevelFile } = await levelReader();
    return ui.open(await readLevelFile(file.name, file, files));
  });
}
