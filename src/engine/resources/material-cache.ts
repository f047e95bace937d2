// Gets a level's materials, from their files or else from their painters or images, and remembers the last set, so that an
// edit fetches or makes only what is new.

import { dataUrlOf } from '../image/data-url.ts';
import { albedosOf, SWATCH_SIZE } from '../light/albedos.ts';
import type { Albedos } from '../light/atlas.ts';
import { MATERIAL_SIZE } from '../materials/catalog.ts';
import type { Layers, Material, MaterialSet } from '../materials/material.ts';
import { digestInAddress } from '../materials/own.ts';
import { nameOf, type ResourceCache } from './cache.ts';
import { layerCountOf } from './stand-ins.ts';
import type { WorkerPool } from './worker-pool.ts';

/** Undefined for a material that has to be generated. */
export type MaterialFiles = (material: string) => URL | undefined;

function emptySet(materials: readonly Material[], size: number): MaterialSet {
  const first: Record<string, number> = {};
  let count = 0;
  for (const material of materials) {
    first[material.id] = count;
    count += layerCountOf(material);
  }
  const level = (_: unknown, i: number): Uint8Array => new Uint8Array(4 * count * (size >> i) ** 2);
  return { layers: { size, count, levels: Array.from({ length: Math.log2(size) + 1 }, level) }, first };
}

/** One material's layers, as views into the set. */
function partOf({ layers, first }: MaterialSet, material: Material): Layers {
  const [start, count] = [first[material.id], layerCountOf(material)];
  const levels = layers.levels.map((level) => {
    const bytes = level.length / layers.count;
    return level.subarray(start * bytes, (start + count) * bytes);
  });
  return { size: layers.size, count, levels };
}

export class MaterialCache {
  /** By size. Requests are served in turn, so that each can reuse what the last one made. */
  private readonly last = new Map<number, Promise<MaterialSet | undefined>>();
  /** Files are decoded one at a time, so that a request for shadows never waits behind them all. */
  private decoding: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly pool: WorkerPool,
    private readonly cache: ResourceCache,
    private readonly files?: MaterialFiles,
  ) {}

  /** The same object as last time if the materials are the same, so that a renderer need not upload it again. */
  get(
    materials: readonly Material[],
    size: number,
    onProgress?: (share: number) => void,
  ): Promise<MaterialSet> {
    const ids = materials.map(({ id }) => id).join();
    const key = `${size} ${ids}`;
    const before = this.last.get(size);
    const serve = async (): Promise<MaterialSet> => {
      const last = await before;
      if (last && Object.keys(last.first).join() === ids) return last;
      const stored = await this.cache.get<MaterialSet>('materials', key);
      if (stored) return stored;
      const set = await this.make(materials, size, last, onProgress);
      await this.cache.set('materials', key, set);
      return set;
    };
    const set = serve();
    this.last.set(
      size,
      set.catch(() => undefined),
    );
    return set;
  }

  async albedos(materials: readonly Material[]): Promise<Albedos> {
    const swatches = await this.get(materials, SWATCH_SIZE);
    return albedosOf(Object.fromEntries(materials.map((each) => [each.id, partOf(swatches, each)])));
  }

  async decode(file: URL): Promise<Layers> {
    const blob = await this.cache.read(file);
    const decoded = this.decoding.then(() => this.pool.resident.decode(blob));
    this.decoding = decoded.catch(() => {});
    return decoded.catch((cause: Error) => {
      throw new Error(`${nameOf(file)} is damaged.`, { cause });
    });
  }

  /** A published site's images are fetched only now, so that its first frame does not wait for them. */
  private async withImage(material: Material): Promise<Material> {
    if (!material.image || !digestInAddress(material.image)) return material;
    const file = await this.cache.read(new URL(material.image));
    return { ...material, image: dataUrlOf(new Uint8Array(await file.arrayBuffer()), file.type) };
  }

  /** Each material is copied into the set as it comes, so no step is long and none is held twice. */
  private async make(
    materials: readonly Material[],
    size: number,
    last: MaterialSet | undefined,
    onProgress?: (share: number) => void,
  ): Promise<MaterialSet> {
    const set = emptySet(materials, size);
    const missing: Material[] = [];
    let done = 0;
    const place = (material: Material, { levels }: Layers): void => {
      partOf(set, material).levels.forEach((level, i) => level.set(levels[i]));
      onProgress?.(++done / materials.length);
    };
    await Promise.all(
      materials.map(async (material) => {
        const { id, image } = material;
        if (last && id in last.first) return place(material, partOf(last, material));
        const file = size === MATERIAL_SIZE && !image ? this.files?.(id) : undefined;
        // A file that fails is no loss, since the generator gives the same bytes.
        const layers = file
          ? await this.decode(file).catch(() => null)
          : await this.cache.get<Layers>('materials', `${size} ${id}`);
        if (layers) place(material, layers);
        else missing.push(await this.withImage(material));
      }),
    );
    if (missing.length === 0) return set;
    await this.pool.borrow(size === MATERIAL_SIZE ? missing.length : 0, (workers) =>
      Promise.all(
        workers.map(async (worker) => {
          for (let material; (material = missing.pop());) {
            const layers = await worker.generate(material, size);
            place(material, layers);
            await this.cache.set('materials', `${size} ${material.id}`, layers);
          }
        }),
      ),
    );
    return set;
  }
}
