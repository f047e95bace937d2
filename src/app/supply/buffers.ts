// The large arrays in a Lighting, which pass to and fro between the page and the lamp instead of being copied.

import type { Lighting } from '../../light/lighting.ts';

export const buffersOf = ({ lightmap, probes, ambient }: Lighting): ArrayBufferLike[] => [
  lightmap.buffer,
  probes.buffer,
  ambient.samples.buffer,
];
