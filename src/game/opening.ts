// The first frame: the masthead over the level, at low detail and with nothing that moves. It needs only the
// code that draws, so the rest of the game is downloaded behind it, and takes over from here.

import { DEFAULT_LEVEL, isBuiltIn } from './levels/builtin.ts';
import type { Scene } from './rules/scene.ts';
import { startOf } from './rules/start.ts';
import type { World } from '../engine/world/world.ts';
import { listen } from '../platform/dom.ts';
import type { MountOptions } from './handle.ts';
import { arrivalOf } from '../platform/lazy.ts';
import { Presenter } from './presenter.ts';
import { loadSettings, withCamera } from './storage/settings.ts';
import { browserStore } from '../platform/storage/local-store.ts';
import { Casing, loadingBar, loadingScreen } from './ui/casing.ts';

/** Most visits name a built-in level at most, and need no parser. */
async function understood(given: Scene, wholePage: boolean): Promise<Scene> {
  if (Object.entries(given).every(([name, value]) => name === 'level' && isBuiltIn(value))) return given;
  const { checkNames, parseScene } = await arrivalOf('The scene reader', import('./rules/scene.ts'));
  // An address also carries names that are meant for others, such as utm_source.
  if (!wholePage) checkNames(given);
  return parseScene(given);
}

export class Opening {
  readonly casing: Casing;
  readonly presenter: Presenter;
  readonly settings = loadSettings(browserStore);
  /** Pressed and let go so far, in order, for the game to hear when it arrives. */
  readonly keys: KeyboardEvent[] = [];
  private readonly progress = loadingBar();
  private readonly screen = loadingScreen(this.progress);
  private readonly open = new AbortController();

  constructor(
    parent: HTMLElement,
    private readonly options: MountOptions,
    signal: AbortSignal,
  ) {
    const casing = (this.casing = new Casing(parent, !!options.wholePage, signal));
    this.presenter = new Presenter(casing, signal, options.lent);
    casing.stage.after(this.screen);
    if (options.onBack) casing.root.focus();
    const { keys, open } = this;
    signal.addEventListener('abort', () => open.abort());
    listen(casing.keysFrom, 'keydown', open.signal, (event: KeyboardEvent) => keys.push(event));
    listen(window, 'keyup', open.signal, (event: KeyboardEvent) => {
      if (keys.some(({ code }) => code === event.code)) keys.push(event);
    });
    listen(window, 'blur', open.signal, () => (keys.length = 0));
  }

  /** Resolves, with the scene as it was understood, once the frame is drawn. */
  async show(given: Scene): Promise<Scene> {
    const { presenter, settings, screen, progress } = this;
    const scene = { level: DEFAULT_LEVEL, ...(await understood(given, this.casing.wholePage)) };
    const start = (world: World) => ({ state: startOf(world, withCamera(scene, settings)) });
    const { state } = await presenter.load(scene, start, progress);
    presenter.fit(scene, settings);
    progress.value = 0.9;
    screen.className = 'title';
    screen.hidden = !!(scene.pose ?? this.options.onBack);
    // A shader that would not link leaves the first frame to the CPU.
    if (!presenter.draw(state)) await presenter.display.rebuilding.then(() => presenter.draw(state));
    return scene;
  }

  close(): void {
    const { screen, casing } = this;
    this.open.abort();
    if (casing.shadow.activeElement === screen) casing.root.focus();
    screen.remove();
  }
}
