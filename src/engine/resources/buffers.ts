// The large arrays in a Lighting, which pass to and fro between the page and the lamp instead of being copied.
// Arrays that the page made itself stay there: when a buffer that has had a second view is given away, V8
// throws out all the thread's compiled code that reads any typed array, and a frame takes ten times as long.

import type { Lighting } from '../light/lighting.ts';

export const buffersOf = ({ lightmap, probes, ambient }: Lighting): ArrayBufferLike[] => [
  lightmap.buffer,
  probes.buffer,
  ambient.samples.buffer,
];
