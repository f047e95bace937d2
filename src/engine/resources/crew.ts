// Everything that works on the resources behind the first frame: it orders the materials, sprites and bake,
// puts each in place as it arrives, and keeps the shadows and the lighting up with the sun.

import { transfer } from 'comlink';
import type { Level } from '../level/format.ts';
import { SWATCH_SIZE } from '../light/albedos.ts';
import { faceKey, inputHash } from '../light/fingerprint.ts';
import type { Lighting } from '../light/lighting.ts';
import { shippedFor } from '../../game/levels/shipped.ts';
import { assembleMaterials } from '../materials/assemble.ts';
import { MATERIAL_SIZE, materialsOf } from '../materials/catalog.ts';
import type { Vec3 } from '../math/vector.ts';
import type { State } from '../../game/rules/state.ts';
import type { Clock } from '../sky/sun.ts';
import type { RenderResources } from '../view/render-resources.ts';
import type { ShadowMap } from '../view/shadow-map.ts';
import { deliverBakes } from './bakery.ts';
import type { StreamerOptions } from './options.ts';
import { LightingScheduler } from './lighting-scheduler.ts';
import { MaterialCache } from './material-cache.ts';
import { ShadowScheduler } from './shadow-scheduler.ts';
import { Workers } from '../../platform/workers/workers.ts';

/** Milliseconds without an edit before the workers hear of it. The more they would have to do, the more it would slow the next. */
const lullFor = ({ world }: RenderResources): number => Math.min(120 + world.surfaces.length / 5, 1000);
/** The share of the wait for full detail that is for materials. The rest is for the bake. */
const MATERIAL_SHARE = 0.8;

const SUPERSEDED = new Error('The level has changed.');

export class Crew {
  private readonly workers: Workers;
  private readonly stores: MaterialCache;
  private readonly sundial: ShadowScheduler;
  private readonly relighter: LightingScheduler;
  private readonly sprites: Promise<void>;
  /** Resolves when the present resources has all that a still needs. */
  private stocked: Promise<unknown>;
  private opening = Promise.resolve();
  /** Pending from an edit until the workers hear of it. The bake rests meanwhile. */
  private lull: Promise<unknown> = Promise.resolve();
  private lampLevel?: Level;
  private lampIsReady = false;
  private baking = { hash: '', reference: Promise.resolve(), done: 0 };
  private materialsDone = 0;

  constructor(
    private resources: RenderResources,
    private state: State,
    opened: Pick<Clock, 'date' | 'hour'>,
    private readonly options: StreamerOptions,
    private readonly signal: AbortSignal,
  ) {
    const workers = (this.workers = new Workers(signal));
    workers.failure.catch((error: Error) => this.report(error));
    this.stores = new MaterialCache(workers);
    const changed = (): void => {
      this.follow(this.state);
      options.onChange?.();
    };
    const cast = (sun: Vec3, spare?: Uint16Array): Promise<ShadowMap> =>
      workers.lamp.shadows(sun, spare && transfer(spare, [spare.buffer]));
    this.sundial = new ShadowScheduler(resources, opened, cast, changed);
    this.relighter = new LightingScheduler(resources, workers.lamp, changed);
    this.sprites = workers.withHelpers(async (helpers) => {
      const sprites = await helpers.at(-1)!.sprites();
      this.resources.sprites = sprites;
      options.onChange?.();
    });
    this.stocked = this.stock(resources, 0);
  }

  get hasDetail(): boolean {
    return this.resources.materials.layers.size === MATERIAL_SIZE;
  }

  follow(state: State): void {
    this.state = state;
    if (!this.lampIsReady) return;
    this.sundial.follow(state);
    this.relighter.follow(state);
  }

  setResources(resources: RenderResources, state: State): void {
    const isReshaped = resources.world.surfaces !== this.resources.world.surfaces;
    this.resources = resources;
    this.state = state;
    this.lampIsReady = false;
    this.sundial.restart(resources);
    this.relighter.restart(resources);
    this.stocked = this.stock(resources, isReshaped ? lullFor(resources) : 0);
  }

