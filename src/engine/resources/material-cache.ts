// Has the helpers make a level's materials, and remembers them, so that an edit makes only what is new.

import { SWATCH_SIZE } from '../light/albedos.ts';
import { assembleMaterials } from '../materials/assemble.ts';
import { MATERIAL_SIZE } from '../materials/catalog.ts';
import type { Layers, MaterialSet } from '../materials/material.ts';
import { shareOut } from './share-out.ts';
import { layerCountOf } from './stand-ins.ts';
import type { Workers } from '../../platform/workers/workers.ts';

/** One material's layers, as views into the set. */
function partOf({ layers, first }: MaterialSet, name: string): Layers {
  const count = layerCountOf(name);
  const levels = layers.levels.map((level) => {
    const bytes = level.length / layers.count;
    return level.subarray(first[name] * bytes, (first[name] + count) * bytes);
  });
  return { size: layers.size, count, levels };
}

export class MaterialCache {
  private readonly small = new Map<string, Layers>();
  private full: MaterialSet | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly workers: Workers) {}

  async swatches(names: readonly string[]): Promise<Record<string, Layers>> {
    const swatches = await this.make(names, SWATCH_SIZE, (name) => this.small.get(name));
    for (const name of names) this.small.set(name, swatches[name]);
    return swatches;
  }

  /** Requests are served in turn, so that each can reuse what the last one made. */
  materials(names: readonly string[], onProgress: (share: number) => void): Promise<MaterialSet> {
    const serve = async (): Promise<MaterialSet> => {
      const { full } = this;
      if (full && Object.keys(full.first).join() === names.join()) return full;
      const known = (name: string): Layers | undefined =>
        full && name in full.first ? partOf(full, name) : undefined;
      return (this.full = assembleMaterials(await this.make(names, MATERIAL_SIZE, known, onProgress)));
    };
    return (this.queue = this.queue.then(serve, serve));
  }

  private async make(
    names: readonly string[],
    size: number,
    known: (name: string) => Layers | undefined,
    onProgress?: (share: number) => void,
  ): Promise<Record<string, Layers>> {
    const missing = names.filter((name) => !known(name));
    let done = 0;
    const made: Record<string, Layers> =
      missing.length === 0
        ? {}
        : await this.workers.withHelpers((helpers) =>
            shareOut(helpers, missing, async (helper, name) => {
              const layers = await helper.material(name, size);
              onProgress?.(++done / missing.length);
              return layers;
            }),
          );
    return Object.fromEntries(names.map((name) => [name, known(name) ?? made[name]]));
  }
}
