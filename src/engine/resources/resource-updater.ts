// The part of a ResourceStreamer that needs workers. It puts each part in place as the loader brings it, and keeps
// the shadows and the lighting up with the sky. The first frame needs none of this, so it is downloaded after.

import { transfer } from 'comlink';
import type { Vec3 } from '../math/vector.ts';
import type { RenderResources } from '../view/render-resources.ts';
import { sameMovers } from '../world/movers.ts';
import type { World } from '../world/world.ts';
import { LightingScheduler } from './lighting-scheduler.ts';
import { ResourceLoader, type LoaderOptions, type ResourceHost } from './resource-loader.ts';
import { ShadowScheduler } from './shadow-scheduler.ts';
import { copyOfSky, type Sky } from './sky.ts';

export interface UpdaterOptions extends LoaderOptions {
  /** The resources have changed, so a still picture should be drawn again. */
  onChange?: () => void;
  /** Awaited before each step of the bake that follows an edit. */
  pace?: () => Promise<void>;
}

/** Milliseconds without an edit before the workers hear of it. The larger the world, the more they would slow the next. */
const editDelay = ({ surfaces }: World): number => Math.min(120 + surfaces.length / 5, 1000);

export class ResourceUpdater {
  private readonly loader: ResourceLoader;
  private readonly shadows: ShadowScheduler;
  private readonly lighting: LightingScheduler;
  /** The world that the lighting worker has. */
  private litWorld?: World;
  private sky?: Sky;
  /** The sky when shadows were last asked for. */
  private cast?: Sky;
  private reported?: Error;
  private isDisposed = false;

  /** Starts loading at once, and owns the host's pool. `castFor` is the sun of the shadows, or null if they are of an older world. */
  constructor(
    private readonly host: ResourceHost,
    private resources: RenderResources,
    castFor: Vec3 | null,
    private readonly options: UpdaterOptions,
  ) {
    const { pool } = host;
    const changed = (): void => {
      this.schedule();
      if (!this.isDisposed) options.onChange?.();
    };
    // After a failure the schedulers are never answered, and so ask no more.
    const ask = <T>(call: () => Promise<T>): Promise<T> =>
      new Promise((resolve) => {
        pool.guard((async () => call())()).then(resolve, this.report);
      });
    this.shadows = new ShadowScheduler(
      resources,
      castFor,
      (sun, spare) => {
        const { camera, movers } = (this.cast = copyOfSky(this.sky!));
        const depths = spare && transfer(spare, [spare.buffer]);
        return ask(() => pool.resident.lighting.shadows(sun, camera?.position, depths, movers));
      },
      changed,
    );
    this.lighting = new LightingScheduler(
      resources,
      (sun, cloud, spare, movers) => ask(() => pool.resident.lighting.light(sun, cloud, spare, movers)),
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
    this.loader.load(resources.world).catch(this.report);
  }

  follow(sky: Sky, seconds = 0): void {
    this.sky = sky;
    this.schedule();
    if (sky.camera && this.litWorld === this.resources.world)
      this.shadows.recentre(sky.sun, sky.camera.position, seconds);
  }

  async settle(sky: Sky, linear = false): Promise<void> {
    const held = copyOfSky((this.sky = sky));
    const { shadow, lighting } = await this.loader.still(held, linear);
    this.cast = held;
    this.shadows.hold(shadow, held.sun);
    this.lighting.hold(lighting, held);
  }

  /** Takes the resources that have been carried over to an edited world. */
  restart(resources: RenderResources): void {
    const { world } = resources;
    const isReshaped = world.surfaces !== this.resources.world.surfaces;
    this.resources = resources;
    this.shadows.restart(resources);
    this.lighting.restart(resources);
    this.loader
      .load(world, this.host.pool.threads.sleep(isReshaped ? editDelay(world) : 0))
      .catch(this.report);
  }

  dispose(reason: Error): void {
    this.isDisposed = true;
    this.host.pool.end(reason);
  }

  private schedule(): void {
    if (!this.sky || this.litWorld !== this.resources.world) return;
    if (!sameMovers(this.sky.movers, this.cast?.movers)) this.shadows.invalidate();
    this.shadows.follow(this.sky.sun);
    this.lighting.follow(this.sky);
  }

  /** A worker's failure ends many waits, and is told once. */
  private readonly report = (error: Error): void => {
    if (!this.isDisposed && error !== this.reported) this.options.onError?.((this.reported = error));
  };
}