  async settle(state: State): Promise<void> {
    const { lamp, failure } = this.workers;
    const { date, hour, steps } = (this.state = state);
    const moment = { sun: state.sun.direction.slice(), cloud: state.weather.cloud, steps };
    for (;;) {
      const { resources } = this;
      const made = async (): Promise<[ShadowMap, Lighting | null]> => {
        await this.stocked;
        return Promise.all([lamp.shadows(moment.sun), lamp.light(moment.sun, moment.cloud, true)]);
      };
      const [map, lighting] = await Promise.race([made(), failure]);
      if (resources !== this.resources) continue;
      this.sundial.hold(map, date, hour);
      this.relighter.hold(lighting!, moment);
      resources.detail = 1;
      return this.options.onChange?.();
    }
  }

  private stock(resources: RenderResources, delay: number): Promise<unknown> {
    // Edits that come faster than the lamp can compile them are skipped.
    this.lull = Promise.allSettled([this.opening, new Promise((resolve) => setTimeout(resolve, delay))]);
    const stocking = async (): Promise<void> => {
      await this.lull;
      if (resources !== this.resources) return;
      await Promise.all([this.stockLight(resources), this.stockMaterials(resources), this.sprites]);
    };
    const stocked = stocking();
    stocked.catch((error: Error) => this.report(error));
    return stocked;
  }

  private async stockMaterials(resources: RenderResources): Promise<void> {
    const names = materialsOf(resources.world);
    if (resources.materials.layers.size < SWATCH_SIZE) {
      resources.materials = assembleMaterials(await this.stores.swatches(names));
      this.options.onChange?.();
    }
    const materials = await this.stores.materials(names, (share) => {
      this.materialsDone = share;
      this.tellProgress();
    });
    if (materials === resources.materials) return;
    resources.materials = materials;
    this.options.onChange?.();
  }

  private async stockLight(resources: RenderResources): Promise<void> {
    const { world } = resources;
    const hash = inputHash(world);
    const { lamp } = this.workers;
    // One level has two hashes if its surfaces have been numbered in two ways.
    const isNew = hash !== this.baking.hash && world.level !== this.lampLevel;
    this.lampLevel = world.level;
    this.opening = lamp[isNew ? 'open' : 'amend'](world.level, world.probes, world.surfaces.map(faceKey));
    if (isNew) this.bake(resources, hash);
    else this.baking.hash = hash;
    await this.opening;
    if (resources !== this.resources) return;
    this.lampIsReady = true;
    this.follow(this.state);
    await this.baking.reference;
  }

  private bake({ world }: RenderResources, hash: string): void {
    const { lamp } = this.workers;
    const isEdit = this.baking.hash !== '';
    // Only the level that was opened can have a bake to download.
    const file = isEdit ? undefined : (this.options.bake ?? shippedFor(world.level)?.bake);
    const baking = (this.baking = { hash, reference: Promise.resolve(), done: 0 });
    baking.reference = new Promise((resolve, reject) => {
      const delivered = deliverBakes(this.workers, this.stores, {
        level: world.level,
        materials: materialsOf(world),
        file,
        isEdit,
        pace: async () => {
          // A settled picture would show nothing better, so the cores may as well rest.
          if (baking.done) await this.relighter.released;
          // Nor may the bakers and the lamp take every core from the next edit.
          if (isEdit) await this.opening.then(() => lamp.idle()).then(this.options.pace);
          for (let waited; waited !== this.lull;) await (waited = this.lull);
          if (baking !== this.baking) throw SUPERSEDED;
        },
        onBake: (isReference) => {
          this.relighter.invalidate();
          this.follow(this.state);
          if (!isReference) return;
          baking.done = 1;
          this.tellProgress();
          resolve();
        },
        onError: (error) => this.report(error),
      });
      delivered.catch((error: Error) => {
        if (error === SUPERSEDED) resolve();
        else if (baking.done) this.report(error);
        else reject(error);
      });
    });
    // If the level is left before the lamp has opened it, nobody comes to await this.
    baking.reference.catch(() => {});
  }

  private tellProgress(): void {
    this.options.onProgress?.(MATERIAL_SHARE * this.materialsDone + (1 - MATERIAL_SHARE) * this.baking.done);
  }

  private report(error: Error): void {
    if (!this.signal.aborted) this.options.onError?.(error);
  }
}
