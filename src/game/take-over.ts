// The game takes over from its opening frame, and gives the handle that scripts steer it by.

import { DEFAULT_LEVEL } from './levels/builtin.ts';
import { vector } from '../engine/math/vector.ts';
import { beamCentre } from './rules/beam.ts';
import { checkNames, parseScene, type Scene } from './rules/scene.ts';
import { messageOf } from '../platform/dom.ts';
import { Game } from './game.ts';
import type { Handle, MountOptions, Snapshot } from './handle.ts';
import { arrivalOf } from '../platform/lazy.ts';
import type { Opening } from './opening.ts';
import type { Run } from './run.ts';
import { faultScreen, offerSavedRuns } from './ui/menus.ts';
import { wire } from './wiring.ts';
import { skyOf } from './sky.ts';

function snapshotOf({ screen, presenter }: Game, { world, state }: Run): Snapshot {
  const { player, sigils, score, seconds, sun } = state;
  const [x, y, z] = player.position;
  const beam = vector();
  return {
    screen,
    x,
    y,
    z,
    heading: player.heading,
    pitch: player.pitch,
    sigils,
    score,
    seconds,
    rain: state.weather.rain,
    sun: { altitude: sun.altitude, azimuth: sun.azimuth },
    beam: beamCentre(world, state, beam) ? { x: beam[0], y: beam[1], z: beam[2] } : null,
    frames: presenter.frames,
  };
}

function start(game: Game, wanted: Scene | Promise<Scene>): Promise<void> {
  return game.loop.hold(async () => {
    try {
      const scene = await wanted;
      await game.load(scene);
      game.go(scene.pose || game.options.onBack ? 'playing' : 'title');
      game.extras.prefetch();
      void offerSavedRuns(game);
    } catch (error) {
      // A script that failed to download is not asked for again until the page is loaded afresh.
      const retry = () =>
        game.options.wholePage
          ? location.assign(location.pathname)
          : start(game, { level: DEFAULT_LEVEL }).catch(() => {});
      game.shell.showMenu(faultScreen(messageOf(error), retry));
      throw error;
    }
  });
}

/** The copies do not bubble, since the page around the game has heard the originals. */
function pressAgain({ keys, casing }: Opening): void {
  for (const { type, key, code, repeat, ctrlKey, metaKey, altKey } of keys.splice(0)) {
    const copy = new KeyboardEvent(type, { key, code, repeat, ctrlKey, metaKey, altKey });
    (type === 'keyup' ? window : casing.keysFrom).dispatchEvent(copy);
  }
}

export interface Steering extends Omit<Handle, 'state' | 'destroy'> {
  /** Null while no level has loaded. */
  state(): Snapshot | null;
}

/** `shown` is the opening's outcome. If it failed, the game explains that, and `show` can still be used. */
export function takeOver(
  opening: Opening,
  shown: Promise<Scene>,
  options: MountOptions,
  signal: AbortSignal,
): Steering {
  const game = new Game(opening, options, signal);
  wire(game);
  const ready = start(game, shown).then(() => pressAgain(opening));
  // If the game is destroyed at once, nobody is listening.
  ready.catch(() => {});
  return {
    ready,
    async show(given = {}) {
      checkNames(given);
      const wanted = parseScene(given);
      await game.loop.hold(async () => {
        const { level = DEFAULT_LEVEL, size, quality, backend } = game.scene;
        await game.load({ level, size, quality, backend, ...wanted });
        game.go('paused', true);
        await game.presenter.supply.settle(skyOf(game.run.state));
        game.draw(0, true);
      });
    },
    advance(ms) {
      if (!(ms >= 0 && ms < Infinity))
        throw new Error(`advance takes milliseconds, 0 or more, and not ${ms}.`);
      game.advance(ms);
      game.hud.update(game.run);
      game.loop.wake();
    },
    async capture(given = {}) {
      checkNames(given, ['backend', 'size']);
      const shot = parseScene(given);
      return game.loop.hold(async () => {
        const { capture } = await arrivalOf('The screenshot tool', import('./capture.ts'));
        return capture(game, shot, 'ktx2');
      });
    },
    state: () => (game.run ? snapshotOf(game, game.run) : null),
  };
}
