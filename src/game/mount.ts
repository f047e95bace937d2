// Puts a game in an element, and gives the handle that a script steers it by. The handle checks what it is given.

import { vector } from '../engine/math/vector.ts';
import { Emitter } from '../platform/emitter.ts';
import { browserStore } from '../platform/storage/local-store.ts';
import { isSupported, NEEDS } from '../platform/support.ts';
import { Game, type GameEvents } from './game.ts';
import type { Handle, HandleEvents, MountOptions, Snapshot } from './handle.ts';
import { screenshots } from './stills/on-demand.ts';
import { beamCentre } from './rules/beam.ts';
import { checkNames, parseScene, type Scene } from './rules/scene.ts';
import { DEFAULT_SETTINGS, loadSettings } from './storage/settings.ts';
import { showUi } from './ui/app.ts';
import { createViewport } from './ui/viewport.ts';

export type { Handle };

const DESTROYED = 'The game has been destroyed.';
const EVENT_NAMES: (keyof HandleEvents)[] = ['frame', 'screen', 'sigil', 'caption', 'won', 'error'];

const unready = (): Snapshot => ({
  screen: 'title',
  x: 0,
  y: 0,
  z: 0,
  heading: 0,
  pitch: 0,
  sigils: 0,
  taken: [],
  score: 0,
  seconds: 0,
  rain: 0,
  sun: { altitude: 0, azimuth: 0 },
  beam: null,
  caption: null,
  facings: [],
  openings: [],
  lit: [],
  reach: null,
  hour: null,
  frames: 0,
});

function snapshotOf({ screen, presenter, systems, run: { world, state } }: Game): Snapshot {
  const { player, sigils, score, seconds, sun, takenAt } = state;
  const [x, y, z] = player.position;
  const beam = vector();
  const taken = [...state.taken.keys()].filter((i) => state.taken[i]).sort((a, b) => takenAt[a] - takenAt[b]);
  const caption = world.level.captions?.[state.caption];
  return {
    ...unready(),
    ...systems.mechanisms?.snapshotOf(world.level, state),
    screen,
    x,
    y,
    z,
    heading: player.heading,
    pitch: player.pitch,
    sigils,
    taken: taken.map((i) => world.level.sigils![i].planet),
    score,
    seconds,
    rain: state.weather.rain,
    sun: { altitude: sun.altitude, azimuth: sun.azimuth },
    beam: beamCentre(world, state, beam) ? { x: beam[0], y: beam[1], z: beam[2] } : null,
    caption: caption ? { title: caption.title, text: caption.text } : null,
    frames: presenter.frames,
  };
}

function readScene(given: Scene, names?: string[]): Scene {
  checkNames(given, names);
  return parseScene(given);
}

function createGame(
  parent: HTMLElement,
  options: MountOptions,
  events: Emitter<GameEvents>,
  signal: AbortSignal,
): Game {
  const viewport = createViewport(parent, signal);
  const { ui = true } = options;
  // Without the UI the host page controls the picture, so the player's settings are ignored.
  const settings = ui ? loadSettings(browserStore) : DEFAULT_SETTINGS;
  const game = new Game(viewport.stage, settings, options, events, signal);
  if (ui) showUi(game, viewport, options);
  return game;
}

async function refuseBrowser(
  parent: HTMLElement,
  events: Emitter<GameEvents>,
  signal: AbortSignal,
): Promise<never> {
  const notice = Object.assign(document.createElement('p'), { role: 'alert', textContent: NEEDS });
  parent.append(notice);
  signal.addEventListener('abort', () => notice.remove());
  // The caller has yet to add its listeners.
  const error = await Promise.resolve(new Error(NEEDS));
  events.emit('error', error);
  throw error;
}

/** The game fills the element, or is 4:3 if that has no height. It hears keys only while it has the focus. */
export function mount(element: HTMLElement, scene: Scene = {}, options: MountOptions = {}): Handle {
  let life: AbortController | null = new AbortController();
  const events = new Emitter<GameEvents>();
  let game = isSupported() ? createGame(element, options, events, life.signal) : null;
  // An address also carries names that are meant for others, such as utm_source.
  const ready =
    game?.start(() => (options.wholePage ? parseScene : readScene)(scene)) ??
    refuseBrowser(element, events, life.signal);
  // The fault has been shown or reported, so nobody has to wait for it.
  ready.catch(() => {});

  function throwIfDestroyed(): void {
    if (!life) throw new Error(DESTROYED);
  }

  function living(): Game {
    throwIfDestroyed();
    if (!game) throw new Error(NEEDS);
    return game;
  }

  function state(): Snapshot {
    throwIfDestroyed();
    return game?.run ? snapshotOf(game) : unready();
  }

  return {
    ready,
    state,
    show: async (given = {}) => living().show(readScene(given)),
    set(given) {
      const change = readScene(given);
      living().whenIdle(() => living().set(change));
    },
    play: () => living().whenIdle(() => living().play()),
    pause: () => living().whenIdle(() => living().pause()),
    on(name, listener) {
      throwIfDestroyed();
      if (!EVENT_NAMES.includes(name))
        throw new Error(`${JSON.stringify(name)} is not one of these events: ${EVENT_NAMES.join(', ')}.`);
      if (typeof listener !== 'function')
        throw new Error('on takes the name of an event, and then a function.');
      const passesState = name === 'frame' || name === 'won';
      return events.on(name, (value) =>
        listener((passesState ? state() : value) as HandleEvents[typeof name]),
      );
    },
    advance(ms) {
      const game = living();
      if (!game.run) throw new Error('The game is not ready: await `ready` first.');
      if (!(ms >= 0 && ms < Infinity))
        throw new Error(`advance takes milliseconds, 0 or more, and not ${ms}.`);
      game.advance(ms);
      game.redraw();
    },
    async capture(given = {}) {
      const [game, shot] = [living(), readScene(given, ['backend', 'size'])];
      return game.hold(async () => (await screenshots()).capture(game, shot, 'ktx2'));
    },
    destroy() {
      events.clear();
      life?.abort(new Error(DESTROYED));
      // The caller may keep the handle, and the signal's listeners hold the game.
      life = game = null;
    },
  };
}
