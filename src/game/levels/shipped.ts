// Where the built-in levels' bakes and previews are. `npm run bake` rewrites them.

import type { Level } from '../../engine/level/format.ts';

export interface Shipped {
  readonly bake: URL;
  readonly preview: URL;
}

/** By the level's title. A level that only shares the title is told apart by the hash in each file. */
export function shippedFor({ name }: Level): Shipped | null {
  switch (name) {
    case 'Rotunda':
      return {
        bake: new URL('./baked/rotunda.ktx2', import.meta.url),
        preview: new URL('./baked/rotunda.preview', import.meta.url),
      };
    case 'Pantheon':
      return {
        bake: new URL('./baked/pantheon.ktx2', import.meta.url),
        preview: new URL('./baked/pantheon.preview', import.meta.url),
      };
    case 'The Hypogeum':
      return {
        bake: new URL('./baked/hypogeum.ktx2', import.meta.url),
        preview: new URL('./baked/hypogeum.preview', import.meta.url),
      };
    default:
      return null;
  }
}
