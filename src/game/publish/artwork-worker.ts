// Draws a published level's artwork away from the page's thread.

import { expose } from 'comlink';
import { makeArtwork } from './artwork.ts';

// jpeg-js gives its result through Node's `Buffer.from`.
Object.assign(globalThis, { Buffer: Uint8Array });

expose({ makeArtwork });
