// The one way from a world to its materials, sprites, bake and shadows. Each part is taken from a file, or from
// the cache, or else is made by the pool. Stills need no more than this; ResourceUpdater builds live play on it.

import { SWATCH_SIZE } from '../light/albedos.ts';
import type { Albedos, Bake } from '../light/atlas.ts';
import { bakeInPasses, type Grade } from '../light/bake/passes.ts';
import { inputHash } from '../light/fingerprint.ts';
import { MATERIAL_SIZE, materialsIn } from '../materials/catalog.ts';
import type { Layers, MaterialSet } from '../materials/material.ts';
import type { RenderResources } from '../view/render-resources.ts';
import type { World } from '../world/world.ts';
import { nameOf, type ResourceCache } from './cache.ts';
import { MaterialCache, type MaterialFiles } from './material-cache.ts';
import { noSprites } from './no-sprites.ts';
import { copyOfSky, type Sky } from './sky.ts';
import type { WorkerPool } from './worker-pool.ts';

/** All that differs between a page and Node. */
export interface ResourceHost {
  readonly pool: WorkerPool;
  readonly cache: ResourceCache;
  readonly materialFiles?: MaterialFiles;
}

export interface LoaderOptions {
  /** The billboards' shapes, or a file of them. */
  sprites?: Layers | URL;
  /** A file from `rotunda bake`. It is used if it was made for the first world as it now is. */
  bake?: URL;
  /** Where to look if no `bake` is given. It is no error if the host has nothing there. */
  bakeIfAny?: URL;
  /** Where a level with no stored bake stops. Stills always use `quick`. Defaults to `finished`. */
  grade?: Extract<Grade, 'quick' | 'finished'>;
  /** The share of the full detail that has arrived, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** The share of a bake that is done, if the level has to be baked. */
  onBakeProgress?: (share: number) => void;
  /** Something could not be loaded. Whatever can be is made instead. */
  onError?: (error: Error) => void;
}

/** For a caller that shows each part as it comes. */
export interface LoaderListener {
  onPart(world: World, part: Partial<RenderResources>): void;
  /** The lighting worker has this world, and may have a better bake for it. */
  onLight(world: World): void;
  /** Awaited before each step of a bake. */
  pace(isEdit: boolean, hasReference: boolean): Promise<void>;
}

/** The bakes of one shape and paint. The reference is the one that stills are drawn from. */
interface BakeJob {
  readonly hash: string;
  readonly isEdit: boolean;
  /** False for stills, and for a level that has only been compiled afresh, whose old light is better. */
  readonly wantsPreview: boolean;
  readonly level: World['level'];
  readonly reference: Promise<void>;
  hasReference: boolean;
  deliver(): void;
}

/** The share of the wait for full detail that is for materials. The rest is for the bake. */
const MATERIAL_SHARE = 0.8;

/** A quick bake of a level with fewer surfaces than this is done before threads could start. */
const FEW_SURFACES = 100;

export const bakersFor = ({ surfaces }: World, grade?: Grade): number =>
  grade === 'quick' && surfaces.length < FEW_SURFACES ? 0 : Infinity;

/** In the cache. The height of the start decides which ground gets a roof's coarse texels. */
export const bakeKeyOf = (world: World, albedos: Albedos, grade: Grade): string =>
  JSON.stringify([grade, inputHash(world), world.level.start[4], albedos]);

const SUPERSEDED = new Error('The level has changed.');

export class ResourceLoader {
  private sprites?: Promise<Layers>;
  private world!: World;
  private loaded!: Promise<[MaterialSet, Layers, void] | null>;
  /** Pending from an edit until the workers hear of it. The bake rests meanwhile. */
  private delay: Promise<unknown> = Promise.resolve();
  private opening = Promise.resolve();
  private job?: BakeJob;
  private materialShare = 0;

  constructor(
    private readonly host: ResourceHost,
    private readonly options: LoaderOptions,
    private readonly listener?: LoaderListener,
    private readonly materials = new MaterialCache(host.pool, host.cache, host.materialFiles),
  ) {}

  /** Starts on a world once `after` has settled, unless another has taken its place by then. */
  load(world: World, after?: Promise<unknown>): Promise<unknown> {
    this.world = world;
    this.delay = Promise.allSettled([this.opening, after]);
    const loading = this.delay.then(() =>
      world === this.world
        ? Promise.all([this.loadMaterials(world), this.loadSprites(), this.loadLight(world)])
        : null,
    );
    return (this.loaded = this.host.pool.guard(loading));
  }

  /**
   * The latest world at full detail under exactly this sky: the same bytes in a page and in Node. `linear` adds the
   * lightmap that float stages and the path tracer need.
   */
  async still(sky: Sky, linear = false): Promise<RenderResources> {
    const { sun, weather, camera, movers } = copyOfSky(sky);
    const { pool } = this.host;
    for (;;) {
      const { world, loaded } = this;
      const parts = await loaded;
      const light =
        parts &&
        (await pool.guard(
          pool.resident.lighting.still(sun, weather.cloud, camera?.position, movers, linear),
        ));
      if (!light || loaded !== this.loaded) continue;
      const [materials, sprites] = parts;
      const maps = { nextShadow: light.shadow, shadowBlend: 0, comingShadow: null };
      return { world, materials, detail: 1, sprites, ...light, ...maps };
    }
  }

