// The package's `loadImages` for a page. Only a program that calls it downloads the image reader.

import type { Level } from '../engine/level/format.ts';
import { arrivalOf } from './lazy.ts';

/** The level with its images read in, from beside `address` on the page's own site. Throws a LevelError. */
export async function loadImages<L extends Level>(level: L, address: string | URL): Promise<L> {
  const { embedImages, imagesBeside } = await arrivalOf('The image reader', import('./images.ts'));
  return embedImages(level, imagesBeside(new URL(address, document.baseURI)));
}
