// The one level of a published site. Every site has the same scripts, so its page says what that level is.

import { inputHash } from '../../engine/light/fingerprint.ts';
import type { World } from '../../engine/world/world.ts';
import { fetchFile } from '../../platform/fetch-file.ts';
import type { Level } from './format.ts';
import type { Shipped } from './shipped.ts';

export interface PublishedLevel {
  name: string;
  description?: string;
  /** Of the shape and paint that the light was baked for. */
  hash: string;
  /** Paths from the page. */
  level: string;
  bake: string;
  preview: string;
}

/** The id of the element that holds it, as JSON. */
export const PUBLISHED_ID = 'published';

export const publishedLevel = (): PublishedLevel =>
  JSON.parse(document.getElementById(PUBLISHED_ID)!.textContent) as PublishedLevel;

/** It was checked as it was published. Its images lie beside it, and are fetched with the other materials. */
export async function fetchPublishedLevel(): Promise<Level> {
  const address = new URL(publishedLevel().level, document.baseURI);
  const level = JSON.parse(await (await fetchFile(address)).text()) as Level;
  for (const material of Object.values(level.materials ?? {}))
    material.image = new URL(material.image, address).href;
  return level;
}

/** Undefined for any other level, which a script may have given. */
export function publishedFilesFor(world: World): Shipped | undefined {
  const { hash, bake, preview } = publishedLevel();
  if (hash !== inputHash(world)) return undefined;
  return { bake: new URL(bake, document.baseURI), preview: new URL(preview, document.baseURI) };
}
