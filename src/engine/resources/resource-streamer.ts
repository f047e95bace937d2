// The page's source of RenderResources. It opens at once with a preview, or an estimate, and needs little code for
// that. The workers that bring the detail and follow the sun are loaded once the first frame is out.

import type { Level } from '../level/format.ts';
import { readPreview } from '../light/preview.ts';
import { shippedFor } from '../../game/levels/shipped.ts';
import { Daylight, daylightOf } from '../sky/daylight.ts';
import type { Layers } from '../materials/material.ts';
import type { State } from '../../game/rules/state.ts';
import type { Clock } from '../sky/sun.ts';
import type { RenderResources } from '../view/render-resources.ts';
import { castShadows } from '../view/shadow-map.ts';
import type { World } from '../world/world.ts';
import { arrivalOf } from '../../platform/lazy.ts';
import type { Crew } from './crew.ts';
import { fetchFile } from '../../platform/fetch-file.ts';
import type { StreamerOptions } from './options.ts';

/** Milliseconds for which the first frame has the cores to itself. */
const HEAD_START = 200;
/** Seconds for the full materials to fade in. */
const FADE = 1.2;

/** Clear, and more of them than there are sprites. */
export const noSprites = (): Layers => ({ size: 1, count: 256, levels: [new Uint8Array(4 * 256)] });

/** Only a built-in level has one. */
export function fetchPreview(level: Level): Promise<Blob> | undefined {
  const shipped = shippedFor(level);
  const file = shipped ? fetchFile(shipped.preview) : undefined;
  // `open` tells of a failure, if it comes to be called.
  file?.catch(() => {});
  return file;
}

export class ResourceStreamer {
  private crew: Crew | null = null;
  private hiring?: Promise<Crew>;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly ending = new AbortController();

  private constructor(
    /** A new object after `setResources`. */
    public resources: RenderResources,
    private state: State,
    /** The moment of the first shadow map. */
    private readonly opened: Pick<Clock, 'date' | 'hour'>,
    private readonly options: StreamerOptions,
  ) {}

  static async open(world: World, state: State, options: StreamerOptions = {}): Promise<ResourceStreamer> {
    const daylight = daylightOf(new Daylight(), state.sun.direction, state.weather.cloud);
    const previewing = (options.preview ?? fetchPreview(world.level))
      ?.then((file) => readPreview(file, world, daylight))
      .catch((error: Error) => options.onError?.(error));
    const opened = { date: state.date, hour: state.hour };
    const shadow = castShadows(world, state.sun.direction);
    const preview = await previewing;
    const { materials, lighting } = preview?.lighting
      ? { ...preview, lighting: preview.lighting }
      : (await arrivalOf('The level', import('./stand-ins.ts'))).standInsFor(
          world,
          daylight,
          preview?.materials,
        );
    const resources = {
      world,
      materials,
      // -0 is stored as a fraction from the start. With 0, the first fade would make V8 recompile the viewer.
      detail: -0,
      sprites: noSprites(),
      lighting,
      shadow,
      nextShadow: shadow,
      shadowBlend: -0,
      comingShadow: null,
    };
    return new ResourceStreamer(resources, state, opened, options);
  }

  /** Call it before each frame, with the seconds since the last. */
  follow(state: State, seconds: number): void {
    const { crew, resources } = this;
    this.state = state;
    if (!crew) return this.hireSoon();
    crew.follow(state);
    if (resources.detail < 1 && crew.hasDetail) {
      resources.detail = Math.min(1, resources.detail + Math.min(seconds, 0.25) / FADE);
      this.options.onChange?.();
    }
  }

  /** Brings the resources to full detail and exactly this sun, and keeps it so until the state moves on. */
  async settle(state: State): Promise<void> {
    this.state = state;
    await (await this.hire()).settle(state);
  }

  /** Takes what `carriedOver` made of the resources after an edit, and bakes it again behind. */
  setResources(resources: RenderResources, state: State): void {
    this.resources = resources;
    this.state = state;
    this.opened.date = '';
    this.crew?.setResources(resources, state);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.ending.abort(new Error('The resources has been disposed of.'));
  }

  private hireSoon(): void {
    // `hire` has told of any failure.
    this.timer ??= setTimeout(() => void this.hire().catch(() => {}), HEAD_START);
  }

  private hire(): Promise<Crew> {
    const { signal } = this.ending;
    return (this.hiring ??= import('./crew.ts').then(
      ({ Crew }) => {
        signal.throwIfAborted();
        return (this.crew = new Crew(this.resources, this.state, this.opened, this.options, signal));
      },
      (cause: unknown) => {
        const error = new Error('The full detail could not be downloaded.', { cause });
        this.options.onError?.(error);
        throw error;
      },
    ));
  }
}
