// Puts a world on a canvas and draws moments of it live. It joins the display, the frame's size and quality, the
// world's resources and the walk. It has no loop of its own, but asks for a frame whenever it has more to show.

import { WORTH_COMPILING } from '../engine/render/gpu/span-renderer.ts';
import { isSoftware, type LiveRenderer } from '../engine/render/renderer.ts';
import type { ResourceStreamer, StreamerOptions } from '../engine/resources/resource-streamer.ts';
import type { Frame, Quality } from '../engine/view/frame.ts';
import type { Moment } from '../engine/view/moment.ts';
import { SpanBuilder } from '../engine/view/span-builder.ts';
import type { World } from '../engine/world/world.ts';
import { Display } from './display.ts';
import { onResize } from './dom.ts';
import { arrivalOf } from './lazy.ts';
import { measureRefresh } from './loop.ts';
import { Sizing, type Fixed } from './sizing.ts';
import { streamResources } from './stream-resources.ts';

export interface PresenterEvents {
  /** The picture is out of date, so draw again, even in a pause. */
  redraw?(): void;
  /** The GPU's context has been lost, and nothing is drawn until it is `restored`. */
  lost?(): void;
  restored?(): void;
  /** The CPU has taken over from the GPU, for this reason. */
  fellBack?(reason: string): void;
  /** Nothing can be drawn any more. */
  failed?(error: unknown): void;
}

export class Presenter {
  readonly display: Display;
  /** The next frame's `width`, `height` and `quality`. */
  readonly sizing: Sizing;
  /** `load` sets it. A caller that keeps a streamer itself may set it instead, after `display.use`. */
  streamer: Pick<ResourceStreamer, 'resources' | 'follow'> | null = null;
  /** Drawn so far. */
  frames = 0;
  /** Whether to fill `frame.visits`. */
  record = false;
  private readonly spans = new SpanBuilder();
  private builder: Pick<SpanBuilder, 'build'> = this.spans;
  private loaded?: ResourceStreamer;
  private fixed: Fixed = {};
  /** Frames in a row that were drawn with no time passing. */
  private timeless = 0;
  /** The renderer that drew the last frame. */
  private drawnBy: LiveRenderer | null = null;

  /** The canvas fills the element. Aborting the signal removes it, and frees everything. */
  constructor(
    element: HTMLElement,
    private readonly signal: AbortSignal,
    private readonly events: PresenterEvents = {},
  ) {
    let isLost = false;
    this.sizing = new Sizing(element);
    this.display = new Display(element, {
      lost: () => {
        isLost = true;
        events.lost?.();
      },
      rebuilt: () => {
        if (signal.aborted) return this.display.dispose();
        if (isLost) events.restored?.();
        isLost = false;
        this.fit();
        events.redraw?.();
      },
      fellBack: (reason) => events.fellBack?.(reason),
      failed: (error) => (events.failed ?? reportError)(error),
    });
    onResize(element, signal, () => this.fit());
    // Once a GPU is busy, nothing shows how fast the display is, so this is timed while the level loads.
    void measureRefresh(() => this.frames === 0).then((ms) => this.sizing.governor.sawPeriod(ms));
    signal.addEventListener('abort', () => {
      this.loaded?.dispose();
      this.display.dispose();
    });
  }

  /** The last frame. It is filled again by the next. */
  get frame(): Frame {
    return this.spans.frame;
  }

  /** A picture that is kept does not depend on the device's speed. */
  get stillQuality(): Quality {
    return this.fixed.quality ?? 'full';
  }

  /** Resolves once the world can be drawn, in place of the last. Its detail follows, and fades in. */
  async load(world: World, moment: Moment, options: StreamerOptions = {}): Promise<void> {
    const { display, signal, events } = this;
    signal.throwIfAborted();
    if (this.frames === 0 && !display.renderer) await display.use('gpu');
    await this.complete();
    const onChange = () => events.redraw?.();
    const streamer = await streamResources(world, moment, {
      onError: (error) => reportError(error),
      ...options,
      onChange,
    });
    if (signal.aborted) streamer.dispose();
    signal.throwIfAborted();
    this.loaded?.dispose();
    this.streamer = this.loaded = streamer;
    onChange();
  }

  /**
   * Until this resolves, frames have no reflections, sunbeams, glass or billboards, and `best` is drawn as `full`.
   * `load` calls it; a page may draw before.
   */
  async complete(): Promise<void> {
    const { FrameBuilder, GpuRenderer } = await arrivalOf(
      'The code for the whole picture',
      import('./whole-picture.ts'),
    );
    if (this.builder !== this.spans) return;
    this.builder = new FrameBuilder(this.spans);
    const hasDrawn = this.drawnBy === this.display.renderer;
    this.display.complete(GpuRenderer);
    if (hasDrawn) this.drawnBy = this.display.renderer;
    this.events.redraw?.();
  }

  /** Fixes the frames' size or quality. Whichever is left out adapts to the device, as both do at first. */
  fit(fixed = this.fixed): void {
    this.fixed = fixed;
    this.display.letterbox(!!fixed.size);
    if (this.sizing.fit(fixed, this.display)) this.events.redraw?.();
  }

  /**
   * `ms` is the time since the last frame of play. Out of play it is 0, and the exposure settles at once. A new
   * quality shows once its programs are ready. Returns null if there is nothing to draw with.
   */
  draw(moment: Moment, ms = 0): Frame | null {
    const { sizing } = this;
    const { renderer } = this.display;
    if (!renderer) return null;
    if (ms > 0) sizing.setStill(false);
    const isSmall = sizing.width * sizing.height < WORTH_COMPILING;
    if (!isSmall) {
      renderer.expect(sizing.quality);
      // A software rasteriser seldom changes quality, and has no time to spare for compiling.
      if (!this.fixed.quality && !isSoftware(renderer.name))
        renderer.expect(sizing.quality === 'fast' ? 'full' : 'fast');
    }
    // The first frame of play has no time before it, so one such frame is not yet a pause.
    this.timeless = ms > 0 ? 0 : this.timeless + 1;
    renderer.isIdle = this.timeless > 1;
    const compiling = !renderer.isWarm;
    const quality = compiling && renderer === this.drawnBy ? this.frame.quality : sizing.quality;
    const frame = this.render(moment, quality, ms > 0 ? ms / 1000 : Infinity);
    // A renderer learns what it has to compile from its first frame of a world.
    if (compiling || !renderer.isWarm) {
      // A frame that compiles says nothing of the cost of drawing.
      sizing.governor.discardSample();
      this.events.redraw?.();
    } else if (ms > 0) sizing.observe(ms);
    return frame;
  }

  /** Draws at `stillQuality` now, even if that means waiting for a program. Frames stay so until play goes on. */
  drawStill(moment: Moment): Frame | null {
    this.sizing.setStill(true);
    const frame = this.render(moment, this.sizing.quality, Infinity);
    if (this.display.renderer?.isWarm === false) this.events.redraw?.();
    return frame;
  }

  private render(moment: Moment, quality: Quality, seconds: number): Frame | null {
    const { display, streamer, record } = this;
    if (!streamer || !display.renderer) return null;
    const { width, height } = this.sizing;
    if (quality === 'best' && this.builder === this.spans) quality = 'full';
    streamer.follow(moment, seconds);
    const frame = this.builder.build(streamer.resources, moment, { width, height, quality, seconds, record });
    if (!display.draw(frame)) return null;
    this.drawnBy = display.renderer;
    this.frames++;
    return frame;
  }
}
