// Puts a game in an element, and returns the handle that scripts steer it by.

import { vector } from '../math/vector.ts';
import { beamCentre } from '../sim/beam.ts';
import { parseScene, type Scene } from '../sim/scene.ts';
import { messageOf } from './dom.ts';
import { Game } from './game.ts';
import type { Handle, MountOptions, Snapshot } from './handle.ts';
import { DEFAULT_LEVEL } from './levels.ts';
import { faultScreen } from './ui/menus.ts';
import { wire } from './wiring.ts';

export type { Handle, MountOptions, Snapshot };

function snapshotOf({ screen, run, presenter }: Game): Snapshot {
  const state = run?.state;
  const [x, y, z] = state?.player.position ?? vector();
  const beam = vector();
  return {
    screen,
    x,
    y,
    z,
    heading: state?.player.heading ?? 0,
    pitch: state?.player.pitch ?? 0,
    sigils: state?.sigils ?? 0,
    score: state?.score ?? 0,
    seconds: state?.seconds ?? 0,
    rain: state?.weather.rain ?? 0,
    sun: { altitude: state?.sun.altitude ?? 0, azimuth: state?.sun.azimuth ?? 0 },
    beam: state && beamCentre(run.world, state, beam) ? { x: beam[0], y: beam[1], z: beam[2] } : null,
    frames: presenter.frames,
  };
}

function start(game: Game, given: Scene): Promise<void> {
  return game.loop.hold(async () => {
    try {
      const scene = { level: DEFAULT_LEVEL, ...parseScene(given) };
      await game.load(scene);
      game.go(scene.pose ? 'playing' : 'title');
      game.draw();
      // A shader that would not link leaves the first frame to the CPU.
      if (game.presenter.frames === 0) await game.presenter.display.rebuilding.then(() => game.draw());
      game.extras.afterFirstFrame();
    } catch (error) {
      // A script that failed to download is not asked for again until the page is loaded afresh.
      const retry = () =>
        game.options.wholePage ? location.assign(location.pathname) : start(game, {}).catch(() => {});
      game.shell.showMenu(faultScreen(messageOf(error), retry));
      throw error;
    }
  });
}

/** The game fills the element, or is 4:3 if that has no height. It hears keys only while it has the focus. */
export function mount(element: HTMLElement, scene: Scene = {}, options: MountOptions = {}): Handle {
  const life = new AbortController();
  let mounted: Game | null = new Game(element, options, life.signal);
  wire(mounted);
  if (options.onBack) mounted.shell.root.focus();
  const ready = start(mounted, scene);
  // The page already shows the fault, so nobody has to listen for it.
  ready.catch(() => {});

  function living(): Game {
    if (!mounted) throw new Error('The game has been destroyed.');
    return mounted;
  }

  return {
    ready,
    async show(given = {}) {
      const game = living();
      const wanted = parseScene(given);
      await game.loop.hold(async () => {
        const { level = DEFAULT_LEVEL, size, quality, backend } = game.scene;
        await game.load({ level, size, quality, backend, ...wanted });
        game.go('paused', true);
        await game.presenter.supply.settle(game.run.state);
        game.draw();
      });
    },
    advance(ms) {
      const game = living();
      if (!(ms >= 0 && ms < Infinity))
        throw new Error(`advance takes milliseconds, 0 or more, and not ${ms}.`);
      if (!game.run) throw new Error('The game is not ready: await `ready` first.');
      game.advance(ms);
      game.hud.update(game.run);
      game.loop.wake();
    },
    async capture({ backend, size } = {}) {
      const game = living();
      const shot = parseScene({ backend, size });
      return game.loop.hold(async () => (await import('./capture.ts')).capture(game, shot, 'ktx2'));
    },
    state: () => snapshotOf(living()),
    destroy() {
      mounted = null;
      life.abort(new Error('The game has been destroyed.'));
    },
  };
}
