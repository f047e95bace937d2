// Which ghost runs beside the player: that of a replay that they chose to race, or else their own best from the same
// start.

import { fromBase64 } from '../../../engine/image/base64.ts';
import { browserStore } from '../../../platform/storage/local-store.ts';
import { isBuiltIn } from '../../levels/builtin.ts';
import type { World } from '../../levels/format.ts';
import { loadReleased, releasedName } from '../../levels/released.ts';
import { compileUnwelded } from '../../levels/unwelded.ts';
import { startsAlike } from '../../rules/daily.ts';
import { Ghost } from '../../rules/ghost.ts';
import type { Replay } from '../../rules/recorder.ts';
import { decodeReplay } from '../../rules/replay.ts';
import type { Run } from '../../rules/run.ts';
import type { Scene } from '../../rules/scene.ts';
import type { State } from '../../rules/state.ts';
import { bestScores } from '../../storage/scores.ts';
import { scoreTableOf } from '../standing.ts';
import type { Ui } from '../ui.ts';
import { keepChosen, readChosen } from './chosen.ts';
import { dailyTableOf } from './daily.ts';

/** A ghost is played ahead for this many milliseconds at a time, with a rest between. */
const SLICE = { work: 3, rest: 30 };

export interface Race {
  readonly ghost: Ghost;
  /** The key of its score, if it is the player's own best. */
  readonly best?: string;
}

const races = new WeakMap<State, Race>();
/** The last race in each world, which a restart takes up again. */
const latest = new WeakMap<World, Race>();

export function raceOf({ game: { run, settings } }: Ui): Race | undefined {
  const race = races.get(run.state);
  return race?.best && !settings.ghost ? undefined : race;
}

/** A replay of an earlier form of this level is played in that form. Throws if it belongs to another level. */
async function ghostOf(world: World, replay: Replay): Promise<Ghost> {
  const level = await loadReleased(replay.levelHash);
  // Under rules 1 a playback compiles the level for itself.
  return new Ghost(
    !level ? world : replay.rules === 1 ? { ...world, level } : compileUnwelded(level),
    replay,
  );
}

function playAhead(ui: Ui, world: World, race: Race): void {
  if (ui.game.signal.aborted || latest.get(world) !== race) return;
  for (const end = performance.now() + SLICE.work; race.ghost.advance();)
    if (performance.now() > end) return void setTimeout(() => playAhead(ui, world, race), SLICE.rest);
  ui.changed();
}

function enter(ui: Ui, world: World, race: Race): Race {
  latest.set(world, race);
  playAhead(ui, world, race);
  return race;
}

/** Plays a level from a start that the address then keeps. `prepare` may throw, and the last run then stays. */
export function playFrom(
  ui: Ui,
  level: Scene['level'],
  start: Scene,
  prepare?: (world: World) => Promise<unknown>,
): Promise<void> {
  return ui.open(
    level,
    async (world) => {
      await prepare?.(world);
      return ui.game.newRun(world, { level, ...start }, true);
    },
    start,
  );
}

/** Starts a run as the replay started, on today's form of its level. */
export function race(ui: Ui, replay: Replay): Promise<void> {
  const { level: named, camera: _, ...start } = replay.scene;
  const level = releasedName(replay.levelHash) ?? (isBuiltIn(named) ? named : ui.game.scene.level);
  return playFrom(ui, level, { seed: undefined, ...start }, async (world) => {
    enter(ui, world, { ghost: await ghostOf(world, replay) });
    if (ui.options.wholePage) keepChosen(replay);
  });
}

/** After a reload. Rejects if that replay belongs to another level. */
async function resumeChosen(ui: Ui): Promise<void> {
  const { world } = ui.game.run;
  const replay = ui.options.wholePage && readChosen();
  if (replay) enter(ui, world, { ghost: await ghostOf(world, replay) });
}

async function findRace(ui: Ui, run: Run): Promise<Race | undefined> {
  const { world } = run;
  const scene = !run.watching && run.replay()?.scene;
  if (!scene) return undefined;
  const last = latest.get(world);
  if (last && !last.best && startsAlike(scene, last.ghost.replay.scene)) return last;
  if (!ui.game.settings.ghost) return undefined;
  const table = dailyTableOf(run) ?? scoreTableOf(ui.game.scene, run);
  for (const { key, replay: text } of bestScores(browserStore, table) ?? []) {
    try {
      const isKnown = last?.best === key;
      const replay = isKnown ? last.ghost.replay : decodeReplay(fromBase64(text ?? ''));
      if (!startsAlike(scene, replay.scene)) return undefined;
      return isKnown ? last : enter(ui, world, { ghost: await ghostOf(world, replay), best: key });
    } catch {
      // It was kept without its replay, or that cannot be played here. The next best may do.
    }
  }
}

/** Gives each run its ghost. A chosen one lasts until the title. */
export function followRuns(ui: Ui): void {
  const { game } = ui;
  async function look(): Promise<void> {
    const { run } = game;
    const found = !races.has(run.state) && (await findRace(ui, run));
    // A later look may have found another meanwhile.
    if (!found || found !== latest.get(run.world)) return;
    races.set(run.state, found);
    ui.changed();
  }
  game.events.on('run', () => void look());
  game.events.on('screen', (screen) => {
    const { world, state } = game.run;
    if (screen === 'title' && ui.options.wholePage) keepChosen();
    if (screen === 'title' && !latest.get(world)?.best) {
      latest.delete(world);
      races.delete(state);
    }
    // The setting may have been turned on in a pause.
    if (screen !== 'won') void look();
  });
  void resumeChosen(ui)
    .catch(() => keepChosen())
    .then(look);
}
