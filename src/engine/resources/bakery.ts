// Gets a level's bake to the lamp: a stored one if it fits, or else a series of ever better ones, made here.

import { transfer } from 'comlink';
import type { Level } from '../level/format.ts';
import { albedosOf } from '../light/albedos.ts';
import { bakeInPasses } from '../light/bake/passes.ts';
import { shippedFor } from '../../game/levels/shipped.ts';
import { fetchFile } from '../../platform/fetch-file.ts';
import type { MaterialCache } from './material-cache.ts';
import type { Workers } from '../../platform/workers/workers.ts';

export interface Order {
  readonly level: Level;
  readonly materials: readonly string[];
  /** A stored bake to try first. */
  readonly file?: URL;
  /** The level is being edited, and the next edit must not wait for a core. */
  readonly isEdit: boolean;
  /** Awaited before each step. It throws once the level has changed again. */
  pace(): Promise<void>;
  /** The lamp has a new bake. The reference is the one that `loadResources` would use. */
  onBake(isReference: boolean): void;
  onError(error: Error): void;
}

async function useStored({ lamp }: Workers, order: Order): Promise<boolean> {
  if (!order.file) return false;
  const failed = (error: Error): null => {
    order.onError(error);
    return null;
  };
  const file = await fetchFile(order.file)
    .then((blob) => blob.arrayBuffer())
    .catch(failed);
  await order.pace();
  const name = order.file.pathname.split('/').at(-1);
  const fits =
    file &&
    (await lamp
      .read(transfer(new Uint8Array(file), [file]))
      .catch((cause: Error) => failed(new Error(`${name}: ${cause.message}.`, { cause }))));
  // A level that only shares a built-in level's title never had that bake.
  if (fits === false && order.file.href !== shippedFor(order.level)?.bake.href)
    order.onError(new Error(`${name} is stale: the level or the baker has changed since it was baked.`));
  return fits === true;
}

/** Resolves when the light is as good as it will get. */
export async function deliverBakes(workers: Workers, stores: MaterialCache, order: Order): Promise<void> {
  if (await useStored(workers, order)) return order.onBake(true);
  await workers.withHelpers(async (helpers) => {
    const albedos = albedosOf(await stores.swatches(order.materials));
    // Once the light is good enough to play by, a core is left for playing.
    const fewer = Math.max(1, helpers.length - 1);
    const bakers = helpers.slice(0, order.isEdit ? fewer : undefined);
    for await (const { bake, grade } of bakeInPasses(bakers, order.level, albedos, {
      pace: () => order.pace(),
    })) {
      await order.pace();
      await workers.lamp.accept(bake, grade === 'quick');
      order.onBake(grade === 'quick');
      if (grade === 'quick' && bakers.length > fewer) bakers.pop();
    }
  });
}
