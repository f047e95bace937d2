// The live 3D view: the game's own viewer, renderer and light. It draws only when something has changed.
// If edits are slow to compile, the 2D views and the wireframe go to the screen first, and the world follows.

import { GpuRenderer } from '../../../engine/render/gpu/renderer.ts';
import { Display } from '../../../platform/display.ts';
import { listen, messageOf } from '../../../platform/dom.ts';
import { Controls } from '../../../game/input/controls.ts';
import { Loop } from '../../../platform/loop.ts';
import { loadSettings } from '../../../game/storage/settings.ts';
import { browserStore } from '../../../platform/storage/local-store.ts';
import type { ResourceStreamer } from '../../../engine/resources/resource-streamer.ts';
import { carriedOver } from '../../../engine/resources/stand-ins.ts';
import type { Level } from '../../../engine/level/format.ts';
import { distance } from '../../../engine/math/polygon.ts';
import { isSoftware } from '../../../engine/render/renderer.ts';
import { stillOptions } from '../../../game/stills/studio.ts';
import { pitchAfter } from '../../../game/rules/pitch.ts';
import type { State } from '../../../game/rules/state.ts';
import type { Quality } from '../../../engine/view/frame.ts';
import { gatherProps } from '../../../game/props/all.ts';
import { Viewer } from '../../../game/viewer.ts';
import { gapAt } from '../../../engine/world/locate.ts';
import type { World } from '../../../engine/world/world.ts';
import { itemsIn, type Item } from '../model/items.ts';
import type { Path } from '../model/paths.ts';
import { restingState } from '../model/resting-state.ts';
import type { Session } from '../session.ts';
import { fly } from './flight.ts';
import { choose } from './gestures.ts';
import { contextOf } from './painter.ts';
import { itemsAtPixel, paintAtPixel } from './picking.ts';
import { drawWireframe } from './wireframe.ts';
import { openResources } from '../../../game/resources.ts';
import { skyOf } from '../../../game/sky.ts';

/** A world that takes longer than this to compile would make a drag stutter, so it waits for the pointer to rest. */
const QUICK_MS = 60;
const MOST_PIXELS = { gpu: 1600 * 1000, cpu: 400 * 300 };
const NO_COMMANDS = {
  map: [],
  rain: [],
  pause: [],
  restart: [],
  screenshot: [],
  mute: [],
  sun: [],
  stats: [],
  use: [],
  hint: [],
};

export class Preview {
  readonly element = Object.assign(document.createElement('div'), {
    className: 'preview',
    tabIndex: 0,
    role: 'application',
    ariaLabel: '3D view',
  });
  /** Set while the game is being played. */
  paused = false;
  private readonly overlay = document.createElement('canvas');
  private readonly insideRock = Object.assign(document.createElement('p'), {
    hidden: true,
    textContent: 'The eye is inside rock. Double-click a room on the plan.',
  });
  private readonly settings = loadSettings(browserStore);
  private readonly viewer = new Viewer(gatherProps);
  private readonly loop = new Loop((ms) => this.draw(ms));
  private readonly display: Display;
  private readonly controls: Controls;
  private streamer: ResourceStreamer | undefined;
  private state!: State;
  private compileMs = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private awaited: Level | undefined;
  private stale = true;

