// The bakes and previews that the built-in levels ship with. `npm run bake` rewrites them, and the list of the
// worlds that they were made for.

import { inputHash } from '../../engine/light/fingerprint.ts';
import type { World } from '../../engine/world/world.ts';
import hashes from './baked/hashes.json' with { type: 'json' };

export interface Shipped {
  readonly bake: URL;
  readonly preview: URL;
}

/** Written out, since webpack cannot follow an address that is put together at run time. */
const FILES: Record<string, Shipped> = {
  rotunda: {
    bake: new URL('./baked/rotunda.ktx2', import.meta.url),
    preview: new URL('./baked/rotunda.preview', import.meta.url),
  },
  hypogeum: {
    bake: new URL('./baked/hypogeum.ktx2', import.meta.url),
    preview: new URL('./baked/hypogeum.preview', import.meta.url),
  },
  heliodrome: {
    bake: new URL('./baked/heliodrome.ktx2', import.meta.url),
    preview: new URL('./baked/heliodrome.preview', import.meta.url),
  },
  pantheon: {
    bake: new URL('./baked/pantheon.ktx2', import.meta.url),
    preview: new URL('./baked/pantheon.preview', import.meta.url),
  },
};

/** Takes a built-in level's name. */
export const shippedFiles = (name: string): Shipped => FILES[name];

/** The files of the built-in level that has this shape and paint, whatever it is called. */
export function shippedFor(world: World): Shipped | undefined {
  const hash = inputHash(world);
  const [name] = Object.entries(hashes).find(([, baked]) => baked === hash) ?? [];
  return name ? shippedFiles(name) : undefined;
}
