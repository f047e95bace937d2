// A level's images go into it as it is opened, as data: URLs. From then on the level is whole by itself, so workers,
// saved runs, drafts and other processes need no folder. A site takes them out again, as files.

import pMap from 'p-map';
import { bytesOfDataUrl, isDataUrl } from '../image/data-url.ts';
import { checkPhotoBytes } from '../image/photo-limits.ts';
import { digestOf } from '../materials/own.ts';
import type { Level } from './format.ts';
import { stepsOf } from './image-path.ts';
import { LevelError, type Problem } from './problem.ts';
import type { Source } from './source.ts';

/** What a page or Node provides. Each rejects with a clause, such as "there is no such file". */
export interface ImageHost {
  /** The file at the end of these folders, from the level's own. */
  read(steps: string[]): Promise<Blob>;
  /** Runs `shrinkImage`. */
  shrink(image: Blob): Promise<string>;
}

/** Images that are read at once. */
const CONCURRENCY = 6;

/** Digests of what `shrinkImage` has given, since a level may be opened again as it is handed on. */
const shrunk = new Set<string>();

/** Checks and shrinks one file. */
export async function embedImage(file: Blob, host: Pick<ImageHost, 'shrink'>): Promise<string> {
  checkPhotoBytes(file.size);
  const url = await host.shrink(file);
  shrunk.add(digestOf(url));
  return url;
}

async function embedded(image: string, host: ImageHost): Promise<string> {
  if (!isDataUrl(image)) return embedImage(await host.read(stepsOf(image)), host);
  return shrunk.has(digestOf(image)) ? image : embedImage(new Blob([bytesOfDataUrl(image)]), host);
}

/**
 * The valid level with every image checked, shrunk and inside it. Throws a LevelError that lists each one that
 * cannot be used, with its place in `source` if that is given.
 */
export async function embedImages<L extends Level>(level: L, host: ImageHost, source?: Source): Promise<L> {
  if (!level.materials) return level;
  const entries = Object.entries(level.materials);
  const images = [...new Set(entries.map(([, { image }]) => image))];
  const results = await pMap(images, (image) => embedded(image, host).catch((error: Error) => error), {
    concurrency: CONCURRENCY,
  });
  const problems: Problem[] = [];
  for (const entry of entries) {
    const [name, material] = entry;
    const result = results[images.indexOf(material.image)];
    if (typeof result === 'string') entry[1] = { ...material, image: result };
    else {
      const subject = isDataUrl(material.image) ? 'This data: URL' : `"${material.image}"`;
      problems.push({
        message: `${subject} cannot be used: ${result.message}.`,
        path: ['materials', name, 'image'],
      });
    }
  }
  if (problems.length > 0)
    throw new LevelError(problems.map((problem) => source?.locate(problem) ?? problem));
  return { ...level, materials: Object.fromEntries(entries) };
}

/**
 * The reverse, for a level from `embedImages`: its images as files that are named for their contents, and the level
 * with those names. It opens as the same level, so the same bake fits it.
 */
export function extractImages<L extends Level>(level: L): { level: L; files: Map<string, Uint8Array> } {
  const files = new Map<string, Uint8Array>();
  if (!level.materials) return { level, files };
  const entries = Object.entries(level.materials).map(([name, material]) => {
    const image = `image-${digestOf(material.image)}.${material.image.startsWith('data:image/png') ? 'png' : 'jpg'}`;
    files.set(image, bytesOfDataUrl(material.image));
    return [name, { ...material, image }];
  });
  return { level: { ...level, materials: Object.fromEntries(entries) }, files };
}
