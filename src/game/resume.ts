// Goes on with a saved run, by playing its inputs again, and lists the runs that there are to go on with.

import type { Level } from '../engine/level/format.ts';
import { hashLevel } from './rules/recorder.ts';
import { Playback } from './rules/replay.ts';
import { setClock } from '../engine/sky/sun.ts';
import type { World } from '../engine/world/world.ts';
import { h } from '../platform/dom.ts';
import type { Game } from './game.ts';
import { PlayedRun, type Run } from './run.ts';
import type { Entry, SavedRun } from './storage/run-store.ts';
import { loadingBar, loadingScreen } from './ui/casing.ts';
import { summaryOf } from './ui/menus.ts';
import { showPanel } from './ui/panel.ts';

/** An hour's steps take seconds, so the page gets a turn after each slice of this many milliseconds. */
const SLICE_MS = 25;

async function catchUp(game: Game, world: World, { replay, date, hour }: SavedRun): Promise<Run> {
  const playback = new Playback(world, replay);
  const progress = loadingBar();
  game.shell.showMenu(loadingScreen(progress));
  let sliceEnds = performance.now() + SLICE_MS;
  while (playback.advance()) {
    if (performance.now() < sliceEnds) continue;
    progress.value = playback.state.steps / replay.result.steps;
    await new Promise((resolve) => setTimeout(resolve));
    game.signal.throwIfAborted();
    sliceEnds = performance.now() + SLICE_MS;
  }
  if (!playback.matchesResult) throw new Error('This run is damaged: it does not lead to where it was left.');
  setClock(playback.state, date, hour);
  return new PlayedRun(world, replay.scene, game.controls, playback);
}

export async function resume(game: Game, entry: Entry): Promise<void> {
  const saved = await game.savedRuns.latest(entry);
  const { replay, levelText } = saved;
  const { level: name, pose, time, date, rain, seed } = replay.scene;
  // The level that is open may have come with a bake, or have an address.
  const isOpen = replay.levelHash === hashLevel(game.run.world.level);
  const level = levelText === null ? name : isOpen ? game.scene.level : (JSON.parse(levelText) as Level);
  let run: Run | undefined;
  await game.open(level, async (world) => (run = await catchUp(game, world, saved)), {
    pose,
    time,
    date,
    rain,
    seed,
  });
  if (game.run === run) game.savedRuns.save(entry[0]);
}

function rowOf(game: Game, entry: Entry): HTMLElement {
  const [, { replay, when }] = entry;
  const summary = summaryOf(replay);
  const left = new Date(when).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  const click = () => game.extras.withSavedRuns(() => resume(game, entry));
  return h(
    'li',
    {},
    h('b', {}, replay.levelName),
    h('span', { class: 'about' }, `${summary} · ${left}`),
    h('button', { click, 'aria-label': `Continue ${replay.levelName}, ${summary}` }, 'Continue'),
  );
}

export function showSavedRuns(game: Game, entries: Entry[]): void {
  showPanel(
    game,
    'Unfinished runs',
    h('ul', { class: 'scores runs' }, ...entries.map((entry) => rowOf(game, entry))),
  );
}
