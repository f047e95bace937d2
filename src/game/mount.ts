// Puts a game in an element. The handle is there at once, and passes each call on to the game, whose code is
// downloaded behind the first frame.

import type { Scene } from './rules/scene.ts';
import { h, messageOf } from '../platform/dom.ts';
import type { Handle, MountOptions, Snapshot } from './handle.ts';
import { arrivalOf } from '../platform/lazy.ts';
import { Opening } from './opening.ts';
import { isSupported, NEEDS } from '../platform/support.ts';
import type { Steering } from './take-over.ts';

export type { Handle, MountOptions, Snapshot };

interface Mounted {
  readonly life: AbortController;
  readonly arrival: Promise<Steering>;
  game?: Steering;
}

const DESTROYED = 'The game has been destroyed.';

const unready = (): Snapshot => ({
  screen: 'title',
  x: 0,
  y: 0,
  z: 0,
  heading: 0,
  pitch: 0,
  sigils: 0,
  score: 0,
  seconds: 0,
  rain: 0,
  sun: { altitude: 0, azimuth: 0 },
  beam: null,
  frames: 0,
});

async function open(
  element: HTMLElement,
  scene: Scene,
  options: MountOptions,
  signal: AbortSignal,
): Promise<Steering> {
  if (!isSupported()) {
    const notice = element.appendChild(h('p', { role: 'alert' }, NEEDS));
    signal.addEventListener('abort', () => notice.remove());
    throw new Error(NEEDS);
  }
  const opening = new Opening(element, options, signal);
  const shown = opening.show(scene);
  await Promise.allSettled([shown]);
  try {
    const { takeOver } = await arrivalOf('The game', import('./take-over.ts'));
    signal.throwIfAborted();
    return takeOver(opening, shown, options, signal);
  } catch (error) {
    opening.casing.notify(messageOf(error), true);
    throw error;
  } finally {
    opening.close();
  }
}

/** The game fills the element, or is 4:3 if that has no height. It hears keys only while it has the focus. */
export function mount(element: HTMLElement, scene: Scene = {}, options: MountOptions = {}): Handle {
  const life = new AbortController();
  let mounted: Mounted | null = { life, arrival: open(element, scene, options, life.signal) };

  function living(): Mounted {
    if (!mounted) throw new Error(DESTROYED);
    return mounted;
  }

  const ready = mounted.arrival.then((game) => (living().game = game).ready);
  // The page already shows the fault, so nobody has to listen for it.
  ready.catch(() => {});

  return {
    ready,
    show: async (given) => (await living().arrival).show(given),
    capture: async (wanted) => (await living().arrival).capture(wanted),
    advance(ms) {
      const { game } = living();
      if (!game?.state()) throw new Error('The game is not ready: await `ready` first.');
      game.advance(ms);
    },
    state: () => living().game?.state() ?? unready(),
    destroy() {
      mounted?.life.abort(new Error(DESTROYED));
      mounted = null;
    },
  };
}
