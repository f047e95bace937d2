// Keeps the RenderResources that live frames are drawn from. It opens at once with a preview or an estimate, puts
// each part in place as the loader brings it, and keeps the shadows and the lighting up with the sky.

import { transfer } from 'comlink';
import { readPreview } from '../light/preview.ts';
import { MATERIAL_SIZE } from '../materials/catalog.ts';
import { Daylight, daylightOf } from '../sky/daylight.ts';
import type { RenderResources } from '../view/render-resources.ts';
import { castShadows } from '../view/shadow-map.ts';
import type { World } from '../world/world.ts';
import { LightingScheduler } from './lighting-scheduler.ts';
import { ResourceLoader, type LoaderOptions, type ResourceHost } from './resource-loader.ts';
import { ShadowScheduler } from './shadow-scheduler.ts';
import { copyOfSky, type Sky } from './sky.ts';
import { carriedOver, noSprites, standInsFor } from './stand-ins.ts';

export interface StreamerOptions extends LoaderOptions {
  /** Coarse light and tiny materials for the first frame: a file, or its download if that has been started. */
  preview?: URL | Promise<Blob>;
  /** The resources have changed, so a still picture should be drawn again. */
  onChange?: () => void;
  /** Awaited before each step of the bake that follows an edit. */
  pace?: () => Promise<void>;
}

/** Milliseconds for which the first frame has the cores to itself. */
const HEAD_START = 200;
/** Seconds for the full materials to fade in. */
const FADE = 1.2;

/** Milliseconds without an edit before the workers hear of it. The larger the world, the more they would slow the next. */
const editDelay = ({ surfaces }: World): number => Math.min(120 + surfaces.length / 5, 1000);

export class ResourceStreamer {
  private readonly loader: ResourceLoader;
  private readonly shadows: ShadowScheduler;
  private readonly lighting: LightingScheduler;
  private stage: 'opened' | 'drawn' | 'loading' | 'disposed' = 'opened';
  /** The world that the lighting worker has. */
  private litWorld?: World;
  private reported?: Error;

  private constructor(
    private readonly host: ResourceHost,
    /** A new object after `setWorld`. */
    public resources: RenderResources,
    private sky: Sky,
    private readonly options: StreamerOptions,
  ) {
    const { pool } = host;
    const changed = (): void => {
      this.schedule();
      if (this.stage !== 'disposed') options.onChange?.();
    };
    // After a failure the schedulers are never answered, and so ask no more.
    const ask = <T>(call: () => Promise<T>): Promise<T> =>
      new Promise((resolve) => {
        pool.guard((async () => call())()).then(resolve, this.report);
      });
    this.shadows = new ShadowScheduler(
      resources,
      sky.sun,
      (sun, spare) =>
        ask(() => pool.resident.lighting.shadows(sun, spare && transfer(spare, [spare.buffer]))),
      changed,
    );
    this.lighting = new LightingScheduler(
      resources,
      (sun, cloud, spare) => ask(() => pool.resident.lighting.light(sun, cloud, spare)),
      (milliseconds) => pool.threads.sleep(milliseconds),
      changed,
    );
    this.loader = new ResourceLoader(
      host,
      { ...options, onError: this.report },
      {
        onPart: (world, part) => {
          const { resources } = this;
          const isCoarser = part.materials && part.materials.layers.size < resources.materials.layers.size;
          if (world !== resources.world || isCoarser) return;
          Object.assign(resources, part);
          changed();
        },
        onLight: (world) => {
          this.litWorld = world;
          this.lighting.invalidate();
          this.schedule();
        },
        pace: async (isEdit, hasReference) => {
          // A settled picture would show nothing better, so the cores may as well rest.
          if (hasReference) await this.lighting.released;
          // Nor may the bakers and the lighting worker take every core from the next edit.
          if (isEdit) await pool.resident.lighting.idle().then(options.pace);
        },
      },
    );
  }

  /** The streamer owns the host's pool from here on. */
  static async open(
    host: ResourceHost,
    world: World,
    sky: Sky,
    options: StreamerOptions = {},
  ): Promise<ResourceStreamer> {
    const daylight = daylightOf(new Daylight(), sky.sun, sky.weather.cloud);
    const file = options.preview instanceof URL ? host.cache.read(options.preview) : options.preview;
    const previewing = file
      ?.then((blob) => readPreview(blob, world, daylight))
      .catch((error: Error) => options.onError?.(error));
    const sun = sky.sun.slice();
    const shadow = castShadows(world, sun);
    const preview = await previewing;
    const { materials, lighting } = preview?.lighting
      ? { ...preview, lighting: preview.lighting }
      : standInsFor(world, daylight, preview?.materials);
    const maps = { shadow, nextShadow: shadow, shadowBlend: 0, comingShadow: null };
    const resources = { world, materials, detail: 0, sprites: noSprites(), lighting, ...maps };
    return new ResourceStreamer(host, resources, { ...sky, sun }, options);
  }

  /** Call it before each frame, with the seconds since the last. */
  follow(sky: Sky, seconds: number): void {
    const { resources } = this;
    this.sky = sky;
    if (this.stage === 'opened') {
      this.stage = 'drawn';
      void this.host.pool.threads.sleep(HEAD_START).then(() => this.stage === 'drawn' && this.start());
    }
    this.schedule();
    if (resources.detail < 1 && resources.materials.layers.size === MATERIAL_SIZE) {
      resources.detail = Math.min(1, resources.detail + Math.min(seconds, 0.25) / FADE);
      this.options.onChange?.();
    }
  }

  /** Brings the resources to full detail and exactly this sky, and keeps them so until it moves on. */
  async settle(sky: Sky): Promise<void> {
    const held = copyOfSky((this.sky = sky));
    this.start();
    const { shadow, lighting } = await this.loader.still(held);
    this.shadows.hold(shadow, held.sun);
    this.lighting.hold(lighting, held);
    this.resources.detail = 1;
    this.options.onChange?.();
  }

  /** Takes an edited world. It is drawn at once, lit as before where it is unchanged, and is baked again behind. */
  setWorld(world: World): void {
    const isReshaped = world.surfaces !== this.resources.world.surfaces;
    this.resources = carriedOver(this.resources, world);
    this.shadows.restart(this.resources);
    this.lighting.restart(this.resources);
    if (this.stage === 'loading') this.load(this.host.pool.threads.sleep(isReshaped ? editDelay(world) : 0));
  }

  dispose(): void {
    this.stage = 'disposed';
    this.host.pool.end(new Error('The resources have been disposed of.'));
  }

  private start(): void {
    if (this.stage === 'loading') return;
    if (this.stage !== 'disposed') this.stage = 'loading';
    this.load();
  }

  private load(after?: Promise<void>): void {
    this.loader.load(this.resources.world, after).catch(this.report);
  }

  private schedule(): void {
    if (this.litWorld !== this.resources.world) return;
    this.shadows.follow(this.sky.sun);
    this.lighting.follow(this.sky);
  }

  /** A worker's failure ends many waits, and is told once. */
  private readonly report = (error: Error): void => {
    if (this.stage !== 'disposed' && error !== this.reported) this.options.onError?.((this.reported = error));
  };
}
