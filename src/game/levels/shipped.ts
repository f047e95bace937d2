// The bakes and previews that the built-in levels ship with. `npm run bake` rewrites them, and the list of the
// worlds that they were made for.

import { inputHash } from '../../engine/light/fingerprint.ts';
import type { World } from '../../engine/world/world.ts';
import hashes from './baked/hashes.json' with { type: 'json' };

export interface Shipped {
  readonly bake: URL;
  readonly preview: URL;
}

/** Takes a built-in level's name. */
export const shippedFiles = (name: string): Shipped => ({
  bake: new URL(`./baked/${name}.ktx2`, import.meta.url),
  preview: new URL(`./baked/${name}.preview`, import.meta.url),
});

/** The files of the built-in level that has this shape and paint, whatever it is called. */
export function shippedFor(world: World): Shipped | undefined {
  const hash = inputHash(world);
  const [name] = Object.entries(hashes).find(([, baked]) => baked === hash) ?? [];
  return name ? shippedFiles(name) : undefined;
}
