// A page's thread for shrinking images, since a photograph takes seconds.

import { expose } from 'comlink';
import { shrinkImage } from '../../engine/image/shrink.ts';

// jpeg-js gives its result through Node's `Buffer.from`.
Object.assign(globalThis, { Buffer: Uint8Array });

export const shrink = async (image: Blob): Promise<string> =>
  shrinkImage(new Uint8Array(await image.arrayBuffer()));

expose(shrink);