  private async loadSprites(): Promise<Layers> {
    const { sprites: given = noSprites(), onError } = this.options;
    this.sprites ??= Promise.resolve(given instanceof URL ? this.materials.decode(given) : given).catch(
      (error: Error) => {
        onError?.(error);
        return noSprites();
      },
    );
    const sprites = await this.sprites;
    this.listener?.onPart(this.world, { sprites });
    return sprites;
  }

  private async loadMaterials(world: World): Promise<MaterialSet> {
    const materials = await this.materials.get(materialsIn(world), MATERIAL_SIZE, (share) => {
      this.materialShare = share;
      this.tellProgress();
    });
    this.materialShare = 1;
    this.tellProgress();
    this.listener?.onPart(world, { materials });
    return materials;
  }

  private async loadLight(world: World): Promise<void> {
    const { lighting } = this.host.pool.resident;
    const hash = inputHash(world);
    const isSame = hash === this.job?.hash;
    this.opening = Promise.resolve(isSame ? lighting.amend(world.level, world.probes) : lighting.open(world));
    const job = isSame ? this.job! : this.startBake(world, hash);
    await this.opening;
    this.listener?.onLight(world);
    await job.reference;
  }

  private startBake(world: World, hash: string): BakeJob {
    let settle!: { resolve(): void; reject(error: Error): void };
    const job: BakeJob = {
      hash,
      isEdit: this.job !== undefined,
      wantsPreview: this.listener !== undefined && world.level !== this.job?.level,
      level: world.level,
      reference: new Promise((resolve, reject) => (settle = { resolve, reject })),
      hasReference: false,
      deliver: () => {
        job.hasReference = true;
        this.tellProgress();
        settle.resolve();
      },
    };
    this.job = job;
    this.bake(world, job).catch((error: Error) => {
      if (error === SUPERSEDED) settle.resolve();
      else if (job.hasReference) this.options.onError?.(error);
      else settle.reject(error);
    });
    // If the level is left before the worker has opened it, nobody comes to await this.
    job.reference.catch(() => {});
    return job;
  }

  /** Resolves when the light is as good as it will get. */
  private async bake(world: World, job: BakeJob): Promise<void> {
    const { pool, cache } = this.host;
    const {
      bakeIfAny,
      bake: file = bakeIfAny,
      grade: last = 'finished',
      onBakeProgress: onProgress,
    } = this.options;
    const pace = async (): Promise<void> => {
      await this.listener?.pace(job.isEdit, job.hasReference);
      for (let waited; waited !== this.delay;) await (waited = this.delay);
      if (job !== this.job) throw SUPERSEDED;
    };
    const accepted = (isReference: boolean): void => {
      this.listener?.onLight(this.world);
      if (isReference && job === this.job) job.deliver();
    };
    const accept = async (bake: Bake, grade: Grade): Promise<void> => {
      await pace();
      await pool.resident.lighting.accept(bake, grade === 'quick');
      accepted(grade === 'quick');
    };
    if (file && !job.isEdit && (await this.readBake(file, pace))) return accepted(true);

    const used = materialsIn(world);
    const albedos = await this.materials.albedos(used);
    this.listener?.onPart(world, { materials: await this.materials.get(used, SWATCH_SIZE) });
    const keyOf = (grade: Grade): string => bakeKeyOf(world, albedos, grade);
    const kept = new Set(['quick', last] as const);
    for (const grade of kept) {
      const stored = await cache.get<Bake>('bake', keyOf(grade));
      if (!stored) break;
      await accept(stored, grade);
      if (grade === last) return;
    }

    // One core is left for the next edit, or for playing once the light is good enough to play by.
    const fewer = Math.max(1, pool.threads.count - 1);
    await pool.borrow(job.isEdit || job.hasReference ? fewer : bakersFor(world, last), async (bakers) => {
      for await (const { bake, grade } of bakeInPasses(bakers, world, albedos, {
        grade: last,
        pace,
        onProgress,
      })) {
        if (grade === 'quick' || grade === last) await cache.set('bake', keyOf(grade), bake);
        // The first two grades are no better than a reference from the cache.
        const isBetter = !job.hasReference || (grade !== 'preview' && grade !== 'quick');
        if (isBetter && (grade !== 'preview' || job.wantsPreview)) await accept(bake, grade);
        if (grade === 'quick') bakers.length = Math.min(bakers.length, fewer);
      }
    });
  }

  /** Whether the file is a bake of the present world. If it is not, the caller is told why. */
  private async readBake(file: URL, pace: () => Promise<void>): Promise<boolean> {
    const { pool, cache } = this.host;
    const refuse = (error: Error): false => {
      this.options.onError?.(error);
      return false;
    };
    const isOptional = !this.options.bake;
    // For a file that they lack, some hosts send their front page.
    const isAbsent = ({ size, type }: Blob): boolean => size === 0 || type.startsWith('text/html');
    const bytes = await cache
      .read(file)
      .then((blob) => (isOptional && isAbsent(blob) ? null : blob.arrayBuffer()))
      .catch((error: Error) => (isOptional ? null : refuse(error)));
    await pace();
    if (!bytes) return false;
    const stale = `${nameOf(file)} is stale: the level or the baker has changed since it was baked.`;
    try {
      return (await pool.resident.lighting.read(bytes)) || refuse(new Error(stale));
    } catch (cause) {
      return refuse(new Error(`${nameOf(file)}: ${(cause as Error).message}.`, { cause }));
    }
  }

  private tellProgress(): void {
    const light = this.job?.hasReference ? 1 : 0;
    this.options.onProgress?.(MATERIAL_SHARE * this.materialShare + (1 - MATERIAL_SHARE) * light);
  }
}
