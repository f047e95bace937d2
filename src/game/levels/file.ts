// Reads a level that is not built in. This is loaded on demand, since it brings the whole schema with it, and the welding.

import { LEVEL_NAMES } from './builtin.ts';
import type { Level } from './format.ts';
import { grouped, LIMITS } from '../../engine/level/limits.ts';
import { embedImages, type ImageHost } from '../../engine/level/images.ts';
import { Source } from '../../engine/level/source.ts';
import { readLevel, validateLevel } from './schema.ts';
import { imagesAmong, imagesBeside } from '../../platform/images.ts';
import { messageOf } from '../../platform/dom.ts';
import { arrivalOf } from '../../platform/lazy.ts';

export interface FoundLevel {
  level: Level;
  /** Where `rotunda bake` would have put its bake. */
  bakeIfAny?: URL;
}

/** A level that a script has made. The paths of its images start from the page. */
export const adoptLevel = (level: unknown): Promise<Level> =>
  embedImages(validateLevel(level), imagesBeside(document.baseURI));

/** `others` are the files that came with it, for its images. */
export const readLevelFile = (name: string, file: Blob, others: readonly File[] = []): Promise<Level> =>
  read(name, file, imagesAmong(others));

async function read(name: string, file: Blob, images: ImageHost): Promise<Level> {
  if (file.size > LIMITS.bytes) {
    throw new Error(
      `${name} has ${grouped(file.size)} bytes, and a level may have ${grouped(LIMITS.bytes)}.`,
    );
  }
  const text = await file.text();
  try {
    const source = new Source(text);
    return await embedImages(readLevel(source), images, source);
  } catch (cause) {
    throw new Error(`${name} cannot be read as a level.\n${messageOf(cause)}`, { cause });
  }
}

/** `URL.parse`, which the oldest supported browsers lack. */
function urlOf(path: string): URL | null {
  try {
    return new URL(path, location.href);
  } catch {
    return null;
  }
}

/** A link must not be able to make the page ask another host for anything. */
export async function fetchLevel(path: string): Promise<FoundLevel> {
  const url = urlOf(path);
  if (url?.origin !== location.origin || !url.pathname.endsWith('.json')) {
    const allowed = `${LEVEL_NAMES.join(', ')}, or the path of a .json file on this site`;
    throw new Error(`level cannot be ${JSON.stringify(path.slice(0, 60))}: it must be ${allowed}.`);
  }
  const response = await arrivalOf(`The level ${path}`, fetch(url, { mode: 'same-origin' }));
  // `rotunda play` reads the level and its images first, and says what is wrong with them.
  if (response.status === 500 && response.headers.get('content-type')?.startsWith('text/plain'))
    throw new Error(`level ${path} could not be served.\n${(await response.text()).slice(0, 2000)}`);
  if (!response.ok)
    throw new Error(`level ${path} could not be downloaded: the server answered ${response.status}.`);
  return {
    level: await read(path, await response.blob(), imagesBeside(url)),
    bakeIfAny: new URL(url.origin + url.pathname.replace(/json$/, 'light.ktx2')),
  };
}
