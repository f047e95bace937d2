// Downloads one of the game's own files. Its address is `new URL('./name', import.meta.url)`, so that a build
// takes the file along.

import { PACKED } from './packed.ts';

export async function fetchFile(url: URL): Promise<Blob> {
  try {
    const unpack = PACKED[url.href];
    const response = await fetch(unpack ? (await unpack()).default : url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.blob();
  } catch (cause) {
    throw new Error(
      `${url.pathname.split('/').at(-1)} could not be downloaded: ${(cause as Error).message}`,
      { cause },
    );
  }
}