  constructor(
    private readonly session: Session,
    private readonly signal: AbortSignal,
  ) {
    const { element } = this;
    const stage = document.createElement('div');
    element.append(stage, this.overlay, this.insideRock);
    this.display = new Display(
      stage,
      {
        lost() {},
        rebuilt: () => (signal.aborted ? this.display.dispose() : this.redraw()),
        fellBack: (reason) => session.say(`${reason}, so the CPU is drawing instead, more slowly.`),
        failed: this.fail,
      },
      GpuRenderer,
    );
    this.controls = new Controls(element, signal);
    const { settings } = this;
    this.controls.preferences = { ...settings, keys: { ...settings.keys, ...NO_COMMANDS } };
    this.controls.onInput = () => this.loop.wake();

    let pressed: [number, number] = [0, 0];
    listen(
      element,
      'pointerdown',
      signal,
      (event: PointerEvent) => (pressed = [event.clientX, event.clientY]),
    );
    listen(element, 'click', signal, (event: MouseEvent) => {
      if (distance(pressed, [event.clientX, event.clientY]) < 5)
        choose(session, this.itemsAt(event), event.shiftKey);
    });
    listen(session, 'change', signal, () => this.loop.wake());
    listen(session, 'commit', signal, () => (this.awaited = undefined));
    listen(session, 'open', signal, () => void this.start().catch(this.fail));
    const observer = new ResizeObserver(() => this.redraw());
    observer.observe(element);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      clearTimeout(this.timer);
      this.loop.end();
      this.streamer?.dispose();
      this.display.dispose();
    });
    this.start().catch(this.fail);
  }

  readonly redraw = (): void => {
    this.stale = true;
    this.loop.wake();
  };

  /** The resources made so far, for the game. The world is compiled afresh, to be exactly the one that a replay gets. */
  lend(): ResourceStreamer | undefined {
    this.session.compiler.forget();
    if (this.streamer) this.update(this.streamer);
    return this.streamer;
  }

  /** Where the level says how the face under the pointer is painted. */
  paintAt(event: MouseEvent): Path | undefined {
    const pixel = this.pixelAt(event);
    return pixel && paintAtPixel(this.viewer.frame, ...pixel);
  }

  /** The player's choice, or else what the game would settle on. */
  private get quality(): Quality {
    const { settings, display } = this;
    if (settings.quality !== 'auto') return settings.quality;
    return display.backend === 'cpu' || isSoftware(display.renderer?.name ?? '') ? 'fast' : 'full';
  }

  private readonly fail = (error: unknown): void =>
    this.session.say(`The 3D view failed: ${messageOf(error)}`, true);

  /** Each level gets a streamer of its own, so that a built-in one comes with its baked light. */
  private async start(): Promise<void> {
    const { history } = this.session;
    clearTimeout(this.timer);
    this.streamer?.dispose();
    this.streamer = this.awaited = undefined;
    this.element.ariaBusy = 'true';
    await this.display.use('gpu');
    const onError = (error: Error): void => this.session.say(error.message);
    // The bake and the checker take turns, which leaves a core for the next edit.
    const pace = (): Promise<void> => this.session.checked;
    const streamer = await openResources(this.compile(), this.state, {
      onChange: this.redraw,
      onError,
      pace,
    });
    if (this.signal.aborted || history !== this.session.history) return streamer.dispose();
    this.streamer = streamer;
    this.redraw();
  }

  private compile(): World {
    const { session } = this;
    const { world } = session;
    const { camera } = this.settings;
    this.state = restingState(world, camera === 'auto' ? undefined : camera);
    return world;
  }

  private catchUp(streamer: ResourceStreamer): void {
    const { session } = this;
    // Redraws for new light must not keep restarting the timer of an edit that is waiting.
    if (session.level === this.awaited) return;
    this.awaited = session.level;
    if (this.compileMs < QUICK_MS) return this.update(streamer);
    clearTimeout(this.timer);
    // A timer set during a frame runs after that frame has gone to the screen.
    this.timer = setTimeout(() => this.update(streamer), session.beforeDrag ? 2 * this.compileMs : 0);
  }

  private update(streamer: ResourceStreamer): void {
    clearTimeout(this.timer);
    try {
      const began = performance.now();
      const world = this.compile();
      this.compileMs = performance.now() - began;
      streamer.restart(carriedOver(streamer.resources, world));
      this.awaited = undefined;
      this.redraw();
    } catch (error) {
      // Half-way through a drag, a level may be invalid.
      if (!this.session.beforeDrag) this.fail(error);
    }
  }

  private draw(ms: number): void {
    const { session, streamer, controls, element, overlay, viewer } = this;
    const flying = controls.busy && !this.paused;
    this.loop.run(flying);
    if (!streamer || this.paused || !element.clientWidth) return;
    if (streamer.resources.world.level !== session.level) this.catchUp(streamer);
    const { world } = streamer.resources;
    if (flying) {
      fly(world, session.eye, this.state.camera, controls.take(this.state), Math.min(ms, 100) / 1000);
      session.emit('point');
    }
    if (flying || this.stale) this.render(streamer, !flying);
    Object.assign(overlay, { width: viewer.frame.width, height: viewer.frame.height });
    drawWireframe(contextOf(overlay), viewer.frame, itemsIn(session.level, session.selection));
    element.ariaBusy = String(world.level !== session.level);
  }

  /** The frame's pixel under the pointer, unless the frame is of an earlier version of the level. */
  private pixelAt({ clientX, clientY }: MouseEvent): [number, number] | undefined {
    const { frame } = this.viewer;
    const { left, top, width } = this.element.getBoundingClientRect();
    if (frame.resources?.world.level !== this.session.level) return undefined;
    return [((clientX - left) * frame.width) / width, ((clientY - top) * frame.width) / width];
  }

  private itemsAt(event: MouseEvent): Item[] {
    const pixel = this.pixelAt(event);
    return pixel ? itemsAtPixel(this.viewer.frame, ...pixel) : [];
  }

  private render(streamer: ResourceStreamer, alone: boolean): void {
    const { state, element, session } = this;
    const { position, heading, pitch } = session.eye;
    state.player.position.set(position);
    Object.assign(state.player, { heading, pitch: pitchAfter(pitch, 0, state.camera) });
    const box = [element.clientWidth, element.clientHeight];
    const scale = Math.min(
      devicePixelRatio,
      Math.sqrt(MOST_PIXELS[this.display.backend] / (box[0] * box[1])),
    );
    const size = box.map((side) => Math.max(1, Math.round(side * scale))).join('x');
    this.stale = false;
    this.loop.drawn();
    streamer.follow(skyOf(state), Infinity);
    const frame = this.viewer.look(
      streamer.resources,
      state,
      stillOptions(state, { size, quality: this.quality }),
    );
    this.insideRock.hidden = gapAt(streamer.resources.world, frame.camera.position) !== null;
    this.display.draw(frame, alone);
  }
}
