// Keeps the RenderResources that live frames are drawn from. It opens at once with a preview or an estimate, and
// behind the first frame starts a ResourceUpdater, which brings them to full detail.

import { readPreview } from '../light/preview.ts';
import { MATERIAL_SIZE } from '../materials/catalog.ts';
import type { Vec3 } from '../math/vector.ts';
import { Daylight, daylightOf } from '../sky/daylight.ts';
import type { RenderResources } from '../view/render-resources.ts';
import { castShadows } from '../view/shadow-map.ts';
import { withMovers } from '../world/movers.ts';
import type { World } from '../world/world.ts';
import type { ResourceCache } from './cache.ts';
import { noSprites } from './no-sprites.ts';
import type { ResourceUpdater, UpdaterOptions } from './resource-updater.ts';
import { copyOfSky, type Sky } from './sky.ts';

export type MakeUpdater = (
  resources: RenderResources,
  castFor: Vec3 | null,
  options: UpdaterOptions,
) => ResourceUpdater;

export interface StreamerHost extends Pick<ResourceCache, 'read'> {
  sleep(milliseconds: number): Promise<void>;
  loadUpdater(): Promise<MakeUpdater>;
}

export interface StreamerOptions extends UpdaterOptions {
  /** Coarse light and tiny materials for the first frame: a file, or its download if that has been started. */
  preview?: URL | Promise<Blob>;
}

/** Milliseconds for which the first frame has the cores to itself. */
const HEAD_START = 200;
/** Seconds for the full materials to fade in. */
const FADE = 1.2;

export class ResourceStreamer {
  private hasFrame = false;
  private starting?: Promise<ResourceUpdater>;
  private updater?: ResourceUpdater;
  private disposal?: Error;

  private constructor(
    private readonly host: StreamerHost,
    /** A new object after `restart`. */
    public resources: RenderResources,
    private sky: Sky,
    /** The sun of the first shadows, until the world is edited. */
    private castFor: Vec3 | null,
    private readonly options: StreamerOptions,
  ) {}

  static async open(
    host: StreamerHost,
    world: World,
    sky: Sky,
    options: StreamerOptions = {},
  ): Promise<ResourceStreamer> {
    const first = copyOfSky(sky);
    const daylight = daylightOf(new Daylight(), first.sun, first.weather.cloud);
    const file = options.preview instanceof URL ? host.read(options.preview) : options.preview;
    const previewing = file
      ?.then((blob) => readPreview(blob, world, daylight))
      .catch((error: Error) => options.onError?.(error));
    const shadow = castShadows(withMovers(world, first.movers), first.sun, first.camera?.position);
    const preview = await previewing;
    const { materials, lighting } = preview?.lighting
      ? { ...preview, lighting: preview.lighting }
      : (await import('./stand-ins.ts')).standInsFor(world, daylight, preview?.materials);
    const maps = { shadow, nextShadow: shadow, shadowBlend: 0, comingShadow: null };
    const resources = { world, materials, detail: 0, sprites: noSprites(), lighting, ...maps };
    return new ResourceStreamer(host, resources, first, first.sun, options);
  }

  /** Call it before each frame, with the seconds since the last. */
  follow(sky: Sky, seconds: number): void {
    const { resources } = this;
    this.sky = sky;
    if (!this.hasFrame) {
      this.hasFrame = true;
      this.host
        .sleep(HEAD_START)
        .then(() => this.start())
        .catch((error: Error) => this.disposal ?? this.options.onError?.(error));
    }
    this.updater?.follow(sky, seconds);
    if (resources.detail < 1 && resources.materials.layers.size === MATERIAL_SIZE) {
      resources.detail = Math.min(1, resources.detail + Math.min(seconds, 0.25) / FADE);
      this.options.onChange?.();
    }
  }

  /** Brings the resources to full detail and exactly this sky, and keeps them so until it moves on. See `still` for `linear`. */
  async settle(sky: Sky, linear = false): Promise<void> {
    const held = (this.sky = copyOfSky(sky));
    await (await this.start()).settle(held, linear);
    this.resources.detail = 1;
    this.options.onChange?.();
  }

  /** Takes the resources that have been `carriedOver` to an edited world, which is then baked again behind. */
  restart(resources: RenderResources): void {
    this.resources = resources;
    this.castFor = null;
    this.updater?.restart(this.resources);
  }

  dispose(): void {
    this.disposal = new Error('The resources have been disposed of.');
    this.updater?.dispose(this.disposal);
  }

  private start(): Promise<ResourceUpdater> {
    if (this.disposal) return Promise.reject(this.disposal);
    return (this.starting ??= this.host.loadUpdater().then((makeUpdater) => {
      if (this.disposal) throw this.disposal;
      this.updater = makeUpdater(this.resources, this.castFor, this.options);
      this.updater.follow(this.sky);
      return this.updater;
    }));
  }
}
